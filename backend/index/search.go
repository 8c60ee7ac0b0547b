package index

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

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

const (
	keyWords = 12
	// The share of a section's score for its own key words that makes another related.
	relatedShare = 0.35
)

// Related returns sections of other guides that treat the same thing as a section.
func (x *Index) Related(ctx context.Context, guide, section string, limit int) (hits []Hit, err error) {
	err = x.read(ctx, func(view bleve.IndexReader) error {
		p := &postings{ctx: ctx, view: view}
		hits = []Hit{}
		var own []uint64
		p.each(fieldTags, sectionTag(guide, section), func(entry uint64) { own = append(own, entry) })
		if len(own) != 1 {
			return p.err
		}
		e, err := loadEntry(view, own[0])
		if err != nil {
			return err
		}
		pl := p.gist(e)
		scores := p.newTally()
		p.score(pl, scores)
		enough := relatedShare * scores.of(own[0])
		for _, tag := range []string{guideTag(guide), tagOverview} {
			p.each(fieldTags, tag, func(entry uint64) { scores.scale(entry, 0) })
		}
		related := slices.DeleteFunc(scores.best(limit, 0), func(entry uint64) bool { return scores.of(entry) < enough })
		hits = p.hits(related, []plan{pl})
		return p.err
	})
	return hits, err
}

// gist returns the words that tell most about an entry.
func (p *postings) gist(e entry) plan {
	pl := plan{lang: e.Lang, entries: p.count(fieldTags, string(e.Lang)), weight: 1}
	worth := map[string]float64{}
	for _, w := range wordsOf(e.Section + "\n" + e.Section + "\n" + e.Text) {
		if len(w.spelled) > 2 && !e.Lang.isStopWord(w.spelled) {
			worth[e.Lang.term(w)]++
		}
	}
	for stem, times := range worth {
		if holders := p.count(e.Lang.field(fieldText), stem); holders > 1 {
			worth[stem] = math.Sqrt(times) * rarity(holders, pl.entries)
		} else {
			worth[stem] = math.Sqrt(times) * rarity(pl.entries/8, pl.entries) // it can tell of no other
		}
	}
	stems := slices.SortedFunc(maps.Keys(worth), func(a, b string) int { return cmp.Or(cmp.Compare(worth[b], worth[a]), cmp.Compare(a, b)) })
	for _, stem := range stems[:min(len(stems), keyWords)] {
		pl.add(wish{stem: stem, weight: 1})
	}
	return pl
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
