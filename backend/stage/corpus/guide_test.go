package corpus_test

import (
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"leitfaden/backend/example"
	"leitfaden/backend/guide"
	"leitfaden/backend/library"
	"leitfaden/backend/library/view"
	"leitfaden/backend/stage/corpus"
	"leitfaden/backend/testkit/librarytest"
	standin "leitfaden/backend/testkit/model"
	"leitfaden/backend/testkit/web"
)

// world is a whole library before a web that holds the example's documents.
// Its Wikipedia has a copy of one of them, and links to all sites.
type world struct {
	*testing.T
	*web.Web
	lib     *library.Library
	model   *standin.Server
	request view.Request
}

func newWorld(t *testing.T, writer string, keys bool, timeout time.Duration) *world {
	t.Parallel()
	folder := t.TempDir()
	brief, err := example.Install(folder)
	if err != nil {
		t.Fatal(err)
	}
	w := &world{T: t, Web: web.Start(), model: standin.New(), request: view.Request{Topic: brief.Topic, Lang: brief.Lang}}
	t.Cleanup(w.Close)
	pages, _ := filepath.Glob(filepath.Join(folder, "*", "*.html"))
	w.must(os.Mkdir(filepath.Join(folder, "wikipedia"), 0o700))
	w.must(os.Link(pages[0], filepath.Join(folder, "wikipedia", brief.Topic+".html")))
	w.must(w.Load(folder, brief.Lang))
	w.lib = librarytest.Open(t, func(o *library.Options) {
		o.Fetch, o.Environment = w.Proxied(), w.Env(keys)
		o.Fetch.Timeout = timeout
		if writer == guide.ModelWriter {
			server := httptest.NewServer(w.model)
			t.Cleanup(server.Close)
			o.Environment["LEITFADEN_MODEL_URL"] = server.URL
		}
	})
	return w
}

func (w *world) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

// finish makes a guide, and returns its id and the publishers that it quotes.
func (w *world) finish() (book guide.Book, id string, publishers []string) {
	w.Helper()
	made := librarytest.Make(w.T, w.lib, w.request)
	if made.Status != view.Done {
		w.Fatalf("the guide is %s: %s", made.Status, made.Reason.Message)
	}
	book, err := w.lib.Book(made.ID, 0)
	w.must(err)
	for _, chapter := range book.Chapters {
		for _, section := range chapter.Sections {
			for _, citation := range section.Citations {
				publishers = append(publishers, book.Sources[citation.Source-1].Publisher)
			}
		}
	}
	return book, made.ID, slices.Compact(slices.Sorted(slices.Values(publishers)))
}

func (w *world) lost(id, service string) bool {
	for _, node := range []string{"plan", "search"} {
		panel, err := w.lib.Panel(id, node)
		w.must(err)
		if slices.ContainsFunc(panel.Findings, func(f guide.Finding) bool { return strings.EqualFold(f.Subject+".invalid", service) }) {
			return true
		}
	}
	return false
}

var writers = []string{guide.BuiltinWriter, guide.ModelWriter}

func TestATopicAloneBecomesAGuide(t *testing.T) {
	for _, writer := range writers {
		t.Run(writer, func(t *testing.T) {
			w := newWorld(t, writer, false, 0)
			book, _, publishers := w.finish()
			if book.Writer != writer || len(book.Sources) < 4 || len(publishers) < 2 {
				t.Errorf("%s wrote from %v, and quoted %v", book.Writer, book.Sources, publishers)
			}
		})
	}
}

func TestAGuideSurvivesEveryKnownFailureOfAService(t *testing.T) {
	services := []string{web.Wikipedia, web.Tavily, web.Brave, web.SearXNG, web.DuckDuckGo}
	for _, writer := range writers {
		for i, service := range services {
			for name, failure := range web.Failures(service) {
				t.Run(writer+" "+service+" "+name, func(t *testing.T) {
					w := newWorld(t, writer, true, map[string]time.Duration{"hang": 600 * time.Millisecond}[name])
					// The chain reaches an engine only past those before it.
					for _, earlier := range services[min(i, 1):i] {
						w.Break(earlier, web.Drop)
					}
					w.Break(service, failure)
					if _, id, publishers := w.finish(); !w.lost(id, service) || len(publishers) == 0 {
						t.Errorf("the loss is a finding: %v; quoted %v", w.lost(id, service), publishers)
					}
				})
			}
		}
	}
}

