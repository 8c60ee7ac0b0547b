import { expect, test } from 'vitest';
import { count, percent } from './format';
import { language, texts } from './language.svelte';

test('texts and numbers follow the language', () => {
  const t = texts({ yes: 'Yes' }, { yes: 'Ja' });
  language.current = 'de';
  expect([t.yes, count(1234)]).toEqual(['Ja', '1.234']);
  language.current = 'en';
  expect([t.yes, count(1234)]).toEqual(['Yes', '1,234']);
});

test('only the whole is called 100%', () => {
  language.current = 'en';
  expect([1, 0.9999, 0.57].map(percent)).toEqual(['100%', '99.9%', '57%']);
});
