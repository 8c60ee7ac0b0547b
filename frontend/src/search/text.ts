import { texts } from '../i18n/language.svelte';

export const t = texts(
  {
    title: 'Search all guides',
    hits: 'Results',
    start: 'Type a word, a question or a "phrase in quotes". Typos are forgiven.',
    nothing: (query: string) => `Nothing found for “${query}”.`,
    move: 'choose',
    open: 'open',
    close: 'close',
  },
  {
    title: 'Alle Leitfäden durchsuchen',
    hits: 'Treffer',
    start: 'Tippe ein Wort, eine Frage oder eine "Wendung in Anführungszeichen". Tippfehler sind erlaubt.',
    nothing: (query) => `Nichts gefunden für „${query}“.`,
    move: 'wählen',
    open: 'öffnen',
    close: 'schließen',
  },
);
