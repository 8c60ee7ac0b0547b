import { cpSync, truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { samples } from './support/processes';
import { User } from './support/user';

const user = new User({ locale: 'de-DE' });

async function fillIn(topic: string, folder: string, language = 'Deutsch') {
  await user.page.reload();
  await user.press('Neuer Leitfaden');
  await user.field('Thema').fill(topic);
  await user.field(language).check();
  await user.press('Eigene Quellen');
  await user.enter('Webadresse oder Pfad', folder);
  await user.press('Optionen');
  await user.page.getByLabel('Im Web suchen').uncheck();
}

test('a missing folder and a long topic are told in German, with the path and the limit', async () => {
  await fillIn('Kompost', user.home.path('notes'));
  await user.sees(`${user.home.path('notes')} gibt es nicht.`);
  await user.press('notes entfernen');
  await user.field('Thema').fill('lang '.repeat(240));
  await user.press('Leitfaden erstellen');
  await user.sees('Das Thema hat 1.200 Zeichen; erlaubt sind 500.');
  await user.field('Thema').fill('kurz');
  await user.page.getByRole('alert').waitFor({ state: 'detached' });
});

test('a run without a readable file names each file and its cause', async () => {
  user.home.write('notes/broken.pdf', '%PDF-1.4\nnothing');
  truncateSync(user.home.write('notes/huge.txt', ''), 201 << 20);
  await fillIn('Kompost', user.home.path('notes'));
  await user.press('Leitfaden erstellen');
  await user.sees('broken.pdf: Das PDF ist beschädigt oder unvollständig.');
  await user.sees('huge.txt: Die Datei ist größer als die erlaubten 200 MB.');
  await user.press('Quelle hinzufügen');
  await user.enter('Webadresse oder Pfad', user.home.path('gone'));
  await user.sees('gone gibt es nicht.');
  expect(await user.page.getByRole('button', { name: 'Leitfaden aktualisieren' }).isDisabled()).toBe(true);
  await user.press('Abbrechen');
  await user.press('Lesen');
  await user.sees('Noch gibt es nichts zu zeigen');
  await user.sees('Es wurde keine brauchbare Quelle gefunden.');
});

test('a finished run leads to its skipped sources, each told once', async () => {
  cpSync(samples, user.home.path('notes'), { recursive: true });
  await fillIn('Kompost im Garten', user.home.path('notes'));
  await user.press('Leitfaden erstellen');
  await user.press('2 Quellen übersprungen');
  const cause = user.page.getByText('Die Datei ist größer als die erlaubten 200 MB.');
  const { y } = (await cause.boundingBox()) ?? expect.fail();
  expect(y).toBeLessThan(860);
  expect(await cause.count()).toBe(1);
});

test('sources on another topic, or in another language, are told in German', async () => {
  await fillIn('Quantenphysik', samples);
  await user.press('Leitfaden erstellen');
  await user.sees('Die Quellen sagen zu wenig über „Quantenphysik“.');

  await fillIn('Kompost', samples, 'English');
  await user.press('Leitfaden erstellen');
  await user.sees('kann sie nicht übersetzen');
  await user.press('Auf Deutsch schreiben');
  await user.sees('Alle Prüfungen sind bestanden');
});
