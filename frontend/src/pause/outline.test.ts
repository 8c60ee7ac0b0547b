import { expect, test } from 'vitest';
import { moveSection } from './outline';

function moved(chapter: number, at: number, step: number) {
  const chapters = ['ab', 'cd'].map((ids) => ({
    id: ids,
    title: ids,
    sections: [...ids].map((id) => ({ id, title: id, goal: '', facts: [] })),
  }));
  moveSection(chapters, chapter, at, step);
  return chapters.map(({ sections }) => sections.map(({ id }) => id).join('')).join(' ');
}

test('a section moves within its chapter, into the next, and never out of the outline', () => {
  expect([moved(0, 0, 1), moved(0, 1, 1), moved(1, 0, -1)]).toEqual(['ba cd', 'a bcd', 'abc d']);
  expect([moved(0, 0, -1), moved(1, 1, 1)]).toEqual(['ab cd', 'ab cd']);
});
