package index

import (
	"context"

	bleve "github.com/blevesearch/bleve_index_api"
)

// Hit is a place that was found.
type Hit struct {
	Place
	Snippet Snippet  `json:"snippet"`
	Marks   []string `json:"marks"` // the words that matched, as the section spells them
}

// Search returns the best places for a query, which may be any text. Words in
// quotation marks must stand in a row; the last word may be unfinished.
func (x *Index) Search(ctx context.Context, query string, limit int) (hits []Hit, err error) {
	err = x.read(ctx, func(view bleve.IndexReader) error {
		p := &postings{ctx: ctx, view: view}
		plans := p.plans(query)
		scores := p.newTally()
		for _, pl := range plans {
			p.score(pl, scores)
		}
		p.each(fieldTags, tagOverview, func(entry uint64) { scores.scale(entry, overviewShare) })
		hits = p.hits(scores.best(limit, weakestShare), plans)
		return p.err
	})
	return hits, err
}

func (p *postings) hits(entries []uint64, plans []plan) []Hit {
	hits := []Hit{}
	for _, number := range entries {
		e, err := loadEntry(p.view, number)
		if !p.ok(err) {
			break
		}
		for _, pl := range plans {
			if pl.lang == e.Lang {
				hits = append(hits, pl.hit(e))
			}
		}
	}
	return hits
}
