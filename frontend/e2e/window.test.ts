import { expect, onTestFinished, test } from 'vitest';
import { Home } from './support/home';
import { launchWindow } from './support/window';

function newHome() {
  const home = new Home();
  onTestFinished(() => home.remove());
  return home;
}

test('in the real window, the keyboard alone makes the example and opens its evidence', async () => {
  const home = newHome();
  const window = await launchWindow(home);
  onTestFinished(window.close);
  const run = await window.inspect();
  const text = (selector: string) =>
    run((selector) => document.querySelector(selector)?.textContent ?? '', selector);

  async function tabTo(selector: string, words = '') {
    await expect
      .poll(() =>
        run(
          (all, words) =>
            [...document.querySelectorAll(all)].some(({ textContent }) => textContent.includes(words)),
          selector,
          words,
        ),
      )
      .toBe(true);
    const focused = () => run(() => document.activeElement?.outerHTML);
    while (
      !(await run(
        (selector, words) =>
          document.activeElement?.matches(selector) && document.activeElement.textContent.includes(words),
        selector,
        words,
      ))
    ) {
      const before = await focused();
      await home.xdotool('key', 'Tab');
      await expect.poll(focused).not.toBe(before);
    }
    await home.xdotool('key', 'Return');
  }

  await expect.poll(() => text('h1')).toBe('What do you want to understand?');
  const id = await home.xdotool('search', '--sync', '--onlyvisible', '--name', '^Leitfaden$');
  await home.xdotool('windowfocus', '--sync', id);
  await tabTo('button', 'Try the example');
  await tabTo('a', 'Read the guide');
  await tabTo('.claim');
  await expect.poll(() => text('aside')).toContain('Beispiel-');
  expect(
    await run(() => document.fonts.load('16px "Inter Variable"').then((faces) => faces.length)),
  ).toBeGreaterThan(0);

  // A second launch hands over to the first, and the command line reads through it.
  await home.command();
  expect(window.child.exitCode).toBeNull();
  expect(JSON.parse(await home.command('list', '--json'))).toMatchObject([
    { title: 'Kompost im Garten', status: 'done' },
  ]);
});

test('without a display the program says so', async () => {
  const home = newHome();
  delete home.env.DISPLAY;
  await expect(home.command()).rejects.toThrow('there is no display');
});
