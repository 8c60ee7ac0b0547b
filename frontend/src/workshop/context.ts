import type { view } from '../bridge';

/** Cuts the unchanged stretches of a line diff down to the lines next to a change. */
export function withContext(edits: view.Edit[], lines = 3): view.Edit[] {
  return edits.map((edit, i) => {
    if (edit.change) return edit;
    const all = edit.text.split(/(?<=\n)/);
    const head = i > 0 ? all.slice(0, lines) : [];
    const tail = i < edits.length - 1 ? all.slice(-lines) : [];
    return head.length + tail.length < all.length
      ? { ...edit, text: [...head, '⋯\n', ...tail].join('') }
      : edit;
  });
}
