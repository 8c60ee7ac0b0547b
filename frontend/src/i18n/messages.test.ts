import { readdirSync, readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { german } from './german';
import { language } from './language.svelte';
import { tell, worded } from './messages';

const goBelow = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.go') && !path.endsWith('_test.go'))
    .map((path) => readFileSync(`${folder}/${path}`, 'utf8'))
    .join('\n');

beforeEach(() => void (language.current = 'de'));

test('Go still words each message as its German expects', () => {
  const source = goBelow('../backend') + readFileSync('../app.go', 'utf8');
  const gone = Object.keys(german).filter((format) => !source.includes(format.replace(/%s$/, '')));
  expect(gone, 'reword these keys in src/i18n/german.ts').toEqual([]);
});

test('every reason why a file or page cannot be read has German', () => {
  const source = goBelow('../backend/extract') + goBelow('../backend/fetch');
  const formats = [...source.matchAll(/fault\.New\([\w.]+, "(.+?)"[,)]/g)].map(([, format = '']) => format);
  expect(formats).toContain('%s does not exist');
  expect(
    formats.filter((format) => !german[format]),
    'add these to src/i18n/german.ts',
  ).toEqual([]);
});

test('no message is taken for another, and each value lands in its place', () => {
  for (const [format, words] of Object.entries(german)) {
    let n = 0;
    const message = format.replace(/%[sdqw]/g, (verb) => (verb === '%q' ? `"${++n}"` : `${++n}`));
    expect(worded(message)).toBe(words.replace(/[{<](\d)[}>]/g, '$1'));
  }
});

test.each([
  ['the topic has 1200 characters, and the limit is 500', 'Das Thema hat 1.200 Zeichen; erlaubt sind 500.'],
  ['/a/b.md cannot be read: permission denied', '/a/b.md lässt sich nicht lesen: Die Berechtigung fehlt.'],
  ['/a/Teil 1: {2} $& <1>.md does not exist', '/a/Teil 1: {2} $& <1>.md gibt es nicht.'],
  ['topic does not exist', 'topic gibt es nicht.'],
  ['"a \\"b\\"" names a day that never comes', '„a "b"“ nennt einen Tag, der nie kommt.'],
  ['/a/b.md: /a/b.md does not exist', '/a/b.md gibt es nicht.'],
  ['a: b.txt: there is no text in it\nnews', 'a: b.txt: Es steht kein Text darin.\nnews'],
])('%s', (message, expected) => expect(worded(message)).toBe(expected));

test('English gets whole sentences, and paths keep their case', () => {
  language.current = 'en';
  expect(worded('the PDF is damaged or incomplete')).toBe('The PDF is damaged or incomplete.');
  expect(worded('notes.md does not exist')).toBe('notes.md does not exist.');
});

test('a known cause replaces a vague headline, and an unknown one is kept as it is', () => {
  expect(tell({ code: 'invalid', message: 'a price cannot be negative' })).toMatchObject({
    headline: 'Ein Preis darf nicht negativ sein.',
    detail: '',
  });
  expect(tell({ code: 'invalid', message: 'news' })).toEqual({
    headline: 'So geht das nicht.',
    detail: 'news',
    lang: 'en',
  });
});
