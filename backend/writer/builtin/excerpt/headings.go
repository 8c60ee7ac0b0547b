package excerpt

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"leitfaden/backend/text"
)

var (
	apparatus = phrasesOf(`
		^ references|bibliography|footnotes|endnotes|sources|exercises|exercise|quiz|glossary|vocabulary|contents|index|acknowledgments|acknowledgements|license|licence|citation|reuse|credits|comments|navigation|authors|author|objectives|attributions|colophon|feedback $
		^ copyright|lizenzhinweis|impressum|einzelnachweise|literaturverzeichnis|inhaltsverzeichnis|danksagung|danksagungen|lernziele|übungsaufgaben|kontrollfragen
		^ literatur|quellen|weblinks|fussnoten|übungen|übung|aufgaben|glossar|inhalt|lizenz|autor|autoren|kommentare|übersetzung|belege $
		^ see|siehe also|auch
		^ further|suggested|recommended|additional|outside|external|related|weiterführende|verwandte reading|readings|resources|links|articles|posts|literatur|informationen|artikel
		^ learning objectives|outcomes|goals
		^ table of contents
		^ key terms
		^ image|photo credits
		^ about the|this author|authors|book|document
		^ reporting bugs
		review|discussion|thinking|application|study|practice|check questions $
		^ weitere lektüre|literatur|informationen|dokumentation
		glossary|glossar $
		popular culture`)
	// Words of headings that frame a text, and of those that name a side of any subject.
	framing = strings.Fields(`introduction intro overview summary conclusion conclusions general notes note key takeaways points description details other others
		miscellaneous misc more further appendix preface abstract review putting together name part chapter section tip warning caution important
		beginners course tutorial guide howto ii iii iv foo bar baz
		einleitung einführung überblick übersicht zusammenfassung fazit allgemein allgemeines hinweis hinweise anmerkung anmerkungen beschreibung sonstiges verschiedenes
		weitere weiteres anhang vorwort vorworte abschliessende bezeichnung teil kapitel abschnitt tipp achtung warnung vorsicht wichtig anfänger einsteiger kurs grundkurs
		anleitung leitfaden`)
	aspects = strings.Fields(`background basics basic example examples usage syntax synopsis options advanced tips research evidence history models model types theories theory
		methods method results discussion application applications characteristics factors context definition definitions structure concepts concept terminology features
		limitations problems issues caveats notable criticism
		hintergrund grundlagen grundlegende grundlegendes beispiel beispiele verwendung optionen tipps geschichte arten typen methoden anwendung eigenschaften begriff begriffe
		konzepte aufbau probleme einschränkungen bisherige vorgehensweise vorgehen empfohlene basiswissen durchführung`)
	numbering = regexp.MustCompile(`(?i)^(?:(?:kapitel|chapter|teil|part|abschnitt|section|lektion|lesson|modul|module|unit|anhang|appendix|schritt|step|fall|case|stufe)[\s\x{a0}]+(?:\d+(?:\.\d+)*|(?-i:[A-Z]{1,4}))\b[.:]?|(?:[A-Z]\.)?\d{1,2}(?:\.\d+)*[.):]?(?:[\s\x{a0}]|$)|(?-i:[IVX]+\.\s))[\s\x{a0}–-]*`)
	sequel    = regexp.MustCompile(`(?:,? (?:Part|Teil) \w{1,3}| I{1,3}| \((?:continued|Fortsetzung)\))$`)
	markup    = strings.NewReplacer("`", "", "*", "", `\`, "", "¶", "", "\u00a0", " ")
)

// InApparatus reports whether headings lead into references, exercises and the like.
func InApparatus(headings []string) bool {
	return slices.ContainsFunc(headings, func(heading string) bool { return apparatus.in(text.Words(Title(heading))) })
}

// Commonplace reports whether a title says nothing about its subject.
func Commonplace(title string) bool { return madeOf(title, framing, aspects) }

// Frames reports whether a title only says where in a text it stands, as a summary's does.
func Frames(title string) bool { return madeOf(title, framing, nil) }

func madeOf(title string, words, more []string) bool {
	return !slices.ContainsFunc(text.Words(title), func(word string) bool {
		return !text.IsStopWord(word, "") && !slices.Contains(words, word) && !slices.Contains(more, word) && strings.ContainsFunc(word, unicode.IsLetter)
	})
}

// Number returns the numbering that a heading starts with.
func Number(heading string) string { return numbering.FindString(strings.TrimLeft(heading, `*\`)) }

// Title returns a heading as plain text, without its numbering and not all in capitals.
func Title(heading string) string {
	title := markup.Replace(heading)
	title = strings.TrimRight(strings.TrimSpace(sequel.ReplaceAllString(title[len(Number(title)):], "")), ":. ")
	if !strings.Contains(title, " ") && !strings.Contains(heading, "`") && unicode.IsUpper(firstRune(title)) && title != strings.ToUpper(title) {
		title = strings.ReplaceAll(title, "_", " ")
	}
	if title == strings.ToUpper(title) && utf8.RuneCountInString(title) > 6 && !strings.Contains(heading, "`") {
		title = Capitalised(strings.ToLower(title))
	}
	return title
}

// Capitalised returns s with a capital first letter.
func Capitalised(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

func firstRune(s string) rune {
	first, _ := utf8.DecodeRuneInString(s)
	return first
}

// GoodTitle reports whether a title is in that language, and makes sense away from its page.
func GoodTitle(title, lang string) bool {
	foreign, own := 0, 0
	for _, word := range text.Words(title) {
		switch {
		case text.IsStopWord(word, lang):
			own++
		case len(word) > 2 && text.IsStopWord(word, ""):
			foreign++
		}
	}
	return !Frames(title) && !pointsAway(title) && (foreign == 0 || own > foreign)
}
