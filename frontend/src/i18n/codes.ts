import { language, lookUp } from './language.svelte';

/** What each code of Go's errors, pauses and findings means, in English and German. */
// prettier-ignore
export const codes: Record<string, [en: string, de: string]> = {
  internal: ['Something went wrong.', 'Etwas ist schiefgegangen.'],
  invalid: ['That cannot be done as it stands.', 'So geht das nicht.'],
  'not-found': ['That was not found.', 'Das wurde nicht gefunden.'],
  'too-large': ['That is too large.', 'Das ist zu groß.'],

  // The library
  'store-locked': ['Another Leitfaden is using the library.', 'Ein anderes Leitfaden-Programm benutzt die Bibliothek.'],
  'store-damaged': ['The library file is damaged.', 'Die Bibliotheksdatei ist beschädigt.'],
  'store-newer': ['The library was written by a newer Leitfaden.', 'Die Bibliothek stammt von einer neueren Programmversion.'],
  'store-unwritable': ['The library cannot be written to.', 'In die Bibliothek lässt sich nicht schreiben.'],
  'settings-unreadable': ['The settings cannot be read.', 'Die Einstellungen sind nicht lesbar.'],
  'settings-unwritable': ['The settings cannot be saved.', 'Die Einstellungen lassen sich nicht speichern.'],
  keychain: ['The keychain did not answer.', 'Der Schlüsselbund hat nicht geantwortet.'],
  'pipeline-broken': ['The pipeline is not valid.', 'Die Pipeline ist ungültig.'],
  'broken-skill': ['The skill is not valid.', 'Der Skill ist ungültig.'],
  busy: ['The guide is being made. Pause it first, or wait.', 'Der Leitfaden ist in Arbeit. Pausiere ihn oder warte.'],
  unfinished: ['The guide has no finished version yet.', 'Der Leitfaden hat noch keine fertige Version.'],
  'file-exists': ['The file exists already.', 'Die Datei gibt es schon.'],
  unwritable: ['The file cannot be written.', 'Die Datei lässt sich nicht schreiben.'],
  'no-window': ['There is no window.', 'Es gibt kein Fenster.'],
  'publish-denied': ['The repository refuses the token.', 'Das Repository lehnt das Token ab.'],
  'publish-missing': ['The repository does not exist.', 'Das Repository gibt es nicht.'],
  'publish-rejected': ['The repository rejected the push.', 'Das Repository hat die Übertragung abgelehnt.'],
  'publish-unreachable': ['The repository cannot be reached.', 'Das Repository ist nicht erreichbar.'],

  // Why a run halts
  'user-paused': ['You paused the run. Nothing is lost.', 'Du hast den Lauf pausiert. Nichts ist verloren.'],
  stopped: ['You stopped the run.', 'Du hast den Lauf gestoppt.'],
  'no-model': ['No model is set up.', 'Es ist kein Modell eingerichtet.'],
  interrupted: ['The run was interrupted. Nothing is lost.', 'Der Lauf wurde unterbrochen. Nichts ist verloren.'],
  crashed: ['The app ended during the run. Nothing is lost.', 'Das Programm endete mitten im Lauf. Nichts ist verloren.'],
  'tasks-failed': ['Some tasks failed at every attempt.', 'Einige Aufgaben sind bei jedem Versuch gescheitert.'],
  'rounds-spent': ['A gate has used up its rounds.', 'Eine Prüfung hat ihre Runden aufgebraucht.'],
  'breaker-open': ['The same error keeps coming back.', 'Derselbe Fehler tritt immer wieder auf.'],
  'illegal-transition': ['The run reached a state that it must not.', 'Der Lauf geriet in einen unerlaubten Zustand.'],
  'over-budget': ['The token budget is spent.', 'Das Token-Budget ist aufgebraucht.'],
  'no-sources': ['No usable source was found.', 'Es wurde keine brauchbare Quelle gefunden.'],
  'off-topic': ['The sources are about something else.', 'Die Quellen handeln von etwas anderem.'],
  'other-language': ['The sources are in another language.', 'Die Quellen sind in einer anderen Sprache.'],
  'outline-review': ['The outline is waiting for your review.', 'Die Gliederung wartet auf deine Prüfung.'],
  'unsound-book': ['The finished text failed its last check.', 'Der fertige Text hat die letzte Prüfung nicht bestanden.'],
  offline: ['There is no network.', 'Es gibt keine Netzverbindung.'],
  'no-search': ['No search service answers.', 'Kein Suchdienst antwortet.'],

  // The model
  'model-key': ['The model does not accept the key.', 'Das Modell nimmt den Schlüssel nicht an.'],
  'model-balance': ['The model account has no balance.', 'Das Modellkonto hat kein Guthaben.'],
  'model-quota': ['The model’s quota is used up.', 'Das Kontingent des Modells ist aufgebraucht.'],
  'model-unavailable': ['The model cannot be reached.', 'Das Modell ist nicht erreichbar.'],
  'model-refused': ['The model server refuses the requests.', 'Der Modellserver lehnt die Anfragen ab.'],
  'model-too-weak': ['The model cannot keep to the reply format.', 'Das Modell hält das Antwortformat nicht ein.'],
  'model-context': ['The model’s context is too small.', 'Der Kontext des Modells ist zu klein.'],
  'model-moderated': ['The model’s filter refused a text.', 'Der Filter des Modells hat einen Text abgelehnt.'],
  'model-rejected': ['The model rejected a request.', 'Das Modell hat eine Anfrage zurückgewiesen.'],
  'model-unparsable': ['The model’s reply could not be read.', 'Die Antwort des Modells war nicht lesbar.'],
  'model-cut-off': ['The model’s reply was cut off.', 'Die Antwort des Modells wurde abgeschnitten.'],
  'model-prompt-too-long': ['A prompt is too long for the model.', 'Ein Prompt ist für das Modell zu lang.'],
  refused: ['The writer could not do this piece.', 'Der Autor konnte dieses Stück nicht bearbeiten.'],

  // The web
  'search-bad-key': ['The search service does not accept the key.', 'Der Suchdienst nimmt den Schlüssel nicht an.'],
  'search-quota-used': ['The search quota is used up.', 'Das Suchkontingent ist aufgebraucht.'],
  'search-blocked': ['The search service blocks the requests.', 'Der Suchdienst blockiert die Anfragen.'],
  'search-bad-reply': ['The search service’s reply could not be read.', 'Die Antwort des Suchdienstes war nicht lesbar.'],
  'search-not-set-up': ['The search service is not set up.', 'Der Suchdienst ist nicht eingerichtet.'],
  unreachable: ['The server cannot be reached.', 'Der Server ist nicht erreichbar.'],
  timeout: ['The server took too long.', 'Der Server hat zu lange gebraucht.'],
  'server-error': ['The server reported an error.', 'Der Server hat einen Fehler gemeldet.'],
  throttled: ['The server asks for fewer requests.', 'Der Server verlangt weniger Anfragen.'],
  'dead-link': ['The page no longer exists.', 'Die Seite gibt es nicht mehr.'],
  'access-refused': ['The server refuses access.', 'Der Server verweigert den Zugriff.'],
  'robots-disallowed': ['The site does not allow robots here.', 'Die Website erlaubt hier keine Robots.'],
  'private-address': ['The address is in a private network.', 'Die Adresse liegt in einem privaten Netz.'],
  'site-limit': ['The site has more pages than were read.', 'Die Website hat mehr Seiten, als gelesen wurden.'],
  'other-meaning': ['About another meaning of the topic.', 'Handelt von einer anderen Bedeutung des Themas.'],

  // Sources
  unsupported: ['This kind of file cannot be read.', 'Diese Dateiart lässt sich nicht lesen.'],
  empty: ['It holds no text.', 'Enthält keinen Text.'],
  unreadable: ['The file is damaged or unreadable.', 'Die Datei ist beschädigt oder nicht lesbar.'],
  encrypted: ['The file is protected by a password.', 'Die Datei ist mit einem Passwort geschützt.'],
  scanned: ['It is a scan without text.', 'Ein Scan ohne Text.'],
  'needs-javascript': ['The page needs JavaScript.', 'Die Seite braucht JavaScript.'],
  walled: ['The page is behind a login or a consent wall.', 'Die Seite liegt hinter einer Anmeldung oder Einwilligung.'],
  excluded: ['You excluded it.', 'Von dir ausgeschlossen.'],
  'other-language-source': ['In another language, and the built-in writer does not translate.', 'In einer anderen Sprache, und der eingebaute Autor übersetzt nicht.'],
  'duplicate-source': ['A copy of another source.', 'Kopie einer anderen Quelle.'],
  'off-topic-source': ['About something else.', 'Handelt von etwas anderem.'],

  // Findings
  'unread-passage': ['A passage could not be read.', 'Eine Passage konnte nicht gelesen werden.'],
  'false-quote': ['A quote is not in its source.', 'Ein Zitat steht nicht in seiner Quelle.'],
  'unanchored-fact': ['A fact has no quote.', 'Ein Fakt hat kein Zitat.'],
  gap: ['A point has no fact.', 'Zu einem Punkt fehlt ein Fakt.'],
  'misplaced-fact': ['A fact is not in exactly one section.', 'Ein Fakt steht nicht in genau einem Abschnitt.'],
  'fallback-order': ['The order follows the sources.', 'Die Reihenfolge folgt den Quellen.'],
  'missing-marker': ['A section leaves out one of its facts.', 'Ein Abschnitt lässt einen seiner Fakten aus.'],
  'foreign-marker': ['A section cites a fact of another.', 'Ein Abschnitt nennt den Fakt eines anderen.'],
  unbacked: ['No quote holds a paragraph, number or code.', 'Für einen Absatz, eine Zahl oder Code fehlt das Zitat.'],
  'too-long': ['A section is too long.', 'Ein Abschnitt ist zu lang.'],
  'bad-link': ['A link leads ahead or nowhere.', 'Ein Verweis führt nach vorn oder ins Leere.'],
  'wrong-language': ['A section is in the wrong language.', 'Ein Abschnitt ist in der falschen Sprache.'],
  style: ['A section breaks a rule of style.', 'Ein Abschnitt verletzt eine Stilregel.'],
  'unsupported-claim': ['The quotes do not bear out a claim.', 'Die Zitate tragen eine Aussage nicht.'],
  unclear: ['A section is unclear.', 'Ein Abschnitt ist unklar.'],
  repetition: ['Something is said twice.', 'Etwas wird zweimal gesagt.'],
  'flip-flop': ['A repair brought back an earlier text.', 'Eine Korrektur brachte einen früheren Text zurück.'],
  unanswered: ['The guide does not answer a quiz question.', 'Der Leitfaden beantwortet eine Quizfrage nicht.'],
};

export function explain(code: string): string {
  const words = lookUp(codes, code);
  return words ? words[language.current === 'de' ? 1 : 0] : explain('internal');
}

/** Some codes tell both why a run halts and why one source is left out. */
export const explainFinding = (code: string) => explain(`${code}-source` in codes ? `${code}-source` : code);
