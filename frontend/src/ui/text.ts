import { texts } from '../i18n/language.svelte';

/** Words that many features use. */
export const common = texts(
  {
    close: 'Close',
    cancel: 'Cancel',
    save: 'Save',
    add: 'Add',
    undo: 'Undo',
    retry: 'Try again',
    loading: 'Loading…',
    details: 'Details',
    all: 'All',
    tokens: 'tokens',
    more: (n: number) => `Show ${n} more`,
    remove: (name: string) => `Remove ${name}`,
  },
  {
    close: 'Schließen',
    cancel: 'Abbrechen',
    save: 'Speichern',
    add: 'Hinzufügen',
    undo: 'Rückgängig',
    retry: 'Erneut versuchen',
    loading: 'Wird geladen …',
    details: 'Einzelheiten',
    all: 'Alle',
    tokens: 'Tokens',
    more: (n) => `${n} weitere zeigen`,
    remove: (name) => `${name} entfernen`,
  },
);
