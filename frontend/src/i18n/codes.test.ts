import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { codes } from './codes';

test('every code that Go declares has words', () => {
  const declared = readdirSync('../backend', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.go') && !path.endsWith('_test.go') && !path.startsWith('testkit'))
    .flatMap((path) => [...readFileSync(`../backend/${path}`, 'utf8').matchAll(/fault\.Code = "([^"]+)"/g)])
    .map(([, code = '']) => code);
  expect(declared).toContain('no-sources');
  expect(
    declared.filter((code) => !codes[code]),
    'add these to src/i18n/codes.ts',
  ).toEqual([]);
});
