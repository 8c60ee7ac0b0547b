package builtin_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"leitfaden/backend/example"
	"leitfaden/backend/guide"
	"leitfaden/backend/library"
	"leitfaden/backend/library/view"
	"leitfaden/backend/testkit/librarytest"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
	"leitfaden/backend/writer/builtin"
)

// desk is the example's sources, which a test may change, and a library to make guides from them.
type desk struct {
	*testing.T
	lib     *library.Library
	dir     string
	request view.Request
}

func newDesk(t *testing.T) *desk {
	dir := t.TempDir()
	brief, err := example.Install(dir)
	if err != nil {
		t.Fatal(err)
	}
	return &desk{t, librarytest.Open(t), dir, view.Request{Topic: brief.Topic, Lang: brief.Lang, NoWeb: true, Inputs: brief.Inputs}}
}

func (d *desk) write(name, content string) {
	if err := os.WriteFile(filepath.Join(d.dir, name), []byte(content), 0o600); err != nil {
		d.Fatal(err)
	}
}

func (d *desk) book(id string) guide.Book {
	d.Helper()
	g, err := d.lib.Wait(d.Context(), id)
	if err != nil {
		d.Fatal(err)
	}
	book, err := d.lib.Book(id, 0)
	if err != nil || book.Draft {
		d.Fatalf("no guide: %v, %+v", err, g)
	}
	return book
}

func (d *desk) make() guide.Book { return d.book(librarytest.Make(d, d.lib, d.request).ID) }

func (d *desk) refreshed(book guide.Book) guide.Book {
	if err := d.lib.Refresh(book.ID); err != nil {
		d.Fatal(err)
	}
	return d.book(book.ID)
}

func sections(book guide.Book) (texts []string) {
	for _, chapter := range book.Chapters {
		for _, section := range chapter.Sections {
			texts = append(texts, section.Title+"\n"+section.Markdown)
		}
	}
	return texts
}

func expect(t *testing.T, book guide.Book, want bool, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(strings.Join(sections(book), "\n"), phrase) != want {
			t.Errorf("the guide has %q: %v", phrase, !want)
		}
	}
}

func TestTheExampleReadsLikeABook(t *testing.T) {
	d := newDesk(t)
	book := d.make()
	var titles []string
	for _, chapter := range book.Chapters {
		titles = append(titles, chapter.Title)
	}
	if want := []string{"Grundlagen der Kompostierung", "Einen Kompost anlegen", "Den Kompost pflegen", "Kompost ernten und verwenden"}; !slices.Equal(titles, want) {
		t.Errorf("the chapters %q are not those of the best-structured source", titles)
	}
	expect(t, book, true, "aufgesetzt:\n\n1. Legen", "4. Decken", "| Schwachzehrer | Bohnen", "Faustprobe", "Kressetest")
	expect(t, book, false, "Tabelle 7", "Ich kompostiere", "Danke für", "erfunden", "Dieses Kapitel")
	if repeats, _ := text.Repeats(sections(book)); len(repeats) > 0 {
		t.Errorf("%d repetitions", len(repeats))
	}
	for _, item := range book.Checklist {
		if item.Status == guide.Covered && len(item.Publishers) < 2 {
			t.Errorf("only %q back %q", item.Publishers, item.Point)
		}
	}
	if again := newDesk(t).make(); !reflect.DeepEqual(sections(again), sections(book)) {
		t.Error("the same sources gave another guide")
	}
}

const bicycle = `# Fahrradpflege

## Die Kette ölen

Eine trockene Kette verschleißt Ritzel und Kettenblätter. Nach jeder Regenfahrt braucht die Kette frisches Öl auf jedem Glied.

## Bremsen einstellen

Abgefahrene Bremsbeläge verlängern den Bremsweg und zerkratzen die Felge. Der Bremszug wird an der Stellschraube gespannt.

## Reifen flicken

Ein platter Schlauch wird ausgebaut, angeraut und mit einem Flicken beklebt. Das Rad lehnt solange im Garten am Zaun.
`

func TestAgreementOnAnotherSubjectTakesNoRoom(t *testing.T) {
	d := newDesk(t)
	d.write("Beispiel-Umweltamt/rad.md", bicycle)
	d.write("Beispiel-Gartenblog/rad.md", strings.NewReplacer("Eine ", "Jede ", "frisches", "etwas", "wird", "wird nun", " und ", " sowie ").Replace(bicycle))
	book := d.make()
	expect(t, book, false, "Kette", "Brems", "Schlauch")
	expect(t, book, true, "Faustprobe")
}

