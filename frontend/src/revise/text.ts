import { texts } from '../i18n/language.svelte';

export const t = texts(
  {
    addSource: 'Add a source',
    want: 'Ask for a missing point',
    point: 'What is missing?',
    rewrite: 'Rewrite this section',
    note: 'What should change?',
    start: 'Update the guide',
    onlyAffected: 'Only the work that this affects runs again. The present version stays readable.',
    exclude: 'Exclude this source',
    excluding: (title: string) =>
      `The next version will do without “${title}”. You can take it in again at any time.`,
  },
  {
    addSource: 'Quelle hinzufügen',
    want: 'Fehlenden Punkt wünschen',
    point: 'Was fehlt?',
    rewrite: 'Diesen Abschnitt neu schreiben',
    note: 'Was soll anders werden?',
    start: 'Leitfaden aktualisieren',
    onlyAffected: 'Nur die betroffene Arbeit läuft erneut. Die jetzige Version bleibt lesbar.',
    exclude: 'Diese Quelle ausschließen',
    excluding: (title) =>
      `Die nächste Version kommt ohne „${title}“ aus. Du kannst die Quelle jederzeit wieder aufnehmen.`,
  },
);
