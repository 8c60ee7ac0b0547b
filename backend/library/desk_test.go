package library_test

import (
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"leitfaden/backend/example"
	"leitfaden/backend/fault"
	"leitfaden/backend/library"
	"leitfaden/backend/library/view"
	"leitfaden/backend/testkit/librarytest"
	standin "leitfaden/backend/testkit/model"
)

func TestMain(m *testing.M) {
	goleak.VerifyTestMain(m, goleak.IgnoreCurrent())
}

// desk is a library with the example's documents in a folder that a test may change.
type desk struct {
	*library.Library
	t       testing.TB
	options library.Options
	sample  view.Request

	model *standin.Server
	calls atomic.Int64 // that reached the stand-in
	down  atomic.Bool
}

func newDesk(t testing.TB, configure ...func(*library.Options)) *desk {
	d := &desk{t: t}
	d.setUp(configure...)
	return d
}

func newModelDesk(t testing.TB, configure ...func(*library.Options)) *desk {
	d := &desk{t: t, model: standin.New()}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if d.down.Load() {
			http.Error(w, "down", http.StatusBadGateway)
			return
		}
		if r.Method == http.MethodPost {
			d.calls.Add(1)
		}
		d.model.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	d.setUp(append(configure, variables("LEITFADEN_MODEL_URL", server.URL))...)
	return d
}

func variables(pairs ...string) func(*library.Options) {
	return func(o *library.Options) {
		o.Environment = maps.Clone(o.Environment)
		for i := 0; i < len(pairs); i += 2 {
			o.Environment[pairs[i]] = pairs[i+1]
		}
	}
}

func (d *desk) setUp(configure ...func(*library.Options)) {
	brief := must(example.Install(d.t.TempDir()))(d.t)
	d.sample = view.Request{Topic: brief.Topic, Lang: brief.Lang, NoWeb: true, Inputs: brief.Inputs}
	d.options = librarytest.Options(d.t, configure...)
	d.Library = must(library.Open(d.options))(d.t)
	d.t.Cleanup(func() { d.ok(d.Close()) })
}

// reopen is the next start of the program.
func (d *desk) reopen(configure ...func(*library.Options)) {
	d.t.Helper()
	d.ok(d.Close())
	for _, change := range configure {
		change(&d.options)
	}
	d.Library = must(library.Open(d.options))(d.t)
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func second[T any](_ T, err error) error { return err }

func (d *desk) ok(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *desk) refused(code fault.Code, err error) {
	d.t.Helper()
	if fault.CodeOf(err) != code {
		d.t.Fatalf("got %q (%v), want %q", fault.CodeOf(err), err, code)
	}
}

func (d *desk) start(request view.Request) string {
	d.t.Helper()
	return must(d.Create(request))(d.t).ID
}

// finished makes the sample guide.
func (d *desk) finished() string {
	d.t.Helper()
	return d.ends(d.start(d.sample), view.Done).ID
}

// ends waits for a run and demands its state.
func (d *desk) ends(id string, want view.State) view.Guide {
	d.t.Helper()
	g := must(d.Wait(d.t.Context(), id))(d.t)
	if g.Status != want {
		d.t.Fatalf("the guide is %s (%+v), want %s", g.Status, g.Reason, want)
	}
	return g
}

// becomes waits for what the library does by itself.
func (d *desk) becomes(id string, holds func(view.Guide) bool) view.Guide {
	d.t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		g := must(d.Guide(id))(d.t)
		if holds(g) {
			return g
		}
		if time.Now().After(deadline) {
			d.t.Fatalf("the guide stays at %+v", g)
		}
	}
}

func isDone(g view.Guide) bool { return g.Status == view.Done }

// hold keeps the stand-in from answering a task. reached waits for the first such call.
func (d *desk) hold(task string) (reached, release func()) {
	arrived, released := make(chan struct{}), make(chan struct{})
	arrive, release := sync.OnceFunc(func() { close(arrived) }), sync.OnceFunc(func() { close(released) })
	d.t.Cleanup(release)
	d.model.On(task, func(_ standin.Prompt, own standin.Reply) standin.Reply {
		arrive()
		<-released
		return own
	})
	return func() {
		select {
		case <-arrived:
		case <-time.After(time.Minute):
			d.t.Fatalf("the run never asked for %s", task)
		}
	}, release
}

// text returns the words of a version.
func (d *desk) text(id string, version int) string {
	d.t.Helper()
	var text strings.Builder
	for _, chapter := range must(d.Book(id, version))(d.t).Chapters {
		for _, section := range chapter.Sections {
			text.WriteString(section.Title + "\n" + section.Markdown + "\n")
		}
	}
	return text.String()
}

// whole fails on a null, which the window's types do not allow for.
func whole[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if encoded := string(must(json.Marshal(must(value, err)(t)))(t)); strings.Contains(encoded, `":null`) || encoded == "null" {
			t.Errorf("a null in %.600s", encoded)
		}
		return value
	}
}

func write(t testing.TB, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

const wormBin = `# Kompost aus der Wurmkiste

## Die Wurmkiste auf dem Balkon

Eine Wurmkiste liefert Kompost auch ohne Garten, weil sie auf dem Balkon oder in der Küche Platz findet.
Die Wurmkiste braucht einen Deckel mit Luftlöchern und eine Schale für das Sickerwasser.
Im Winter muss die Wurmkiste an einem frostfreien Ort stehen, sonst erfrieren die Tiere.
Den fertigen Kompost erntet man aus der Wurmkiste nach etwa sechs Monaten.
`
