import { expect, test } from 'vitest';
import { withContext } from './context';

test('a diff keeps the lines next to its changes', () => {
  const kept = (lines: string) => ({ change: '', text: [...lines].map((line) => `${line}\n`).join('') });
  const added = { change: 'added', text: '+\n' };
  const texts = withContext([kept('abc'), added, kept('de'), added, kept('fgh')], 1).map(({ text }) => text);
  expect(texts.join('').replaceAll('\n', '')).toBe('⋯c+de+f⋯');
});
