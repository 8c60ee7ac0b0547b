import type { view } from '../bridge';

/** The claim whose quotes are shown. A claim that spans several blocks has a piece in each. */
export class Evidence {
  claim = $state.raw<{ pieces: HTMLElement[]; quotes: view.Quote[] }>();
  #texts = new WeakMap<Element, view.Text>();

  register(prose: Element, text: view.Text) {
    this.#texts.set(prose, text);
  }

  select(piece: HTMLElement) {
    const prose = piece.closest('.prose');
    if (!prose) return;
    const index = Number(piece.dataset.claim);
    this.claim = {
      pieces: [...prose.querySelectorAll<HTMLElement>(`[data-claim="${index}"]`)],
      quotes: this.#texts.get(prose)?.claims[index]?.quotes ?? [],
    };
  }

  /** Goes to the next claim in the guide, or with -1 to the one before. */
  move(step: number) {
    const firstPieces = [...document.querySelectorAll<HTMLElement>('article .claim[tabindex]')];
    const next = firstPieces[firstPieces.findIndex((piece) => piece === this.claim?.pieces[0]) + step];
    if (next) this.select(next);
  }

  close() {
    this.claim?.pieces[0]?.focus({ preventScroll: true });
    this.claim = undefined;
  }
}
