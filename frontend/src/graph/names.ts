import { lookUp, texts } from '../i18n/language.svelte';

const stages = texts(
  { corpus: 'Research', inventory: 'Facts', structure: 'Outline', writing: 'Writing', assembly: 'Assembly' },
  {
    corpus: 'Recherche',
    inventory: 'Fakten',
    structure: 'Gliederung',
    writing: 'Schreiben',
    assembly: 'Abschluss',
  },
);

/** Each node's name, and what it does. */
// prettier-ignore
const nodes = texts<Record<string, [name: string, job: string]>>(
  {
    plan: ['Plan', 'Plans the searches: overview, tutorial, reference and practice. Later rounds follow the headings of what was found.'],
    search: ['Search', 'Asks Wikipedia and a search engine. No word from your own files goes into a query.'],
    fetch: ['Fetch', 'Reads each page and file, and keeps its text as a snapshot that never changes.'],
    extract_points: ['Find points', 'Reads the sources and notes what a guide should cover, each point with its evidence.'],
    agree_points: ['Agree on points', 'Groups what means the same and counts publishers. What two of them state goes on the checklist.'],
    gate_corpus: ['Sources hold', 'Opens when every piece of evidence stands in its snapshot and more research finds nothing new.'],
    extract_facts: ['Extract facts', 'Takes self-contained statements from the sources, each anchored to a quote.'],
    fix_anchors: ['Anchor quotes', 'Finds the exact place of quotes that did not match, and discards facts that have none.'],
    merge_facts: ['Merge facts', 'Joins facts that say the same. Those that differ in a number or a negation stay apart.'],
    map_facts: ['Choose facts', 'Gives each fact to one point, and keeps only those that add something.'],
    close_gaps: ['Close gaps', 'Reads again around the evidence of points that have no fact yet.'],
    gate_inventory: ['Facts complete', 'Opens when every point has an anchored fact or a stated reason to do without.'],
    set_goals: ['Set goals', 'Sorts the points under what the reader will understand.'],
    group_sections: ['Form sections', 'Groups a few facts on one concept into each section.'],
    order: ['Order chapters', 'Forms chapters, and orders them so that each builds on those before.'],
    gate_structure: ['Outline sound', 'Opens when every point is in a section and every fact in exactly one.'],
    write: ['Write sections', 'Writes each section from its facts and quotes, and marks every claim.'],
    write_intro: ['Write intros', 'Says what each chapter is about and what it builds on.'],
    lint: ['Lint', 'Checks markers, length, links and language, and that a quote holds every number and command.'],
    review: ['Review', 'Judges whether each section is clear and true to its quotes.'],
    fix: ['Fix', 'Repairs what the checks have found. If a repair fails twice, the cause is diagnosed first.'],
    find_repeats: ['Find repeats', 'Finds what is said twice, and turns the later place into a link.'],
    gate_guide: ['Guide sound', 'Opens when no finding is left open.'],
    assemble: ['Assemble', 'Checks every marker and link once more, credits the sources and puts the guide in the library.'],
  },
  {
    plan: ['Planen', 'Plant die Suchen: Überblick, Anleitung, Referenz und Praxis. Spätere Runden folgen den Überschriften der Funde.'],
    search: ['Suchen', 'Fragt Wikipedia und eine Suchmaschine. Kein Wort aus deinen Dateien gelangt in eine Anfrage.'],
    fetch: ['Abrufen', 'Liest jede Seite und Datei und bewahrt ihren Text als unveränderliche Kopie.'],
    extract_points: ['Punkte finden', 'Liest die Quellen und notiert, was ein Leitfaden behandeln sollte, jeden Punkt mit Beleg.'],
    agree_points: ['Punkte abgleichen', 'Fasst Gleiches zusammen und zählt Herausgeber. Was zwei von ihnen nennen, kommt auf die Checkliste.'],
    gate_corpus: ['Quellen belegt', 'Öffnet, wenn jeder Beleg in seiner Quelle steht und weitere Recherche nichts Neues bringt.'],
    extract_facts: ['Fakten gewinnen', 'Entnimmt den Quellen eigenständige Aussagen, jede an einem Zitat verankert.'],
    fix_anchors: ['Zitate verankern', 'Sucht die genaue Stelle von Zitaten, die nicht passten, und verwirft Fakten ohne Stelle.'],
    merge_facts: ['Fakten vereinen', 'Vereint Fakten, die dasselbe sagen. Was sich in Zahl oder Verneinung unterscheidet, bleibt getrennt.'],
    map_facts: ['Fakten wählen', 'Ordnet jeden Fakt einem Punkt zu und behält nur, was etwas hinzufügt.'],
    close_gaps: ['Lücken schließen', 'Liest rund um die Belege von Punkten nach, zu denen noch ein Fakt fehlt.'],
    gate_inventory: ['Fakten komplett', 'Öffnet, wenn jeder Punkt einen verankerten Fakt hat oder begründet entfällt.'],
    set_goals: ['Ziele setzen', 'Ordnet die Punkte danach, was man nach dem Lesen verstehen wird.'],
    group_sections: ['Abschnitte bilden', 'Fasst je einige Fakten zu einem Begriff in einem Abschnitt zusammen.'],
    order: ['Kapitel ordnen', 'Bildet Kapitel und ordnet sie so, dass jedes auf den vorigen aufbaut.'],
    gate_structure: ['Gliederung steht', 'Öffnet, wenn jeder Punkt in einem Abschnitt steht und jeder Fakt in genau einem.'],
    write: ['Text schreiben', 'Schreibt jeden Abschnitt aus seinen Fakten und Zitaten und markiert jede Aussage.'],
    write_intro: ['Einleiten', 'Sagt, worum es in jedem Kapitel geht und worauf es aufbaut.'],
    lint: ['Form prüfen', 'Prüft Marken, Länge, Verweise und Sprache, und dass jede Zahl und jeder Befehl in einem Zitat steht.'],
    review: ['Gegenlesen', 'Beurteilt, ob jeder Abschnitt klar ist und seinen Zitaten treu bleibt.'],
    fix: ['Korrigieren', 'Behebt, was die Prüfungen fanden. Misslingt das zweimal, wird erst die Ursache gesucht.'],
    find_repeats: ['Doppeltes finden', 'Findet, was zweimal gesagt wird, und macht aus der späteren Stelle einen Verweis.'],
    gate_guide: ['Text geprüft', 'Öffnet, wenn kein Befund mehr offen ist.'],
    assemble: ['Zusammenfügen', 'Prüft noch einmal alle Marken und Verweise, nennt die Quellen und stellt den Leitfaden in die Bibliothek.'],
  },
);

export const stageName = (id: string) => lookUp(stages, id) ?? id;
export const nodeName = (id: string) => lookUp(nodes, id)?.[0] ?? id;
export const nodeJob = (id: string) => lookUp(nodes, id)?.[1] ?? '';

/** How far a run has come that is in this stage. */
export function stageShare(id: string): number {
  const all = Object.keys(stages);
  return Math.max(0, all.indexOf(id) + 0.5) / all.length;
}
