//go:build bench

// Stock fills a library for the window's benchmark: 200 guides of made-up
// text. It prints what the benchmark needs as JSON.
package main

import (
	"encoding/json"
	"errors"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/blevesearch/bleve/v2"
	"github.com/blevesearch/bleve/v2/analysis/lang/de"

	"leitfaden/backend/guide"
	"leitfaden/backend/library"
	"leitfaden/backend/library/view"
)

const guides = 200

type stock struct {
	Short, Long view.Guide
	Sections    int
	Manual      string // a source, for a run that is watched
	Queries     []string
	// What each query takes within Go: from the library, and from a plain bleve index of the same sections.
	OwnMillis, BareMillis []float64
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage, from the project's root: stock EMPTY-FOLDER")
	}
	made, err := fill(os.Args[1])
	if err = errors.Join(err, json.NewEncoder(os.Stdout).Encode(made)); err != nil {
		log.Fatal(err)
	}
}

func fill(folder string) (made stock, err error) {
	pipeline, err := os.ReadFile("pipeline.yaml")
	if err != nil {
		return made, err
	}
	lib, err := library.Open(library.Options{Home: filepath.Join(folder, "data"), Pipeline: pipeline})
	if err != nil {
		return made, err
	}
	defer func() { err = errors.Join(err, lib.Close()) }()
	mapping := bleve.NewIndexMapping()
	mapping.DefaultAnalyzer = de.AnalyzerName
	bare, err := bleve.New(filepath.Join(folder, "bare"), mapping)
	if err != nil {
		return made, err
	}
	defer func() { err = errors.Join(err, bare.Close()) }()

	text := newProse()
	made.Manual, made.Queries = filepath.Join(folder, "manual.md"), text.queries()
	for n := range guides {
		size, latest := 100, &made.Short
		if n == 0 {
			size, latest = 1000, &made.Long
		}
		if *latest, err = add(lib, bare, text.book(size)); err != nil {
			return made, err
		}
	}
	for _, query := range made.Queries {
		own, ownErr := bestOfFive(func() ([]view.Hit, error) { return lib.Search(query) })
		plain, bareErr := bestOfFive(func() (*bleve.SearchResult, error) { return searchBare(bare, query) })
		if err := errors.Join(ownErr, bareErr); err != nil {
			return made, err
		}
		made.OwnMillis, made.BareMillis = append(made.OwnMillis, own), append(made.BareMillis, plain)
	}
	sections, err := bare.DocCount()
	made.Sections = int(sections)
	return made, errors.Join(err, os.WriteFile(made.Manual, text.manual(), 0o600))
}

func add(lib *library.Library, bare bleve.Index, book guide.Book) (view.Guide, error) {
	if err := lib.Stock(book); err != nil {
		return view.Guide{}, err
	}
	g, err := lib.Guide(book.ID)
	batch := bare.NewBatch()
	for _, chapter := range book.Chapters {
		for _, section := range chapter.Sections {
			err = errors.Join(err, batch.Index(g.ID+section.ID, map[string]string{"text": section.Title + "\n" + section.Markdown}))
		}
	}
	return g, errors.Join(err, bare.Batch(batch))
}

func searchBare(bare bleve.Index, typed string) (*bleve.SearchResult, error) {
	query := bleve.NewMatchQuery(typed)
	query.SetField("text")
	request := bleve.NewSearchRequestOptions(query, 20, 0, false)
	request.Highlight = bleve.NewHighlight()
	return bare.Search(request)
}

func bestOfFive[T any](work func() (T, error)) (millis float64, err error) {
	best := time.Hour
	for range 5 {
		started := time.Now()
		if _, err := work(); err != nil {
			return 0, err
		}
		best = min(best, time.Since(started))
	}
	return best.Seconds() * 1000, nil
}
