package stage_test

import (
	"context"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"leitfaden/backend/engine"
	"leitfaden/backend/extract"
	"leitfaden/backend/fault"
	"leitfaden/backend/fetch"
	"leitfaden/backend/graph"
	"leitfaden/backend/guide"
	"leitfaden/backend/skill"
	"leitfaden/backend/stage"
	"leitfaden/backend/stage/corpus"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
	"leitfaden/backend/testkit/web"
	"leitfaden/backend/websearch"
	"leitfaden/backend/writer"
	"leitfaden/skills"
)

const topic = "Kites"

// Two publishers who agree on three points, in different words.
const (
	club = `# Kites at the club

## Wind

Kites fly best in a steady breeze of about 15 kilometres an hour.

## Lines

A braided line does not twist and is kind to bare hands.

## Safety

Nobody should launch near power cables or during a thunderstorm.
`
	shop = `# Kites from the shop

## Wind

Gusty weather makes the sail dive without any warning.

## Lines

Wind the cord onto a reel so that it stays free of knots.

## Safety

Keep well away from roads, because drivers are easily startled.
`
)

// workshop runs the real pipeline on a real store, with files and a stand-in web.
type workshop struct {
	*testing.T
	brief   guide.Brief
	dir     string
	db      *store.DB
	web     *web.Web
	version int
	status  engine.Status
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newWorkshop(t *testing.T, sources ...string) *workshop {
	t.Parallel()
	s := &workshop{T: t, dir: t.TempDir(), web: web.Start(), version: 1}
	t.Cleanup(s.web.Close)
	s.brief = guide.Brief{Topic: topic, Lang: "en", Depth: guide.Standard, Writer: guide.ModelWriter, NoWeb: true, Inputs: []guide.Input{{Location: s.dir}}}
	for i, source := range sources {
		s.save(i, source)
	}
	var err error
	s.db, err = store.Open(filepath.Join(t.TempDir(), "library.db"))
	must(t, err)
	t.Cleanup(func() { must(t, s.db.Close()) })
	return s
}

func (s *workshop) save(publisher int, source string) {
	must(s.T, os.WriteFile(filepath.Join(s.dir, string(rune('a'+publisher))+".md"), []byte(source), 0o600))
}

func (s *workshop) space() store.Space      { return store.Space{Owner: "guide", Version: s.version} }
func (s *workshop) records() *store.Records { return s.db.Reader(s.space()) }

// run starts or resumes the present version.
func (s *workshop) run(ctx context.Context, w writer.Writer) {
	s.Helper()
	config := s.web.Proxied()
	config.RetryBase = time.Millisecond
	client := fetch.New(config)
	workers := stage.Workers(corpus.Stage{Brief: s.brief, Extractor: extract.New(""), Client: client, Searcher: websearch.New(s.web.Services(false), client)}, w)
	set, err := skill.Load(skills.FS)
	must(s.T, err)
	names, _ := each(set.List(), func(k skill.Skill) string { return k.Name })
	definition, err := os.ReadFile("../../pipeline.yaml")
	must(s.T, err)
	pipeline, err := graph.Parse("pipeline.yaml", definition, graph.Known{Workers: slices.Collect(maps.Keys(workers)), Skills: names})
	must(s.T, err)
	s.status, err = engine.Run(ctx, engine.Config{DB: s.db, Space: s.space(), Previous: s.version - 1, Graph: pipeline, Workers: workers, Start: corpus.Start()})
	must(s.T, err)
	must(s.T, engine.Verify(s.records()))
}

// finish runs to the end and returns the book.
func (s *workshop) finish(w writer.Writer) guide.Book {
	s.Helper()
	if s.run(s.Context(), w); s.status.State != engine.Done {
		s.Fatalf("the run is %s: %s", s.status.State, s.status.Message)
	}
	return record.Book.Get(s.records())
}

// halt runs until the run ends without a guide.
func (s *workshop) halt(w writer.Writer, state engine.State, code fault.Code) {
	s.Helper()
	if s.run(s.Context(), w); s.status.State != state || s.status.Code != code || record.Book.IsSet(s.records()) {
		s.Fatalf("the run is %s (%s: %s), want %s (%s) and no guide", s.status.State, s.status.Code, s.status.Message, state, code)
	}
}

func (s *workshop) findings(kind fault.Code) []guide.Finding {
	return slices.DeleteFunc(record.Findings.All(s.records()), func(f guide.Finding) bool { return f.Kind != kind })
}

func (s *workshop) wantFinding(kind fault.Code, state guide.FindingState) {
	s.Helper()
	if !slices.ContainsFunc(s.findings(kind), func(f guide.Finding) bool { return f.State == state }) {
		s.Errorf("no finding of kind %s is %s: %+v", kind, state, record.Findings.All(s.records()))
	}
}

func (s *workshop) wantTaken(gate, node string, times int) {
	s.Helper()
	if got := s.status.Gates[gate].Taken[node]; got != times {
		s.Errorf("%s went back to %s %d times, want %d", gate, node, got, times)
	}
}

func (s *workshop) update(change func(*store.Records) error) {
	must(s.T, s.db.Update(s.space(), change))
}

func sectionsOf(book guide.Book) map[string]guide.BookSection {
	sections := map[string]guide.BookSection{}
	for _, chapter := range book.Chapters {
		for _, section := range chapter.Sections {
			sections[section.Title] = section
		}
	}
	return sections
}

func statusOf(book guide.Book, point string) guide.PointStatus {
	for _, item := range book.Checklist {
		if item.Point == point {
			return item.Status
		}
	}
	return ""
}

func chaptersOf(book guide.Book) string {
	data, _ := json.Marshal(book.Chapters)
	return string(data)
}

func holds(book guide.Book, phrase string) bool { return strings.Contains(chaptersOf(book), phrase) }
