package index_test

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"leitfaden/backend/guide"
	"leitfaden/backend/index"
)

type shelf struct {
	lock  sync.Mutex
	books map[string]guide.Book
	reads int
}

func shelfOf(books ...guide.Book) *shelf {
	s := &shelf{books: map[string]guide.Book{}}
	for _, book := range books {
		s.put(book)
	}
	return s
}

func (s *shelf) put(book guide.Book) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.books[book.ID] = book
}

func (s *shelf) Editions() (map[string]index.Edition, error) {
	s.lock.Lock()
	defer s.lock.Unlock()
	editions := map[string]index.Edition{}
	for id, book := range s.books {
		editions[id] = index.Edition{Version: book.Version, Title: book.Title}
	}
	return editions, nil
}

func (s *shelf) Book(id string) (guide.Book, error) {
	s.lock.Lock()
	defer s.lock.Unlock()
	s.reads++
	return s.books[id], nil
}

// bookOf makes a book of one chapter from sections written as "Title: text".
func bookOf(id, lang string, sections ...string) guide.Book {
	chapter := guide.BookChapter{ID: "c", Title: "Kapitel"}
	for _, section := range sections {
		title, markdown, _ := strings.Cut(section, ": ")
		chapter.Sections = append(chapter.Sections, guide.BookSection{ID: title, Title: title, Markdown: markdown})
	}
	return guide.Book{ID: id, Version: 1, Title: id, Lang: lang, Chapters: []guide.BookChapter{chapter}}
}

func library() *shelf {
	tools := bookOf("tools", "de",
		"Aufruf: Mit `apt-get install <name>` wird Software eingespielt.",
		"Ablage: Die Einstellungen stehen in `/etc/apt/sources.list` und anderswo.",
		"Umweg: Wer apt mag, nimmt get und etc gern dazu.",
		"Ordnung: Die Paketverwaltung kennt die Größe jeder Datei.",
		"Werk: Ein Motorsteuerungsgerät regelt die Zündung.",
		"Lenkung: Die Steuerung folgt dem Rad am Motor.",
		"Objekte: C++ kennt Vorlagen.",
		"Kurz: Das l von ls.",
		"Liste: Nach `ls -l` steht dort alles, was man über einen Ordner wissen will.",
		"Zeiger: C kennt Adressen.",
		"Plattform: C# kennt Eigenschaften.",
		"Lang: "+strings.Repeat("Das füllt nur die Zeilen. ", 30)+"Hier liegt die Nadel im Heu. "+strings.Repeat("Und weiter geht es. ", 30),
	)
	tools.Chapters[0].Intro = "Dieser Überblick nennt die Steuerung."
	return shelfOf(tools,
		bookOf("sailing", "en",
			"Knots: A bowline forms a fixed loop at the end of a rope.",
			"Loops: The end of a loop is fixed, or men die as in a war.",
			"Tides: The moon causes rising and falling water, to be or not to be."),
		bookOf("climbing", "en",
			"Tying in: Climbers use a bowline, since its fixed loop at the end of the rope is the safest of knots.",
			"Chalk: Chalk dries the hands and keeps water off the end of a finger."),
	)
}

func open(t testing.TB, dir string, s index.Shelf) *index.Index {
	x := index.New(dir, s)
	t.Cleanup(func() {
		if err := x.Close(); err != nil {
			t.Error(err)
		}
	})
	return x
}

func search(t testing.TB, x *index.Index, query string) []index.Hit {
	t.Helper()
	hits, err := x.Search(t.Context(), query, 20)
	if err != nil {
		t.Fatal(err)
	}
	return hits
}

func sections(hits []index.Hit) string {
	var titles []string
	for _, hit := range hits {
		titles = append(titles, hit.Section)
	}
	return strings.Join(titles, ", ")
}

func marked(snippet index.Snippet) string {
	var out strings.Builder
	for _, part := range snippet {
		if part.Match {
			part.Text = "[" + part.Text + "]"
		}
		out.WriteString(part.Text)
	}
	return out.String()
}

