import { expect, test } from 'vitest';
import { answerDialog } from './support/window';
import { User } from './support/user';

const user = new User();
const current = () => user.page.locator('[aria-current=location]').textContent();
const marked = (name: string) =>
  user.page.evaluate((name) => [...(CSS.highlights.get(name) ?? [])].map(String), name);

test('the first start offers a topic field and the example', async () => {
  await user.sees('The built-in writer compiles');
  expect(await user.page.locator(':focus').getAttribute('aria-label')).toBe('Topic');
  await user.meetsNoBarrier();
  await user.press('Try the example');
  await user.sees('Every gate has passed');
  expect(await user.page.locator('[data-node]').count()).toBe(24);
  expect(await user.page.locator('.edges [data-edge=return]').count()).toBe(2);
  await user.meetsNoBarrier();
});

test('the graph zooms, pans and fits', async () => {
  const box = async () => (await user.page.locator('[data-node=order]').boundingBox()) ?? expect.fail();
  const fitted = await box();
  for (let i = 0; i < 3; i++) await user.press('Zoom in');
  const zoomed = await box();
  expect(zoomed.width).toBeGreaterThan(fitted.width * 1.5);
  await user.page.mouse.move(zoomed.x + 20, zoomed.y - 10);
  await user.page.mouse.down();
  await user.page.mouse.move(zoomed.x - 80, zoomed.y - 10);
  await user.page.mouse.up();
  expect((await box()).x).toBeCloseTo(zoomed.x - 100, -1);
  await user.press('Fit to the window');
  await expect.poll(box).toEqual(fitted);
});

test('a claim leads to its quote, the quote to the snapshot, and that to the original', async () => {
  await user.reads();
  await user.sees('Compiled from quotations');
  const claim = user.page.locator('p > .claim[tabindex]').first();
  const words = (await claim.innerText()).slice(0, 30);
  await claim.press('Enter');
  const evidence = user.page.getByRole('complementary', { name: 'Evidence' });
  expect(await evidence.innerText()).toContain(words);
  expect(await evidence.innerText()).toContain('Beispiel-');
  await user.meetsNoBarrier();

  await user.press('Show in the source');
  await expect
    .poll(async () => (await user.page.locator('dialog mark').allInnerTexts()).join(''))
    .toContain(words);
  await user.meetsNoBarrier();
  await user.press('Open the original');
  await expect.poll(() => user.home.read('opened')).toMatch(/^file:\/\/.*Beispiel-/);
  await user.page.keyboard.press('Escape');

  await user.press('Next claim');
  expect(await claim.getAttribute('class')).not.toContain('selected');
  await user.page.keyboard.press('Escape');
  await evidence.waitFor({ state: 'detached' });
  expect(await user.page.locator(':focus').getAttribute('class')).toContain('claim');
});

test('find counts the matches and goes through them', async () => {
  const expected = (await user.page.locator('article :is(.prose, .findable)').allTextContents())
    .join(' ')
    .match(/laub/gi);
  await user.page.keyboard.press('Control+f');
  await user.page.keyboard.type('laub');
  await user.sees(`of ${expected?.length}`);
  const before = await user.page.getByRole('search').innerText();
  await user.page.keyboard.press('Enter');
  expect(await user.page.getByRole('search').innerText()).not.toBe(before);
  expect((await marked('chosen')).join().toLowerCase()).toBe('laub');
  await user.page.keyboard.press('Escape');
  await expect.poll(() => marked('found')).toEqual([]);
});

test('the place, a bookmark and the text size outlast the app', async () => {
  const section = user.page.locator('article section').nth(4);
  const title = await section.locator('h3').innerText();
  await section.evaluate((element) => element.scrollIntoView());
  await expect.poll(current).toContain(title);
  await section.hover();
  await section.getByRole('button', { name: 'Bookmark this section' }).click();
  await user.sees('Bookmarks');
  await user.press('Text size and theme');
  await user.press('Larger text');
  await user.field('Light').check();
  await user.meetsNoBarrier();
  expect(await current()).toContain(title);
  await user.press('Library');
  await expect.poll(() => user.home.read('data/settings.json')).toContain('light');
  await user.meetsNoBarrier();

  await user.launch();
  await user.press('Kompost im Garten');
  await expect.poll(current).toContain(title);
  await user.sees('Bookmarks');
  expect(await user.page.locator('article').evaluate((article) => getComputedStyle(article).fontSize)).toBe(
    '18px',
  );
  expect(await user.page.locator('html').getAttribute('data-theme')).toBe('light');
});

