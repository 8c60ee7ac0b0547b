/** How far below the top edge a heading counts as being read. */
const readingLine = 96;
const headroom = 32;

/**
 * Follows the scrolling of a guide: tells which chapter or section is being read, and keeps it still
 * while text above it loads or reflows. WebKit has no scroll anchoring of its own.
 */
export class Viewport {
  #scroller: HTMLElement;
  #places: HTMLCollectionOf<Element>;
  #anchor?: { element: HTMLElement; top: number };
  #onplace: (id: string) => void;
  #resizes = new ResizeObserver(() => this.#settle());

  constructor(scroller: HTMLElement, onplace: (id: string) => void) {
    this.#scroller = scroller;
    this.#places = scroller.getElementsByClassName('place');
    this.#onplace = onplace;
    scroller.addEventListener('scroll', () => this.#settle(), { passive: true });
    for (const child of scroller.children) this.#resizes.observe(child);
  }

  close() {
    this.#resizes.disconnect();
  }

  /** Returns a function that comes back to exactly this position. */
  remember(): () => void {
    const element = this.#anchor?.element;
    const offset = this.#scroller.scrollTop - (element?.offsetTop ?? 0);
    return () => this.#jump((element?.offsetTop ?? 0) + offset);
  }

  show(place: HTMLElement) {
    this.#jump(place.offsetTop - headroom);
  }

  /** Scrolls only if the target is out of comfortable sight. */
  reveal(target: Range | Element) {
    const { top, height } = this.#scroller.getBoundingClientRect();
    const offset = target.getBoundingClientRect().top - top;
    // In a narrow window a sheet may cover the lower part.
    const lowest = height * (innerWidth < 768 ? 0.3 : 0.8);
    if (offset >= 56 && offset <= lowest) return;
    const y = this.#scroller.scrollTop + offset;
    // Above its own heading, the section before would count as being read.
    const heading = (this.#placeAt(y)?.offsetTop ?? 0) - headroom;
    this.#jump(Math.max(heading, y - Math.min(lowest / 2, 240)));
  }

  #jump(top: number) {
    this.#anchor = undefined;
    this.#scroller.scrollTop = top;
    this.#settle();
  }

  #settle() {
    const drift = this.#anchor?.element.isConnected ? this.#anchor.element.offsetTop - this.#anchor.top : 0;
    if (drift) this.#scroller.scrollTop += drift;

    const element = this.#placeAt(this.#scroller.scrollTop + readingLine);
    this.#anchor = element && { element, top: element.offsetTop };
    this.#onplace(element?.dataset.place ?? '');
  }

  #placeAt(y: number): HTMLElement | undefined {
    let [low, high] = [0, this.#places.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#places[middle] as HTMLElement).offsetTop <= y) low = middle + 1;
      else high = middle;
    }
    return this.#places[low - 1] as HTMLElement | undefined;
  }
}