func TestBestHit(t *testing.T) {
	x := open(t, t.TempDir(), library())
	for query, want := range map[string]string{
		"apt-get":                   "[apt-get] install <name>",
		"/etc/apt":                  "/[etc/apt]/sources",
		"sources.list":              "[sources.list]",
		"C++":                       "[C++]",
		"c#":                        "[C#]",
		"C ":                        "[C] kennt",
		"Paket":                     "[Paketverwaltung]",
		"Pakete ":                   "[Paketverwaltung]",
		"Verwaltung":                "[Paketverwaltung]",
		"Pa":                        "[Paketverwaltung]",
		"Paketverwaltun":            "[Paketverwaltung]",
		"Paketverwlatung":           "[Paketverwaltung]",
		"Pakketverwaltunk":          "[Paketverwaltung]",
		"Dateigröße":                "[Größe] jeder [Datei]",
		"groesse":                   "[Größe]",
		"GROSSE":                    "[Größe]",
		"Zu\u0308ndung":             "[Zündung]",
		"Wo stehen Einstellungen?":  "[Einstellungen] [stehen]",
		"what caused the rise":      "[causes] [rising]",
		"loo":                       "The end of a [loop]",
		"risin":                     "[rising]",
		"bowlin rope":               "[bowline]",
		"men war":                   "[men] die as in a [war]",
		"war":                       "[war]",
		`"fixed loop" climbers`:     "[fixed loop]",
		`"to be or not"`:            "[to be or not]",
		"Nadel":                     "… Hier liegt die [Nadel] im Heu.",
		`+moon^2 AND (title:"tides`: "[moon]",
	} {
		if hits := search(t, x, query); len(hits) == 0 || !strings.Contains(marked(hits[0].Snippet), want) {
			t.Errorf("%q: want %q, got %+v", query, want, hits)
		}
	}
}

func TestOrderOfHits(t *testing.T) {
	x := open(t, t.TempDir(), library())
	for query, want := range map[string]string{
		"Steuerung":           "Lenkung, Kapitel, Werk",
		"loops":               "Loops, Knots, Tying in",
		`„fixed loop“`:        "Knots, Tying in",
		`"loop fixed"`:        "",
		"sailing bowline":     "Knots, Tying in",
		"Wo ist die Zündung?": "Werk",
		"ls -l":               "Liste, Kurz",
		"zzzzzzzz":            "",
		" ?* ":                "",
	} {
		if got := sections(search(t, x, query)); got != want {
			t.Errorf("%q: got %q, want %q", query, got, want)
		}
	}
	hit := search(t, x, "tide moon")[0]
	if hit.Place != (index.Place{GuideID: "sailing", Guide: "sailing", ChapterID: "c", Chapter: "Kapitel", SectionID: "Tides", Section: "Tides"}) ||
		!slices.Equal(hit.Marks, []string{"moon", "Tides"}) {
		t.Errorf("%+v", hit)
	}
}

func TestAnyTextIsAQuery(t *testing.T) {
	x := open(t, t.TempDir(), library())
	search(t, x, strings.Repeat("kennt wörterbuchlos ", 100_000))
	piece := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{`"`, " ", "kennt", "die", "loop", "-", "++", "#", "\xff", "\u0308", "Grö"}))
	rapid.Check(t, func(r *rapid.T) {
		for _, hit := range search(t, x, strings.Join(rapid.SliceOf(piece).Draw(r, "query"), "")) {
			if snippet := hit.Snippet.String(); !utf8.ValidString(snippet) || snippet == "" {
				r.Fatalf("%+v", hit)
			}
		}
	})
}

func TestRelatedSectionsAreInOtherGuides(t *testing.T) {
	x := open(t, t.TempDir(), library())
	for section, want := range map[string]string{"Knots": "Tying in", "Tides": "", "Gone": ""} {
		if hits, err := x.Related(t.Context(), "sailing", section, 5); err != nil || sections(hits) != want {
			t.Errorf("%s: got %q, %v", section, sections(hits), err)
		}
	}
}

func FuzzAnyTextIsIndexedAndFound(f *testing.F) {
	f.Add("Größe von C++ und C#: `ls --all`, /usr/bin", `"c++ und" groes`)
	s := shelfOf()
	x, version := open(f, f.TempDir(), s), 0
	f.Fuzz(func(t *testing.T, markdown, query string) {
		version++
		book := bookOf("a", []string{"de", "en"}[len(markdown)%2], "Title: "+markdown)
		book.Version = version
		s.put(book)
		must(t, x.Sync(t.Context()))
		for _, hit := range append(search(t, x, query), search(t, x, markdown)...) {
			if !utf8.ValidString(hit.Snippet.String()) {
				t.Fatalf("%+v", hit)
			}
		}
	})
}
