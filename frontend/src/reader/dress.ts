import { copyText } from '../bridge';
import { t } from './text';

/** Adds to a rendered text what only the window has: copy buttons, and a knot where each claim ends. */
export function dress(prose: HTMLElement) {
  for (const code of prose.querySelectorAll('pre')) {
    const block = Object.assign(document.createElement('div'), { className: 'code-block' });
    code.replaceWith(block);
    block.append(code, copyButton(code));
  }
  const pieces = [...prose.querySelectorAll<HTMLElement>('.claim')];
  pieces.forEach((piece, i) => {
    const last = piece.dataset.claim !== pieces[i + 1]?.dataset.claim;
    piece.classList.toggle('knot', last && !piece.closest('pre, table'));
  });
}

// Its words are an attribute, so that finding and selecting pass over them.
function copyButton(code: HTMLElement) {
  const button = Object.assign(document.createElement('button'), { className: 'button copy no-print' });
  const say = (words: string) => button.setAttribute('aria-label', words);
  say(t.copy);
  button.addEventListener('click', async () => {
    await copyText(code.textContent.replace(/\n$/, ''));
    say(t.copied);
    setTimeout(() => say(t.copy), 2000);
  });
  return button;
}
