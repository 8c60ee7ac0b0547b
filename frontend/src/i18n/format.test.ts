import { expect, test } from 'vitest';
import { count, duration, percent } from './format';
import { language, texts } from './language.svelte';

test('texts and numbers follow the language', () => {
  const t = texts({ yes: 'Yes' }, { yes: 'Ja' });
  language.current = 'de';
  expect([t.yes, count(1234)]).toEqual(['Ja', '1.234']);
  language.current = 'en';
  expect([t.yes, count(1234)]).toEqual(['Yes', '1,234']);
});

test('a long duration is told in hours', () => {
  language.current = 'en';
  expect([4, 89, 100, 186].map(duration)).toEqual(['4 min', '89 min', '1.5 hr', '3 hr']);
});

test('only the whole is called 100%', () => {
  language.current = 'en';
  expect([1, 0.9999, 0.57].map(percent)).toEqual(['100%', '99.9%', '57%']);
});
