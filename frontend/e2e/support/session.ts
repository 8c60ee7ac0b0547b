import axe from 'axe-core';
import { execSync, spawn } from 'node:child_process';
import { chromium, type Page } from 'playwright-core';
import type { Home } from './home';
import { eventually, freePort, programs, root, stop } from './processes';

/** Runs the real backend on a home, and shows its page in a browser. */
export async function startSession(home: Home, locale: string, deviceScaleFactor: number) {
  const address = `127.0.0.1:${await freePort()}`;
  const env = { ...home.env, devserver: address, assetdir: `${root}/frontend/dist`, loglevel: 'error' };
  const backend = spawn(`${programs}/leitfaden-dev`, { env, stdio: 'ignore' });
  const executablePath = process.env.CHROMIUM ?? execSync('command -v chromium').toString().trim();
  const browser = await chromium.launch({ executablePath });

  const page = await browser.newPage({
    locale,
    deviceScaleFactor,
    viewport: { width: 1360, height: 860 },
    reducedMotion: 'reduce',
  });
  page.setDefaultTimeout(90_000);
  /** Errors of the page's own script, and requests that leave the app. */
  const mishaps: string[] = [];
  page.on('pageerror', ({ stack = '' }) =>
    stack.includes('/wails/ipc.js') && !stack.includes('/assets/') ? undefined : mishaps.push(stack),
  );
  await page.route(
    ({ host }) => host !== address,
    (route) => (mishaps.push(route.request().url()), route.abort()),
  );

  await eventually(async () => (await fetch(`http://${address}`)).ok);
  await page.goto(`http://${address}`);
  await page.getByRole('main').waitFor();

  async function close() {
    await browser.close();
    await stop(backend);
  }
  return { page, mishaps, close };
}

/** Returns what axe finds serious or critical on the page as it stands. */
export async function barriers(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run({ resultTypes: ["violations"] })');
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    );
}
