package export

import (
	"fmt"
	"strings"
	"time"
)

// words is what an export says in its own voice.
type words struct {
	Lang                                                         string
	Kind, Untitled, Contents, Takeaways, Sources, Evidence       string
	Cover, Search, NoResults, Theme, Close, Copy, Copied, ToText string
	Chapter, Page, Retrieved, OwnFile, Licence, Edition, Extent  string
	months, date                                                 string
}

func wordsFor(lang string) words {
	if lang == "de" {
		return words{
			Lang: "de", Kind: "Ein Leitfaden", Untitled: "Ohne Titel", Contents: "Inhalt", Takeaways: "Das Wichtigste",
			Sources: "Quellen", Evidence: "Belege", Cover: "Titelbild", Search: "Suchen", NoResults: "Nichts gefunden.",
			Theme: "Hell oder dunkel", Close: "Schließen", Copy: "Kopieren", Copied: "Kopiert", ToText: "Zum Text",
			Chapter: "Kapitel", Page: "S. %d", Retrieved: "Stand: %s", OwnFile: "Datei %s", Licence: "Lizenz: %s",
			Edition: "Fassung %d vom %s", Extent: "Deckt %d von %d Punkten seiner Checkliste ab",
			months: "Januar Februar März April Mai Juni Juli August September Oktober November Dezember", date: "%d. %s %d",
		}
	}
	return words{
		Lang: "en", Kind: "A guide", Untitled: "Untitled", Contents: "Contents", Takeaways: "Key points",
		Sources: "Sources", Evidence: "Evidence", Cover: "Cover", Search: "Search", NoResults: "Nothing found.",
		Theme: "Light or dark", Close: "Close", Copy: "Copy", Copied: "Copied", ToText: "Back to the text",
		Chapter: "Chapter", Page: "p. %d", Retrieved: "Retrieved %s", OwnFile: "File %s", Licence: "Licence: %s",
		Edition: "Version %d of %s", Extent: "Covers %d of the %d points on its checklist",
		months: "January February March April May June July August September October November December", date: "%d %s %d",
	}
}

func (w words) day(t time.Time) string {
	return fmt.Sprintf(w.date, t.Day(), strings.Fields(w.months)[t.Month()-1], t.Year())
}
