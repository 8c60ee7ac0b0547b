import { texts } from '../i18n/language.svelte';

/** Words that many features use. */
export const common = texts(
  {
    close: 'Close',
    cancel: 'Cancel',
    undo: 'Undo',
    retry: 'Try again',
    loading: 'Loading…',
    tokens: 'tokens',
    more: (n: number) => `Show ${n} more`,
    remove: (name: string) => `Remove ${name}`,
  },
  {
    close: 'Schließen',
    cancel: 'Abbrechen',
    undo: 'Rückgängig',
    retry: 'Erneut versuchen',
    loading: 'Wird geladen …',
    tokens: 'Tokens',
    more: (n) => `${n} weitere zeigen`,
    remove: (name) => `${name} entfernen`,
  },
);
