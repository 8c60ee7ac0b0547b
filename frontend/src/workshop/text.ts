import { texts } from '../i18n/language.svelte';

export const t = texts(
  {
    title: 'Skills and pipeline',
    hint: 'A change is checked and tried on the example, and takes effect only when you approve it. A running guide keeps what it started with.',
    files: 'Files',
    groups: { pipeline: 'Pipeline', role: 'Roles', style: 'Styles', task: 'Tasks' },
    changed: 'changed',
    reset: 'Restore the default',
    discard: 'Discard',
    try: 'Try on the example',
    trying: 'Trying…',
    trial: 'The trial',
    passed: 'The example passed every gate.',
    failed: 'The example did not pass.',
    noSkills:
      'The built-in writer ran it, which reads no skills. Set up a model to see what a skill changes.',
    diff: 'What changes',
    approve: 'Approve',
    approved: 'The change applies from the next run on',
  },
  {
    title: 'Skills und Pipeline',
    hint: 'Eine Änderung wird geprüft, am Beispiel erprobt und gilt erst nach deiner Freigabe. Ein laufender Leitfaden behält, womit er begonnen hat.',
    files: 'Dateien',
    groups: { pipeline: 'Pipeline', role: 'Rollen', style: 'Stile', task: 'Aufgaben' },
    changed: 'geändert',
    reset: 'Standard wiederherstellen',
    discard: 'Verwerfen',
    try: 'Am Beispiel erproben',
    trying: 'Wird erprobt …',
    trial: 'Der Probelauf',
    passed: 'Das Beispiel hat alle Prüfungen bestanden.',
    failed: 'Das Beispiel hat nicht bestanden.',
    noSkills:
      'Es lief der eingebaute Autor, der keine Skills liest. Was ein Skill bewirkt, zeigt erst ein Modell.',
    diff: 'Was sich ändert',
    approve: 'Freigeben',
    approved: 'Die Änderung gilt ab dem nächsten Lauf',
  },
);
