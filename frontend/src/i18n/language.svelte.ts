export type Lang = 'de' | 'en';

export const systemLang: Lang = /^de\b/i.test(globalThis.navigator?.language) ? 'de' : 'en';

/** The language of the interface. */
export const language = $state<{ current: Lang }>({ current: systemLang });

/** Joins a feature's texts. German must have the shape of English; each read follows the language. */
export function texts<T extends object>(en: T, de: NoInfer<T>): Readonly<T> {
  return new Proxy(en, { get: (_, key) => (language.current === 'de' ? de : en)[key as keyof T] });
}

/** Looks up a name that Go sends, which may be one that the interface has no words for. */
export function lookUp<T>(table: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
