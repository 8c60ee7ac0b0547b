import { plural } from '../i18n/format';
import { texts } from '../i18n/language.svelte';

export const t = texts(
  {
    title: 'Evidence',
    summary: (quotes: number, publishers: number) =>
      `${plural(quotes, 'quote', 'quotes')} from ${plural(publishers, 'publisher', 'publishers')}`,
    previous: 'Previous claim',
    next: 'Next claim',
    inSource: 'Show in the source',
    page: (n: number) => `page ${n}`,
    stored: (date: string) => `stored on ${date}`,
    original: 'Open the original',
    snapshot: 'The stored text',
    primary: 'Must cover',
  },
  {
    title: 'Belege',
    summary: (quotes, publishers) =>
      `${plural(quotes, 'Zitat', 'Zitate')} von ${plural(publishers, 'Herausgeber', 'Herausgebern')}`,
    previous: 'Vorige Aussage',
    next: 'Nächste Aussage',
    inSource: 'In der Quelle zeigen',
    page: (n) => `Seite ${n}`,
    stored: (date) => `gespeichert am ${date}`,
    original: 'Original öffnen',
    snapshot: 'Der gespeicherte Text',
    primary: 'Muss hinein',
  },
);
