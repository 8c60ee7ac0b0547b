const escape = (word: string) => word.replace(/[.*+?^${}()|[\]\\]/g, '\\$&').replace(/\s+/g, '\\s+');

/** Finds each of the words in an element's text, whatever their case and across inline markup. */
export function matchesIn(root: Element, words: string[]): RegExpExecArray[] {
  const wanted = words.filter((word) => word.trim()).sort((a, b) => b.length - a.length);
  return wanted.length ? [...root.textContent.matchAll(new RegExp(wanted.map(escape).join('|'), 'giu'))] : [];
}

export function rangesOf(root: Element, words: string[]): Range[] {
  // Matches come in order, so one walk over the text nodes places them all.
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  let [start, end] = [0, 0];
  function at(offset: number, beyond: number): [Node, number] {
    while (end < offset + beyond && walker.nextNode()) {
      [start, end] = [end, end + (walker.currentNode as Text).length];
    }
    return [walker.currentNode, offset - start];
  }
  return matchesIn(root, words).map((match) => {
    const range = new Range();
    range.setStart(...at(match.index, 1));
    range.setEnd(...at(match.index + match[0].length, 0));
    return range;
  });
}

/** Marks ranges without touching the text, until the returned function is called. */
export function mark(name: 'found' | 'chosen' | 'hit', ranges: Range[]): () => void {
  if (!('highlights' in CSS)) return () => {};
  const highlight = new Highlight();
  for (const range of ranges) highlight.add(range);
  CSS.highlights.set(name, highlight);
  return () => {
    highlight.clear();
    CSS.highlights.delete(name);
  };
}
