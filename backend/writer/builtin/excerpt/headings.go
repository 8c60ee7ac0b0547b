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
		^ references|bibliography|footnotes|endnotes|sources|exercises|exercise|quiz|glossary|vocabulary|contents|index|acknowledgments|acknowledgements|license|licence|citation|reuse|credits|comments|navigation|authors|author|objectives|attributions|colophon $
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
		popular culture`)
	// Headings that fit any subject.
	commonplaces = strings.Fields(`introduction intro overview summary conclusion conclusions background general basics notes note example examples key takeaways points
		description details usage syntax synopsis options other others miscellaneous misc more further advanced tips appendix preface abstract review research evidence history
		models model types theories theory methods method results discussion application applications characteristics factors context definition definitions
		structure concepts concept terminology features limitations problems issues caveats putting together name i ii iii iv part chapter section
		einleitung einführung überblick übersicht zusammenfassung fazit hintergrund allgemein allgemeines grundlagen grundlegende hinweis hinweise anmerkung anmerkungen beispiel
		beispiele beschreibung verwendung optionen sonstiges verschiedenes weitere weiteres tipps anhang vorwort geschichte arten typen methoden anwendung eigenschaften
		begriff begriffe konzepte aufbau probleme einschränkungen abschliessende vorgehensweise empfohlene bezeichnung teil kapitel abschnitt`)
	numbering = regexp.MustCompile(`(?i)^(?:(?:kapitel|chapter|teil|part|abschnitt|section|lektion|lesson|modul|module|unit|anhang|appendix|schritt|step)[\s\x{a0}]+(?:\d+(?:\.\d+)*|(?-i:[A-Z]{1,4}))\b[.:]?|(?:[A-Z]\.)?\d{1,2}(?:\.\d+)*[.):]?(?:[\s\x{a0}]|$)|(?-i:[IVX]+\.\s))[\s\x{a0}–-]*`)
	markup    = strings.NewReplacer("`", "", "*", "", `\`, "", "¶", "", "\u00a0", " ")
)

// InApparatus reports whether headings lead into references, exercises and the like.
func InApparatus(headings []string) bool {
	return slices.ContainsFunc(headings, func(heading string) bool { return apparatus.in(text.Words(Title(heading))) })
}

// Commonplace reports whether a title says nothing about its subject.
func Commonplace(title string) bool {
	return !slices.ContainsFunc(text.Words(title), func(word string) bool {
		return !text.IsStopWord(word, "") && !slices.Contains(commonplaces, word) && strings.ContainsFunc(word, unicode.IsLetter)
	})
}

// Number returns the numbering that a heading starts with.
func Number(heading string) string { return numbering.FindString(strings.TrimLeft(heading, `*\`)) }

// Title returns a heading as plain text, without its numbering and not all in capitals.
func Title(heading string) string {
	title := markup.Replace(heading)
	title = strings.TrimRight(strings.TrimSpace(title[len(Number(title)):]), ":. ")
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

// GoodTitle reports whether a title says what it is about, in that language and without its page.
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
	return !Commonplace(title) && !pointsAway(title) && (foreign == 0 || own > foreign)
}
