import { MediaQuery } from 'svelte/reactivity';
import { api, type settings } from '../bridge';
import { language, systemLang } from '../i18n/language.svelte';

/** The user's settings, which take effect as they are changed. */
export class Preferences {
  // Nothing that reads them is shown before Go's have been adopted.
  settings = $state.raw({} as settings.Settings);
  #systemIsLight = new MediaQuery('prefers-color-scheme: light');
  #saved = this.settings;
  #queue: Promise<unknown> = Promise.resolve();

  constructor() {
    $effect(() => {
      const { theme, language: chosen } = this.settings;
      const light = theme === 'light' || (theme === 'system' && this.#systemIsLight.current);
      document.documentElement.dataset.theme = light ? 'light' : 'dark';
      language.current = chosen === 'de' || chosen === 'en' ? chosen : systemLang;
    });
  }

  adopt(saved: settings.Settings) {
    this.settings = this.#saved = saved;
  }

  /** Saves changes in the order they were made. One that Go refuses is taken back, and spoils no other. */
  change(change: Partial<settings.Settings>): Promise<void> {
    const shown = (this.settings = { ...this.settings, ...change });
    const saving = this.#queue.then(async () => {
      try {
        const next = { ...this.#saved, ...change };
        await api.SaveSettings(next);
        this.#saved = next;
      } finally {
        if (this.settings === shown) this.settings = this.#saved;
      }
    });
    this.#queue = saving.catch(() => {});
    return saving;
  }

  /** Waits for the changes made so far. */
  settled() {
    return this.#queue;
  }
}
