import { expect, test } from 'vitest';
import { User } from './support/user';

const user = new User({ locale: 'de-AT' });

test('the interface follows the system’s language until another is chosen', async () => {
  await user.sees('Was möchtest du verstehen?');
  await user.press('Einstellungen');
  await user.field('English').check();
  await user.page.getByRole('heading', { name: 'Settings' }).waitFor();
  expect(await user.page.locator('html').getAttribute('lang')).toBe('en');
  await user.meetsNoBarrier();
});

test('a change to the pipeline is checked, tried, shown and approved, and can be undone', async () => {
  await user.press('Skills and pipeline');
  const editor = user.field('pipeline.yaml');
  const standard = await editor.inputValue();
  await user.meetsNoBarrier();
  await editor.fill(standard.replace('worker: lint', 'worker: nobody'));
  await user.press('Try on the example');
  await user.sees(/pipeline\.yaml:\d+.*nobody/);

  await editor.fill(standard.replace('max_attempts: 3', 'max_attempts: 4'));
  await user.press('Try on the example');
  await user.sees('The example passed every gate.');
  expect(await user.page.locator('ins').innerText()).toContain('max_attempts: 4');
  await user.meetsNoBarrier();
  await user.press('Approve');
  await user.press('Restore the default');
  await expect.poll(() => editor.inputValue()).toBe(standard);
});

test('a wrong setting is refused, and spoils no other', async () => {
  await user.press('Settings');
  await user.enter('Model address', 'nonsense');
  await user.sees('must start with http');
  await user.enter('Contact', 'me@garden.example');
  await expect.poll(() => user.home.read('data/settings.json')).toContain('me@garden.example');
  expect(user.home.read('data/settings.json')).not.toContain('nonsense');
});

test('a key reaches its model and never the page, and the test tells good from bad', async () => {
  const key = 'sk-for-this-test-only';
  await user.sees('This system has no keychain.');
  await user.enter('Model address', user.model.url);
  await user.page.keyboard.press('Tab');
  await user.page.keyboard.press('Tab');
  await user.page.keyboard.type(key); // the key belongs to the address, so its field comes after it
  await user.press('Test Model');
  await user.sees('It works');
  expect([...user.model.keys]).toEqual([key]);
  expect(await user.field('Model key').inputValue()).toBe('');
  expect(
    JSON.stringify(await user.page.evaluate('Promise.all([go.main.App.Settings(), go.main.App.Start()])')),
  ).not.toContain(key);

  user.model.refusing = true;
  await user.press('Test Model');
  await user.sees('The model does not accept the key.');
  await user.meetsNoBarrier();
});

test('a run that the model refuses points to the settings, and goes on', async () => {
  await user.asksFor('Kompost');
  await user.press('Make the guide');
  await user.page.getByRole('button', { name: 'Open the settings' }).waitFor();
  user.model.refusing = false;
  await user.press('Resume');
  await user.sees('Every gate has passed');
});

test('the form says where files will go before a remote model gets them', async () => {
  // Only the estimate is asked for: no run starts, and nothing is sent.
  await user.press('Settings');
  await user.enter('Model address', 'https://model.example');
  await expect.poll(() => user.home.read('data/settings.json')).toContain('model.example');
  await user.asksFor('Kompost');
  await user.sees('The text of your files will be sent to model.example.');
});

test('a damaged library is told in the window', async () => {
  user.home.env.LEITFADEN_HOME = user.home.path('damaged');
  user.home.write('damaged/library.db', 'not a database'.repeat(1000));
  await user.launch();
  await user.sees('The library file is damaged.');
  await user.meetsNoBarrier();
});
