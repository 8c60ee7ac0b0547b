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
		^ bibliography|footnotes|endnotes|quiz|acknowledgments|acknowledgements|objectives|attributions|colophon $
		^ lizenzhinweis|impressum|einzelnachweise|literaturverzeichnis|inhaltsverzeichnis|danksagung|danksagungen|lernziele|übungsaufgaben|kontrollfragen
		^ weblinks|fussnoten $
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
	// Headings that are apparatus in most texts, and a subject in some.
	likelyApparatus = phrasesOf(`
		^ references|sources|exercises|exercise|vocabulary|contents|index|license|licence|citation|reuse|credits|comments|navigation|authors|author|feedback $
		^ literatur|quellen|übungen|übung|aufgaben|inhalt|lizenz|autor|autoren|kommentare|übersetzung|belege $
		^ copyright`)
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
	numbering  = regexp.MustCompile(`(?i)^(?:(?:kapitel|chapter|teil|part|abschnitt|section|lektion|lesson|modul|module|unit|anhang|appendix|schritt|step|fall|case|stufe)[\s\x{a0}]+(?:\d+(?:\.\d+)*|(?-i:[A-Z]{1,4}))\b[.:]?|(?:[A-Z]\.)?\d{1,2}(?:\.\d+)*[.):]?(?:[\s\x{a0}]|$)|(?-i:[IVX]+\.\s))[\s\x{a0}–-]*`)
	dotted     = regexp.MustCompile(`\d+(?:\.\d+)*`)
	counts     = regexp.MustCompile(`^\d+ (?:oder|or|und|and|bis|to|vs\.?) \d`) // and is no numbering
	manualPage = regexp.MustCompile(`^(\S+)\(\d\w*\) .* \S+\(\d\w*\)$`)
	sequel     = regexp.MustCompile(`(?:,? (?:Part|Teil) \w{1,3}| I{1,3}| \((?:continued|Fortsetzung)\))$`)
	markup     = strings.NewReplacer("`", "", "*", "", `\`, "", "¶", "", "\u00a0", " ")
)

// InApparatus reports whether headings lead into references, exercises and the like.
func InApparatus(headings []string) bool {
	return slices.ContainsFunc(headings, func(heading string) bool { return apparatus.in(text.Words(Title(heading))) })
}

// LikelyApparatus reports whether a title is that of references or the like, unless it names the subject of its text.
func LikelyApparatus(title string) bool { return likelyApparatus.in(text.Words(title)) }

var signature = regexp.MustCompile(`\pL\(.*\)`)

// Signature reports whether a title is that of a function in a reference.
func Signature(title string) bool { return signature.MatchString(title) }

// Commonplace reports whether a title says nothing about its subject.
func Commonplace(title string) bool { return madeOf(title, framing, aspects) }

// Frames reports whether a title only says where in a text it stands, as a summary's does.
func Frames(title string) bool { return madeOf(title, framing, nil) }

var summing = phrasesOf(`summary|conclusion|conclusions|takeaways|zusammenfassung|fazit $`)

// SumsUp reports whether a title is that of a summary.
func SumsUp(title string) bool { return Frames(title) && summing.in(text.Words(title)) }

func madeOf(title string, words, more []string) bool {
	return !slices.ContainsFunc(text.Words(title), func(word string) bool {
		return !text.IsStopWord(word, "") && !slices.Contains(words, word) && !slices.Contains(more, word) && strings.ContainsFunc(word, unicode.IsLetter)
	})
}

// Number returns the numbering that a heading starts with.
func Number(heading string) string { return numbering.FindString(strings.TrimLeft(heading, `*\`)) }

// NumberedApart reports whether their numbers show that a heading does not belong
// below another, as where pages are missing between them.
func NumberedApart(above, below string) bool {
	outer, inner := dotted.FindString(Number(above)), dotted.FindString(Number(below))
	return outer != "" && strings.Count(inner, ".") > strings.Count(outer, ".") && !strings.HasPrefix(inner, outer+".") && inner[0] != '0'
}

// Title returns a heading as plain text, without its numbering and not all in capitals.
func Title(heading string) string {
	title := markup.Replace(heading)
	if page := manualPage.FindStringSubmatch(title); page != nil {
		return strings.ToLower(page[1])
	}
	// As in "8.4 Case 2: …", there may be two.
	for range 2 {
		if !counts.MatchString(title) {
			title = title[len(Number(title)):]
		}
	}
	title = strings.TrimRight(strings.TrimSpace(sequel.ReplaceAllString(title, "")), ":. ")
	if !strings.Contains(title, " ") && !strings.Contains(heading, "`") && unicode.IsUpper(firstRune(title)) && title != strings.ToUpper(title) {
		title = strings.ReplaceAll(title, "_", " ")
	}
	if title == strings.ToUpper(title) && utf8.RuneCountInString(title) > 6 && !strings.Contains(heading, "`") {
		title = Capitalised(strings.ToLower(title))
	}
	return title
}

var (
	boldLine = regexp.MustCompile(`\n\*\*([^*\n]{3,90})\*\*\n\n$`)
	rubric   = regexp.MustCompile(`^(?:(?:\p{Lu}[\p{Lu}-]+ )*\p{Lu}[\p{Lu}-]{3,}|TIP) `)
)

// BoxTitle returns the title of the box or run-in section that starts where a text ends, or "".
// A rubric in capitals is no part of it.
func BoxTitle(before string) string {
	const lookBack = 200
	match := boldLine.FindStringSubmatch(before[max(0, len(before)-lookBack):])
	if match == nil || strings.HasSuffix(match[1], ".") || strings.ContainsAny(match[1], "[<=") {
		return ""
	}
	return Title(rubric.ReplaceAllString(match[1], ""))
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
