package library

import (
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/corpus"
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
