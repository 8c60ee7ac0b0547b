package render

import (
	"cmp"
	"strings"

	"leitfaden/backend/guide"
)

// Phrase is one text in both languages.
type Phrase struct{ German, English string }

// In returns the text for "de" or "en".
func (p Phrase) In(lang string) string {
	if lang == "de" {
		return p.German
	}
	return p.English
}

var (
	draftNote = Phrase{
		"Dies ist ein Entwurf: Er hat noch nicht alle Prüfungen bestanden.",
		"This is a draft: it has not yet passed all checks.",
	}
	waiverNote = Phrase{
		"Eine Beanstandung zu „{subject}“ wurde bewusst hingenommen: {reason}",
		"A finding on “{subject}” was waived: {reason}",
	}
	noteTexts = map[guide.NoteKind]Phrase{
		guide.NoteCompiled: {
			"Dieser Leitfaden ist aus wörtlichen Zitaten seiner Quellen zusammengestellt.",
			"This guide is compiled from quotations of its sources.",
		},
		guide.NoteSinglePublisher: {
			"Alle Quellen stammen von einem Herausgeber ({detail}); keine zweite Stimme bestätigt sie.",
			"All sources come from a single publisher ({detail}); no second one confirms them.",
		},
		guide.NoteMeaning: {
			"Das Thema hat mehrere Bedeutungen. Hier ist gemeint: {detail}",
			"The topic has several meanings. The one taken here: {detail}",
		},
		guide.NoteOtherLanguage: {
			"Passagen aus anderssprachigen Quellen stehen in ihrer Originalsprache.",
			"Passages from sources in another language are left in that language.",
		},
	}
)

// Notes returns what a guide says about itself, as sentences of plain text.
func Notes(book guide.Book, lang string) []string {
	notes := []string{}
	add := func(sentence string, fields ...string) {
		sentence = Line(strings.NewReplacer(fields...).Replace(sentence))
		if strings.TrimRight(sentence, ".!?") == sentence {
			sentence += "."
		}
		notes = append(notes, sentence)
	}
	if book.Draft {
		add(draftNote.In(lang))
	}
	for _, note := range book.Notes {
		add(cmp.Or(noteTexts[note.Kind].In(lang), "{detail}"), "{detail}", note.Detail)
	}
	for _, waiver := range book.Waivers {
		add(waiverNote.In(lang), "{subject}", cmp.Or(waiver.Subject, string(waiver.Kind)), "{reason}", waiver.Reason)
	}
	return notes
}
