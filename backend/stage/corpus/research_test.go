package corpus_test

import (
	"context"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"leitfaden/backend/engine"
	"leitfaden/backend/extract"
	"leitfaden/backend/fault"
	"leitfaden/backend/fetch"
	"leitfaden/backend/graph"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage"
	"leitfaden/backend/stage/corpus"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
	"leitfaden/backend/testkit/web"
	"leitfaden/backend/websearch"
	"leitfaden/backend/writer"
)

// research runs the real pipeline as far as the sources are concerned: the
// nodes that judge their content do nothing. Each run is a new version.
type research struct {
	*testing.T
	*web.Web
	db      *store.DB
	brief   guide.Brief
	version int

	rounds int      // after the first
	gaps   []string // what the inventory's gate searches for
	serial bool
	lenses []string // all that the writer was given
}

func newResearch(t *testing.T, topic string) *research {
	t.Parallel()
	db, err := store.Open(filepath.Join(t.TempDir(), "library.db"))
	if err != nil {
		t.Fatal(err)
	}
	r := &research{T: t, Web: web.Start(), db: db, brief: guide.Brief{Topic: topic, Lang: "en", Depth: guide.Standard, Writer: guide.ModelWriter}}
	t.Cleanup(func() { r.Close(); _ = db.Close() })
	return r
}

type planner struct {
	writer.Writer
	r *research
}

func (p planner) PlanQueries(_ context.Context, lenses []string) (queries []string, _ error) {
	p.r.lenses = append(p.r.lenses, lenses...)
	for _, lens := range lenses {
		queries = append(queries, p.r.brief.Topic+" "+lens)
	}
	return queries, nil
}

func (planner) ReadPoints(context.Context, writer.Passage) ([]writer.Reading, error) { return nil, nil }

func (r *research) run() {
	r.Helper()
	r.version++
	if status := r.resume(); status.State != engine.Done {
		r.Fatalf("the run is %s: %s", status.State, status.Message)
	}
}

func (r *research) resume() engine.Status {
	client, extractor := fetch.New(r.Proxied()), extract.New(r.TempDir())
	defer client.Close()
	workers := stage.Workers(corpus.Stage{
		Brief: r.brief, Extractor: extractor, Client: client, Searcher: websearch.New(r.Services(false), client),
	}, planner{r: r})
	var known graph.Known
	for name := range workers {
		known.Workers = append(known.Workers, name)
		if !slices.Contains([]string{"plan", "search", "fetch", "extract_points"}, name) {
			workers[name] = r.gatesOnly(name)
		}
	}
	file, err := os.ReadFile("../../../pipeline.yaml")
	if err != nil {
		r.Fatal(err)
	}
	file = regexp.MustCompile(`, skills: \[.*?\]`).ReplaceAll(file, nil)
	if r.serial {
		file = regexp.MustCompile(`max_parallel: \d+`).ReplaceAll(file, []byte("max_parallel: 1"))
	}
	pipeline, err := graph.Parse("pipeline.yaml", file, known)
	if err != nil {
		r.Fatal(err)
	}
	status, err := engine.Run(r.Context(), engine.Config{
		DB: r.db, Space: store.Space{Owner: "guide", Version: r.version}, Previous: r.version - 1, Graph: pipeline, Workers: workers, Start: corpus.Start(),
	})
	if err != nil {
		r.Fatal(err)
	}
	return status
}

func (r *research) gatesOnly(name string) engine.Worker {
	return func(_ context.Context, job *engine.Job) error {
		if name == "gate_corpus" && job.Round < r.rounds {
			job.Send(corpus.Start())
		}
		for _, gap := range r.gaps {
			if name == "gate_inventory" && job.Round == 0 {
				job.Send(corpus.SearchFor(gap))
			}
		}
		return nil
	}
}

func (r *research) records() store.Reader {
	return r.db.Reader(store.Space{Owner: "guide", Version: r.version})
}

func (r *research) source(location string) guide.Document {
	return record.Document(r.records(), guide.ID(location))
}

func (r *research) locations() (all []string) {
	for _, document := range record.Corpus(r.records()) {
		all = append(all, document.Location)
	}
	return all
}

func (r *research) expectSources(want ...string) {
	r.Helper()
	if got := r.locations(); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		r.Errorf("sources:\n%s\nwant:\n%s\nfindings: %v", strings.Join(got, "\n"), strings.Join(want, "\n"), record.Findings.All(r.records()))
	}
}

func (r *research) expectFinding(subject string, kind fault.Code) {
	r.Helper()
	findings := record.Findings.All(r.records())
	if !slices.ContainsFunc(findings, func(f guide.Finding) bool { return f.Subject == subject && f.Kind == kind }) {
		r.Errorf("no finding %q on %s among %v", kind, subject, findings)
	}
}

func (r *research) expectNeverSent(words ...string) {
	r.Helper()
	for _, request := range r.Requests("") {
		for _, word := range words {
			if strings.Contains(request.Text(), word) {
				r.Errorf("%q was sent in %s %s", word, request.URL, request.Body)
			}
		}
	}
}

// Themes for made-up texts. The first word is in every sentence.
const (
	toy     = "kite wind line sail spar tail bridle gust reel launch fabric altitude"
	bird    = "kite raptor nest prey wing talon feather egg carrion soar species habitat"
	cooking = "soup onion broth pot salt simmer ladle carrot stove pepper bowl flavour"
)

// prose returns sentences on a theme that differ with the seed.
func prose(theme, seed string) string {
	hash := fnv.New64()
	_, _ = hash.Write([]byte(seed))
	random, words := rand.New(rand.NewPCG(hash.Sum64(), 1)), strings.Fields(theme)
	pick := func() string { return words[1+random.IntN(len(words)-1)] }
	var text strings.Builder
	for range 12 {
		fmt.Fprintf(&text, "The %s of a %s has to match the %s, and this is why its %s depends on the %s and the %s. ", pick(), words[0], pick(), pick(), pick(), pick())
	}
	return text.String()
}

func paragraph(theme, seed string) string { return "<p>" + prose(theme, seed) + "</p>" }

// page publishes a page on a theme, with links to the further addresses, and returns its address.
func (r *research) page(address, theme string, links ...string) string {
	var menu strings.Builder
	for _, link := range links {
		fmt.Fprintf(&menu, `<a href="%s">more</a> `, link)
	}
	r.Publish(web.Page{URL: address, Body: web.HTML("Notes", paragraph(theme, address)+"<nav>"+menu.String()+"</nav>")})
	return address
}

// article writes an English article on a theme, and returns its address.
func (r *research) article(article web.Article, theme string) string {
	article.Lang, article.HTML = "en", article.HTML+paragraph(theme, article.Title)
	r.Write(article)
	address, _ := fetch.Parse(websearch.New(r.Services(false), nil).Address(websearch.Article{Lang: "en", Title: article.Title}))
	return address.String()
}

func (r *research) file(path, content string) string {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		r.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		r.Fatal(err)
	}
	return path
}

func (r *research) give(locations ...string) {
	for _, location := range locations {
		r.brief.Inputs = append(r.brief.Inputs, guide.Input{Location: location, Primary: true})
	}
}
