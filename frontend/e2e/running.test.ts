import { expect, test } from 'vitest';
import { User } from './support/user';
import { answerDialog } from './support/window';

const user = new User({ withModel: true });
const node = (id: string) => user.page.locator(`[data-node=${id}]`);
let release = () => {};

test('a run is watched, paused and resumed, while a second waits', async () => {
  release = user.model.hold();
  await user.asksFor('Kompost im Garten');
  await user.sees(/writes: about .* tokens/);
  await user.sees('Your files stay on this computer.');
  await user.meetsNoBarrier();
  await user.press('Make the guide');
  await node('extract_points').getByText('running').waitFor();
  expect(await node('fetch').innerText()).toContain('4 done');

  await user.press('Pause');
  await user.sees('You paused the run.');
  await user.meetsNoBarrier();
  await user.press('Resume');
  await user.press('Stop');
  await user.sees('You stopped the run.');
  await user.press('Resume');
  await node('extract_points').getByText('running').waitFor();

  await user.asksFor('Quantenphysik');
  await user.press('Make the guide');
  await user.sees('Waits for its turn');
});

test('both go on after the app was closed, and their ends are told', async () => {
  await user.launch();
  await user.sees('Running');
  release();
  await user.sees('“Kompost im Garten” is ready to read');
  await user.sees('“Quantenphysik” needs you');
  await user.meetsNoBarrier();
});

test('a run on the wrong sources says so, and has no guide', async () => {
  await user.press('Quantenphysik');
  await user.page.getByRole('heading', { name: 'The sources are about something else.' }).waitFor();
  await user.page.getByRole('button', { name: 'Add a source' }).waitFor();
  await user.meetsNoBarrier();
  await user.press('Read');
  await user.sees('There is nothing to show yet');
});

test('a node’s panel shows tasks with their class, and attempts with prompt and reply', async () => {
  await user.press('Kompost im Garten');
  await user.press('Pipeline');
  await node('write').click();
  await user.sees('Writes each section from its facts');
  await user.meetsNoBarrier();
  await user.press(/(medium|large|critical)$/);
  await user.sees(/\d tokens in/);
  await user.page.getByText('Prompt', { exact: true }).first().click();
  await user.page.getByText('Reply', { exact: true }).first().click();
  await expect.poll(() => user.page.locator('aside pre', { hasText: '===' }).count()).toBe(2);
  await user.meetsNoBarrier();
  await user.press('Figures');
  await user.page.getByRole('rowheader', { name: 'Write sections' }).waitFor();
});

test('a section is rewritten to a note', async () => {
  await user.press('Read');
  await user.page.locator('article section').first().hover();
  await user.press('Rewrite this section');
  let noted = false;
  user.model.change = (request, reply) => {
    noted ||= request.includes('Bitte für Kinder');
    return reply;
  };
  await user.enter('What should change?', 'Bitte für Kinder');
  await expect.poll(() => noted).toBe(true);
  await user.press('Versions');
  await user.page.getByRole('heading', { name: 'Version 2' }).waitFor();
});

test('a spent budget is raised, and the outline is changed before the writing', async () => {
  await user.asksFor('Kompost');
  await user.field('Budget in tokens').fill('2000');
  await user.sees('That is more than the budget.');
  await user.page.getByLabel('Review the outline first').check();
  await user.press('Make the guide');
  await user.press('Raise the budget');
  await user.enter('New budget in tokens', '5000000');

  await user.press('Review the outline');
  await user.field('Title of chapter 2').fill('Mein Kapitel');
  await user.press('Move Mein Kapitel up');
  const dropped = await user.field('Title of section 2.1').inputValue();
  await user.page
    .getByRole('button', { name: `Remove ${dropped}`, exact: true })
    .last()
    .click();
  await user.meetsNoBarrier();
  await user.press('Approve and write');
  await user.reads();
  expect(await user.page.locator('article h2').first().innerText()).toBe('Mein Kapitel');
  expect(await user.page.locator('article h3').allInnerTexts()).not.toContain(dropped);
});

test('the reader links a section to others on the same thing', async () => {
  await user.page
    .locator('article section')
    .first()
    .evaluate((section) => section.scrollIntoView());
  await user.page.getByRole('region', { name: 'In other guides' }).getByRole('button').first().click();
  await user.page.getByRole('heading', { level: 1, name: 'Kompost im Garten' }).waitFor();
});

test('a finding that cannot be repaired is read as a draft, then waived with a reason', async () => {
  user.model.change = (request, reply) => {
    if (reply.includes('1: ok'))
      return reply.replace('1: ok', '1: untrue, "Kompost", das Zitat sagt anderes');
    return /1: no\b/.test(reply) && request.includes('das Zitat sagt anderes')
      ? reply.replaceAll(/: no\b/g, ': yes')
      : reply;
  };
  await user.asksFor('Kompost anlegen');
  await user.press('Make the guide');
  await user.press('Read the draft');
  await user.sees('This is a draft');
  await user.page.locator('.claim').first().waitFor();

  await user.press('Pipeline');
  await user.press('Save a review bundle');
  await answerDialog(user.home, 'Save a review bundle', user.home.path('review.zip'));
  await user.sees('The bundle was saved.');
  expect(user.home.read('review.zip')).toContain('findings.json');

  await user.press('Waive a finding');
  for (const finding of await user.page.getByRole('checkbox').all()) await finding.check();
  await user.meetsNoBarrier();
  user.model.change = (_, reply) => reply;
  await user.enter('Reason', 'Selbst geprüft');
  await user.sees('Every gate has passed');
  await user.reads();
  await user.sees('was waived: Selbst geprüft');
});
