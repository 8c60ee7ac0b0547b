package library

import (
	"context"

	"leitfaden/backend/index"
	"leitfaden/backend/library/view"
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
