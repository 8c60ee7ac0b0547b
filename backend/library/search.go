package library

import (
	"context"

	"leitfaden/backend/guide"
	"leitfaden/backend/index"
	"leitfaden/backend/library/view"
	"leitfaden/backend/store"
)

const maxHits, maxRelated = 20, 3

// Search returns the best places in all guides. Any text is a valid query.
func (l *Library) Search(query string) ([]view.Hit, error) {
	return l.find(func(ctx context.Context) ([]index.Hit, error) { return l.index.Search(ctx, query, maxHits) })
}

// Related returns sections of other guides that treat the same thing.
func (l *Library) Related(id, section string) ([]view.Hit, error) {
	return l.find(func(ctx context.Context) ([]index.Hit, error) { return l.index.Related(ctx, id, section, maxRelated) })
}

func (l *Library) find(ask func(context.Context) ([]index.Hit, error)) (hits []view.Hit, err error) {
	ctx, cancel := l.untilClosed(context.Background())
	defer cancel()
	var found []index.Hit
	if err = l.syncIndex(ctx); err == nil {
		found, err = ask(ctx)
	}
	for _, f := range found {
		hit := view.Hit{
			GuideID: f.GuideID, Guide: f.Guide, ChapterID: f.ChapterID, Chapter: f.Chapter,
			SectionID: f.SectionID, Section: f.Section, Snippet: f.Snippet.String(), Marks: f.Marks,
		}
		for _, part := range f.Snippet {
			hit.Parts = append(hit.Parts, view.Fragment{Text: part.Text, Match: part.Match})
		}
		hits = append(hits, hit)
	}
	return view.Filled(hits, err)
}

// syncIndex returns once the index holds all that this process has changed.
func (l *Library) syncIndex(ctx context.Context) error {
	l.syncing.Lock()
	defer l.syncing.Unlock()
	if !l.stale.Swap(false) {
		return nil
	}
	err := l.index.Sync(ctx)
	if err != nil {
		l.stale.Store(true)
	}
	return err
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
