import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { Home } from './home';
import { startModel, type Model } from './model';
import { samples } from './processes';
import { barriers, startSession } from './session';

/** Someone at the app. The tests of a file are one sitting: each goes on where the last has left off. */
export class User {
  home!: Home;
  model!: Model;
  page!: Page;
  #session?: Awaited<ReturnType<typeof startSession>>;

  constructor({ withModel = false, locale = 'en-US', scale = 1 } = {}) {
    beforeAll(async () => {
      this.model = await startModel();
      this.home = new Home(withModel ? { LEITFADEN_MODEL_URL: this.model.url } : {});
      await this.launch(locale, scale);
    });
    afterEach(() => expect(this.#session?.mishaps.splice(0)).toEqual([]));
    afterAll(async () => {
      await this.#session?.close();
      await this.model.close();
      await this.home.remove();
    });
  }

  /** Starts the app, after closing it if it is open. */
  async launch(locale = 'en-US', scale = 1) {
    await this.#session?.close();
    this.#session = await startSession(this.home, locale, scale);
    this.page = this.#session.page;
  }

  /** Presses the button or link of that name; in a dialog if one is open. */
  async press(name: string | RegExp) {
    const named = { name, exact: true };
    const reachable = this.page.locator('dialog *, body:not(:has(dialog)) *');
    await this.page
      .getByRole('button', named)
      .or(this.page.getByRole('link', named))
      .and(reachable)
      .first()
      .click();
  }

  async fromMenu(name: string) {
    await this.press(/^Actions for/);
    await this.press(name);
  }

  field(label: string) {
    return this.page.getByLabel(label, { exact: true });
  }

  async enter(label: string, text: string) {
    await this.field(label).fill(text);
    await this.field(label).press('Enter');
  }

  async sees(text: string | RegExp) {
    await this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  async meetsNoBarrier() {
    expect(await barriers(this.page)).toEqual([]);
  }

  /** Fills in the form for a guide from one folder alone. */
  async asksFor(topic: string, folder = samples) {
    await this.press('New guide');
    await this.field('Topic').fill(topic);
    await this.field('Deutsch').check();
    await this.press('Your sources');
    await this.enter('Web address or path', folder);
    await this.press('Options');
    await this.page.getByLabel('Search the web').uncheck();
  }

  async reads() {
    await this.press('Read the guide');
    await this.page.locator('article[aria-busy=false]').waitFor();
  }
}
