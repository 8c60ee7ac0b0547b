import { once } from 'node:events';
import { cpSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from 'vitest';
import { samples } from './support/processes';
import { User } from './support/user';
import { answerDialog } from './support/window';

const user = new User();

const manual = (days: number) => `# Kompost messen

## Das Messprogramm

Ein Fühler im Kompost meldet die Temperatur alle ${days} Tage an das Messprogramm. Die Einstellungen des Fühlers stehen in einer Datei:

\`\`\`yaml
fuehler: kompost
tiefe: 40
\`\`\`

## Fremder Text im Protokoll

Das Protokoll vom Kompost enthält manchmal \`<img src="http://127.0.0.1:9/x" onerror="document.title='run'">\` als Text. Solche Zeilen im Protokoll stören die Messung nicht.
`;

test('a file is chosen in the system’s dialog, and what it holds stays text', async () => {
  cpSync(samples, user.home.path('sources'), { recursive: true });
  await user.asksFor('Kompost', user.home.path('sources'));
  await user.page.evaluate(
    `runtime.EventsEmit('wails:file-drop', 0, 0, ['${user.home.write('falsch.md', 'Text')}'])`,
  );
  await user.press('Remove falsch.md');
  await user.press('Files');
  await answerDialog(user.home, 'Choose files', user.home.write('messen.md', manual(3)));
  await user.sees('messen.md');
  await user.press('Make the guide');
  await user.reads();
  await user.page.locator('.claim', { hasText: 'Fühler' }).first().click();
  await user.press(/^Show in the source/);
  await user.page.getByRole('dialog').getByText('onerror="document.title').waitFor();
  expect(await user.page.locator('img').count()).toBe(0);
  await user.press('Close');
  await user.press('Close');
  expect(await user.page.title()).toBe('Leitfaden');
});

test('the page’s policy stops a script and a request that did get in', async () => {
  const stopped = await user.page.evaluate(
    () =>
      new Promise((resolve) => {
        const directives: string[] = [];
        document.addEventListener('securitypolicyviolation', ({ effectiveDirective, sourceFile }) => {
          if (!sourceFile.includes('/wails/') && directives.push(effectiveDirective) === 2)
            resolve(directives.sort());
        });
        document.body.insertAdjacentHTML(
          'beforeend',
          '<img hidden src="http://127.0.0.1:9/x" onerror="document.title = 1">',
        );
      }),
  );
  expect(stopped).toEqual(['img-src', 'script-src-attr']);
});

test('code is highlighted and copied, and an outside link opens in the browser', async () => {
  const code = user.page.locator('.code-block', { hasText: 'fuehler' });
  expect(await code.locator('[class^=hl-]').count()).toBeGreaterThan(0);
  await code.hover();
  await code.getByRole('button', { name: 'Copy' }).click();
  await code.getByRole('button', { name: 'Copied' }).waitFor();
  expect(await user.page.evaluate('runtime.ClipboardGetText()')).toBe('fuehler: kompost\ntiefe: 40');

  const here = user.page.url();
  await user.page
    .locator('article .prose p')
    .first()
    .evaluate((text) =>
      text.insertAdjacentHTML('beforeend', '<a href="https://handbuch.example/a_(b)">Handbuch</a>'),
    );
  await user.press('Handbuch');
  await expect.poll(() => user.home.read('opened')).toContain('https://handbuch.example/');
  expect(user.page.url()).toBe(here);
});

test('a link between sections has a way back', async () => {
  const [from, to] = [
    user.page.locator('article section').nth(1),
    user.page.locator('article section').nth(5),
  ];
  await from
    .locator('.prose')
    .evaluate(
      (text, id) => text.insertAdjacentHTML('beforeend', `<a href="#${id}">Siehe dort</a>`),
      await to.getAttribute('id'),
    );
  await from.evaluate((section) => section.scrollIntoView());
  const current = () => user.page.locator('[aria-current=location]').textContent();
  await expect.poll(current).toContain(await from.locator('h3').innerText());
  await user.press('Siehe dort');
  await expect.poll(current).toContain(await to.locator('h3').innerText());
  await user.press(/^Back to/);
  await expect.poll(current).toContain(await from.locator('h3').innerText());
});

test('a refresh shows what has changed, and the old version stays readable', async () => {
  user.home.write('messen.md', manual(7));
  await user.press('Versions');
  await user.press('Refresh now');
  await user.page.locator('ins', { hasText: '7' }).waitFor();
  await user.page.locator('del', { hasText: '3' }).waitFor();
  await user.meetsNoBarrier();
  await user.page.getByRole('listitem').filter({ hasText: 'First version' }).getByRole('link').click();
  await user.sees('You are reading version 1');
  await user.sees('alle 3 Tage');
  await user.press('Read the newest');
  await user.page
    .locator('section', { hasText: 'alle 7 Tage' })
    .getByText(/^(changed|new)$/)
    .waitFor();
});

test('a source is excluded and taken in again', async () => {
  await user.press('Figures');
  await user.page
    .getByRole('listitem')
    .filter({ hasText: 'Kompost messen' })
    .getByRole('button', { name: 'Exclude this source' })
    .click();
  await user.press('Update the guide');
  await user.page.locator('[data-node=plan]').waitFor();
  await user.press('Figures');
  await user.page
    .getByRole('listitem')
    .filter({ hasText: 'You excluded it.' })
    .getByRole('button', { name: 'Take in' })
    .click();
  await user.press('Versions');
  await user.page.getByRole('heading', { name: 'Version 4' }).waitFor();
});

test('a schedule is set, and a wrong one is refused', async () => {
  await user.field('Weekly').check();
  await user.sees('Next refresh');
  await user.field('Cron').check();
  await user.enter('Cron expression', 'often');
  await user.page.getByRole('alert').waitFor();
  await user.field('Never').check();
  await user.page.getByText('Next refresh').waitFor({ state: 'detached' });
});

test('a push that fails is told, and can be repeated', async () => {
  let pushes = 0;
  const server = createServer((_, response) => void (pushes++, response.writeHead(401).end())).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  await user.press('Set up a repository');
  await user.enter(
    'Repository address',
    `http://127.0.0.1:${(server.address() as AddressInfo).port}/me/guides.git`,
  );
  await user.press('Kompost');
  await user.press('Versions');
  await user.page.getByLabel('Publish each finished version').click();
  await user.press('Push now');
  await user.sees('The last push failed.');
  const before = pushes;
  await user.press('Push now');
  await expect.poll(() => pushes).toBeGreaterThan(before);
  server.close();
});

test('a missing point is asked for', async () => {
  await user.fromMenu('Ask for a missing point');
  await user.enter('What is missing?', 'Wurmkiste');
  await user.page.locator('[data-node=plan]').waitFor();
  await user.press('Versions');
  await user.page.getByRole('heading', { name: 'Version 5' }).waitFor();
});

test('sources in another language offer the ways on', async () => {
  await user.asksFor('Kompost');
  await user.field('English').check();
  await user.press('Make the guide');
  await user.press('Have a model write it');
  await user.sees('Set up a model');
  await user.press('Cancel');
  await user.press('Write it in German');
  await user.reads();
  expect(await user.page.locator('article').getAttribute('lang')).toBe('de');
});

test('a topic that the sources do not use is reworded', async () => {
  await user.asksFor('Quantenoptik');
  await user.press('Make the guide');
  await user.press('Reword the topic');
  await user.enter('Topic', 'Kompost anlegen');
  await user.reads();
  await user.page.getByRole('heading', { level: 1, name: 'Kompost anlegen' }).waitFor();
});

test('a source that halts the run is taken back', async () => {
  const english = user.home.path('english.md');
  writeFileSync(english, 'The compost is turned with a fork, and it should not be too wet.\n\n'.repeat(2000));
  await user.fromMenu('Add a source');
  await user.enter('Web address or path', english);
  await user.press('Update the guide');
  await user.press('Take a source back');
  await user.field(english).check();
  await user.meetsNoBarrier();
  await user.press('Update the guide');
  await user.sees('Every gate has passed');
  await user.press('1 source skipped');
  await user.sees('You excluded it.');
});