func TestATopicNamedInPassingGivesNoGuide(t *testing.T) {
	d := newDesk(t)
	d.request.Topic = "Tomaten veredeln"
	if g := librarytest.Make(t, d.lib, d.request); g.Reason.Code != guide.OffTopic {
		t.Errorf("got %+v", g)
	}
}

func TestLongSourcesMustUseEveryWordOfAShortTopic(t *testing.T) {
	d := newDesk(t)
	var diary strings.Builder
	for day := range 900 {
		fmt.Fprintf(&diary, "Am Tag %d wurde der Kompost gewogen, und das Ergebnis steht auf der CD-ROM Nummer %d.\n\n", day, 7*day)
	}
	d.write("tagebuch.md", diary.String())
	for topic, want := range map[string]view.State{
		"Kompost im Garten":            view.Done,
		"Kompost für Astronauten":      view.Done,
		"Kompost im Garten versteuern": view.Failed,
		"Kompost im Garten mit C++":    view.Failed,
		"Die Römer":                    view.Failed,
	} {
		d.request.Topic = topic
		if g := librarytest.Make(t, d.lib, d.request); g.Status != want {
			t.Errorf("%s: %s, want %s", topic, g.Status, want)
		}
	}
}

func TestTheFocusLeavesThingsOut(t *testing.T) {
	d := newDesk(t)
	d.request.Focus = "für Anfänger, ohne Ratten und Winter"
	book := d.make()
	expect(t, book, false, "Ratten", "Winter")
	expect(t, book, true, "Faustprobe")
}

func TestOneNoteWithoutHeadingsIsEnough(t *testing.T) {
	d := newDesk(t)
	d.write("note.txt", "Kompost braucht Luft und Wasser, damit er nicht fault.")
	d.request.Inputs = []guide.Input{{Location: filepath.Join(d.dir, "note.txt"), Primary: true}}
	expect(t, d.make(), true, "Luft und Wasser")
}

func TestPassagesMayKeepTheirLanguage(t *testing.T) {
	d := newDesk(t)
	d.request.Topic, d.request.Lang, d.request.KeepLanguage = "Composting at home", "en", true
	expect(t, d.make(), true, "Faustprobe", "4. Decken")
}

func TestARefreshChangesWhatItsSourcesChanged(t *testing.T) {
	d := newDesk(t)
	first := d.make()
	name := "Beispiel-Gartenfibel/gartenfibel.html"
	page, _ := os.ReadFile(filepath.Join(d.dir, name))
	d.write(name, strings.Replace(string(page), "neun bis zwölf", "zehn bis zwölf", 1))
	second := d.refreshed(first)
	expect(t, second, true, "zehn bis zwölf")
	if changed := slices.DeleteFunc(sections(second), func(s string) bool { return slices.Contains(sections(first), s) }); len(changed) != 1 {
		t.Errorf("changed: %q", changed)
	}

	if err := os.Remove(filepath.Join(d.dir, name)); err != nil {
		t.Fatal(err)
	}
	expect(t, second, false, "Biotonne")
	expect(t, d.refreshed(second), true, "Biotonne") // another source steps in
}

func TestAWantedPointIsQuotedOrWaived(t *testing.T) {
	d := newDesk(t)
	d.request.Focus = "ohne Winter"
	book := d.make()
	if err := d.lib.Revise(book.ID, view.Revision{Want: []string{"Rotte bei Frost", "Mondphasen"}}); err != nil {
		t.Fatal(err)
	}
	book = d.book(book.ID)
	expect(t, book, true, "bei Frost")
	if !slices.ContainsFunc(book.Checklist, func(item guide.ChecklistItem) bool { return item.Point == "Mondphasen" && item.Status == guide.Waived }) {
		t.Error("a point that no source has was not waived")
	}
}

func TestReviewCatchesAChangedQuotation(t *testing.T) {
	const quote = "Bees do not sleep (Ott, 1990) in winter."
	fact := guide.Fact{ID: guide.ID("fact"), Anchors: []guide.Anchor{{Quote: quote}}}
	for claim, objections := range map[string]int{"Bees do not sleep in winter.": 0, "Bees do not sleep in summer.": 1, "In winter bees do not sleep.": 1} {
		draft := writer.Draft{Facts: []guide.Fact{fact}, Text: claim + guide.Marker(fact.ID)}
		if got, _ := builtin.New(guide.Brief{}).Review(t.Context(), []writer.Draft{draft}, 0); len(got[0]) != objections {
			t.Errorf("%q: %v", claim, got)
		}
	}
}
