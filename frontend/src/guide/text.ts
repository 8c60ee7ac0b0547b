import { texts } from '../i18n/language.svelte';

export const t = texts(
  {
    views: 'Views of this guide',
    tabs: { read: 'Read', graph: 'Pipeline', figures: 'Figures', versions: 'Versions' },
    notYet: 'There is nothing to show yet',
    notYetHint: 'A guide appears once it has passed every gate.',
    watch: 'See the pipeline',
    export: 'Export',
    saveAs: 'Save as…',
    saved: 'The guide was exported',
    format: 'Format',
    formats: { html: 'HTML', epub: 'EPUB', md: 'Markdown', json: 'JSON' },
    formatHints: {
      html: 'One file for any browser, with search and the evidence behind each claim.',
      epub: 'For e-readers, with the evidence as pop-up notes.',
      md: 'With footnotes, for Obsidian, Forgejo and GitHub.',
      json: 'For your own tools. Holds the whole text of every source, so share it with care.',
    },
  },
  {
    views: 'Ansichten dieses Leitfadens',
    tabs: { read: 'Lesen', graph: 'Pipeline', figures: 'Zahlen', versions: 'Versionen' },
    notYet: 'Noch gibt es nichts zu zeigen',
    notYetHint: 'Ein Leitfaden erscheint, sobald er alle Prüfungen bestanden hat.',
    watch: 'Zur Pipeline',
    export: 'Exportieren',
    saveAs: 'Speichern unter …',
    saved: 'Der Leitfaden wurde exportiert',
    format: 'Format',
    formats: { html: 'HTML', epub: 'EPUB', md: 'Markdown', json: 'JSON' },
    formatHints: {
      html: 'Eine Datei für jeden Browser, mit Suche und den Belegen zu jeder Aussage.',
      epub: 'Für E-Reader, mit den Belegen als einblendbaren Anmerkungen.',
      md: 'Mit Fußnoten, für Obsidian, Forgejo und GitHub.',
      json: 'Für eigene Werkzeuge. Enthält den ganzen Text jeder Quelle; gib es mit Bedacht weiter.',
    },
  },
);
