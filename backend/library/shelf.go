package library

import (
	"leitfaden/backend/guide"
	"leitfaden/backend/index"
	"leitfaden/backend/stage/corpus"
	"leitfaden/backend/store"
)

// shelfFor returns what the other finished guides offer to a guide's run.
func (l *Library) shelfFor(id string, task commission) (corpus.Shelf, error) {
	s := l.settings.InForce()
	shelf := corpus.Shelf{Model: guide.ID(s.ModelURL, s.Model, task.Recipes)}
	entries, err := l.entries()
	for _, e := range entries {
		if e.ID != id && e.Published > 0 {
			shelf.Guides = append(shelf.Guides, l.db.Reader(e.space(e.Published)))
		}
	}
	return shelf, err
}

// shelf is the library as the index sees it.
type shelf struct{ library *Library }

func (s shelf) Editions() (map[string]index.Edition, error) {
	records, editions := s.library.db.Reader(store.Space{}), map[string]index.Edition{}
	for id, e := range spines.Map(records) {
		if e.Published > 0 {
			editions[id] = index.Edition{Version: e.Published, Title: e.Title}
		}
	}
	return editions, records.Err()
}

// spines reads the catalog for two fields alone, which is several times as fast.
var spines = store.NewTable[struct {
	Title     string
	Published int
}]("catalog")

func (s shelf) Book(id string) (guide.Book, error) { return s.library.Book(id, 0) }
