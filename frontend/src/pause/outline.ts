import type { guide } from '../bridge';

/** Swaps an item with its neighbour, if it has one. */
export function swap<T>(items: T[], at: number, step: number): boolean {
  if (at + step < 0 || at + step >= items.length) return false;
  items.splice(at + step, 0, ...items.splice(at, 1));
  return true;
}

/** Moves a section one place; from the edge of its chapter it goes into the next one. */
export function moveSection(chapters: guide.Chapter[], chapter: number, at: number, step: number) {
  const [from, to] = [chapters[chapter]?.sections, chapters[chapter + step]?.sections];
  if (!from || swap(from, at, step) || !to) return;
  to.splice(step < 0 ? to.length : 0, 0, ...from.splice(at, 1));
}