func TestAGuideFromWikipediaAloneSaysSo(t *testing.T) {
	for _, writer := range writers {
		t.Run(writer, func(t *testing.T) {
			w := newWorld(t, writer, false, 0)
			w.Isolate(web.Wikipedia)
			if book, _, _ := w.finish(); !slices.Contains(book.Notes, guide.Note{Kind: guide.NoteSinglePublisher, Detail: "wikipedia.org"}) {
				t.Errorf("notes: %v", book.Notes)
			}
		})
	}
}

func TestWithNoServiceTheUserIsShownTheWayOut(t *testing.T) {
	w := newWorld(t, guide.ModelWriter, true, 0)
	w.Isolate("none.invalid")
	refused := librarytest.Make(t, w.lib, w.request)
	w.SetOffline(true)
	offline := librarytest.Make(t, w.lib, w.request)
	if refused.Reason.Code != corpus.NoSearch || offline.Reason.Code != corpus.Offline {
		t.Errorf("reasons: %v and %v", refused.Reason, offline.Reason)
	}
	for _, made := range []view.Guide{refused, offline} {
		if !slices.Contains(made.Reason.Ways, view.AddSource) || !slices.Contains(made.Reason.Ways, view.TryExample) || made.Spent.Calls > 0 {
			t.Errorf("ways %v after %d calls", made.Reason.Ways, made.Spent.Calls)
		}
	}
}

func (w *world) readings() int { return len(w.model.Prompts("point-extraction")) }

func TestKnowledgeCarriesOverToANarrowerTopic(t *testing.T) {
	w := newWorld(t, guide.ModelWriter, false, 0)
	topic := w.request.Topic
	w.request.Topic = strings.Fields(topic)[0]
	first, firstID, _ := w.finish()
	readings, requests := w.readings(), len(w.Requests(""))

	w.request.Topic = topic
	second, secondID, _ := w.finish()
	for _, source := range second.Sources {
		if !slices.ContainsFunc(first.Sources, func(s guide.Source) bool { return s.Date.Equal(source.Date) && s.Publisher == source.Publisher }) {
			t.Errorf("%s was not taken over", source.Location)
		}
	}
	for _, request := range w.Requests("")[requests:] {
		if request.Host != web.DuckDuckGo && !strings.HasSuffix(request.Host, web.Wikipedia) {
			t.Errorf("asked again for %s", request.URL)
		}
	}

	// The second guide owes the first nothing once it is made.
	w.must(w.lib.Delete(firstID))
	w.SetOffline(true)
	w.must(w.lib.Refresh(secondID))
	refreshed, err := w.lib.Wait(t.Context(), secondID)
	if err != nil || refreshed.Published != 2 || readings == 0 || w.readings() != readings {
		t.Errorf("%d passages were read, then %d more; the refresh is %+v (%v)", readings, w.readings()-readings, refreshed.Reason, err)
	}
}

func TestAWiderTopicReadsStoredPagesAfresh(t *testing.T) {
	w := newWorld(t, guide.ModelWriter, false, 0)
	first, _, _ := w.finish()
	readings := w.readings()
	w.SetOffline(true)
	w.request.Topic = strings.Fields(w.request.Topic)[0]
	if second, _, _ := w.finish(); len(second.Sources) < 2 || w.readings() == readings {
		t.Errorf("%d of %d sources, %d new readings", len(second.Sources), len(first.Sources), w.readings()-readings)
	}
}

func TestOwnMaterialNeverCarriesOver(t *testing.T) {
	w := newWorld(t, guide.BuiltinWriter, false, 0)
	brief, err := example.Install(t.TempDir())
	w.must(err)
	const intranet = "http://wiki.local/notes"
	notes, _ := filepath.Glob(filepath.Join(brief.Inputs[0].Location, "*", "*.md"))
	page, err := os.ReadFile(notes[0])
	w.must(err)
	w.must(os.Remove(notes[0]))
	w.Publish(web.Page{URL: intranet, Body: page, Unlisted: true})
	w.Isolate("wiki.local")
	w.request.Inputs = []guide.Input{brief.Inputs[0], {Location: intranet, Primary: true}}
	w.finish()

	w.request.Inputs = nil
	if made := librarytest.Make(t, w.lib, w.request); made.Reason.Code != corpus.NoSearch {
		t.Errorf("the second guide is %s: %v", made.Status, made.Reason)
	}
}
