import { language } from './language.svelte';

// Making a formatter costs far more than using one.
function perLanguage<T>(make: (lang: string) => T): () => T {
  const made: Record<string, T> = {};
  return () => (made[language.current] ??= make(language.current));
}

function numbers(options: Intl.NumberFormatOptions): (value: number) => string {
  const format = perLanguage((lang) => new Intl.NumberFormat(lang, options));
  return (value) => format().format(value);
}

function dates(options: Intl.DateTimeFormatOptions): (iso: string) => string {
  const format = perLanguage((lang) => new Intl.DateTimeFormat(lang, options));
  return (iso) => format().format(new Date(iso));
}

export const count = numbers({});
export const compact = numbers({ notation: 'compact', maximumFractionDigits: 1 });
const cents = numbers({ style: 'currency', currency: 'USD' });
const belowCent = numbers({ style: 'currency', currency: 'USD', maximumFractionDigits: 4 });
export const money = (dollars: number) => (dollars < 0.01 ? belowCent : cents)(dollars);
const tenths = numbers({ style: 'percent', maximumFractionDigits: 1 });
/** Rounds down, so that 100% is only ever said of the whole. */
export const percent = (share: number) => tenths(Math.floor(share * 1000 + 1e-9) / 1000);
export const seconds = numbers({ style: 'unit', unit: 'second', maximumFractionDigits: 1 });
const minutes = numbers({ style: 'unit', unit: 'minute' });
const hours = numbers({ style: 'unit', unit: 'hour' });
/** Words an estimate in minutes, and a long one to the half hour. */
export const duration = (n: number) => (n < 90 ? minutes(n) : hours(Math.round(n / 30) / 2));
export const day = dates({ day: 'numeric', month: 'short', year: 'numeric' });
export const moment = dates({ dateStyle: 'medium', timeStyle: 'short' });

export const plural = (n: number, one: string, many: string) => `${count(n)} ${n === 1 ? one : many}`;