test('search takes any text, forgives a typo, and opens the passage marked', async () => {
  await user.press('Library');
  await user.page.keyboard.press('Control+k');
  const query = user.page.getByRole('combobox');
  await query.fill('<b>"(zzzz*\\');
  await user.sees('Nothing found for “<b>"(zzzz*\\”');
  await query.fill('Faustporbe');
  await user.page.getByRole('option').first().locator('mark', { hasText: 'Faustprobe' }).first().waitFor();
  await user.meetsNoBarrier();
  await query.press('Enter');
  await expect.poll(() => marked('hit')).toContain('Faustprobe');
});

test('the checklist follows the outline, holds every point, and leads to a section', async () => {
  await user.page.locator('article[aria-busy=false]').waitFor();
  const chapters = await user.page.locator('article h2').allInnerTexts();
  await user.press('Figures');
  await user.sees(/\d+ of \d+ points/);
  const checklist = user.page.getByRole('region', { name: 'Checklist' });
  const folds = checklist.locator('summary .grow');
  expect(chapters).toEqual(expect.arrayContaining(await folds.allInnerTexts()));
  for (const fold of await folds.all()) await fold.click();
  const covered = Number((await checklist.innerText()).match(/Covered (\d+)/)?.[1]);
  await expect.poll(() => checklist.locator('details li').count()).toBe(covered);
  await user.meetsNoBarrier();
  const link = checklist.getByRole('heading', { level: 3 }).getByRole('button').nth(3);
  const title = await link.innerText();
  await link.click();
  await expect.poll(current).toContain(title);
});

test('a narrow window has a drawer, and nothing sticks out', async () => {
  await user.page.setViewportSize({ width: 400, height: 760 });
  const overflow = () =>
    user.page.evaluate(() =>
      Math.max(
        ...[...document.querySelectorAll('main, .page, .scroller, .port')].map(
          (box) => box.scrollWidth - box.clientWidth,
        ),
      ),
    );
  for (const [tab, text] of Object.entries({
    Pipeline: 'Every gate',
    Figures: 'Checklist',
    Versions: 'First version',
    Read: 'Chapter 1',
  })) {
    await user.press(tab);
    await user.sees(text);
    await expect.poll(overflow).toBe(0);
  }
  await user.press('Navigation');
  await user.meetsNoBarrier();
  await user.page.getByRole('list', { name: 'Contents' }).getByRole('button').last().click();
  await user.page.getByRole('dialog').waitFor({ state: 'detached' });
  await user.page.setViewportSize({ width: 1360, height: 860 });
});

test('an open menu has no tooltip to cover its first item', async () => {
  const button = user.page.getByRole('button', { name: /^Actions for/ });
  await button.click();
  expect(await button.getAttribute('title')).toBeNull();
  await user.page.keyboard.press('Escape');
  expect(await button.getAttribute('title')).toMatch(/^Actions for/);
});

test('a guide is exported through the system’s dialog', async () => {
  await user.fromMenu('Export');
  await user.field('Markdown').check();
  await user.press('Save as…');
  await answerDialog(user.home, 'Export', user.home.path('out.md'));
  await user.sees('The guide was exported');
  expect(user.home.read('out.md')).toContain('Faustprobe');
});

test('a guide is renamed, deleted and brought back', async () => {
  await user.press('Library');
  await user.fromMenu('Rename');
  await user.enter('Title', 'Humus <i>&</i> Erde');
  await user.sees('Humus <i>&</i> Erde');
  await user.fromMenu('Delete');
  await user.sees('What do you want to understand?');
  await user.press('Undo');
  await user.page.getByRole('main').getByRole('link', { name: 'Humus <i>&</i> Erde' }).waitFor();
});

test('a backup restores a guide that is gone for good', async () => {
  await user.press('Settings');
  await user.press('Back up');
  await answerDialog(user.home, 'Back up', user.home.path('all.backup'));
  await user.sees('The library was backed up');
  await user.press('Library');
  await user.fromMenu('Delete');
  await user.sees('was deleted');
  await user.launch();
  await user.press('Settings');
  await user.press('Restore');
  await answerDialog(user.home, 'Restore', user.home.path('all.backup'));
  await user.sees('1 guide was restored');
  await user.press('Humus <i>&</i> Erde');
  await user.sees('Faustprobe');
});
