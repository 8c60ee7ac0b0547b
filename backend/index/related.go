package index

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	bleve "github.com/blevesearch/bleve_index_api"
)

const (
	keyWords      = 12   // of a section, by which others are nominated
	nominees      = 12   // that are compared with it word by word
	leastLikeness = 0.25 // as a cosine
)

// Related returns sections of other guides that treat the same thing as a section.
func (x *Index) Related(ctx context.Context, guide, section string, limit int) (hits []Hit, err error) {
	err = x.read(ctx, func(view bleve.IndexReader) error {
		p := &postings{ctx: ctx, view: view}
		hits = []Hit{}
		p.each(fieldTags, sectionTag(guide, section), func(number uint64) {
			if e, err := loadEntry(view, number); p.ok(err) {
				hits = p.related(e, limit)
			}
		})
		return p.err
	})
	return hits, err
}

func (p *postings) related(e entry, limit int) []Hit {
	pl := plan{lang: e.Lang, entries: p.count(fieldTags, string(e.Lang)), weight: 1}
	rarities := map[string]float64{}
	own := p.profile(e, pl.entries, rarities)
	stems := slices.SortedFunc(maps.Keys(own), func(a, b string) int { return cmp.Or(cmp.Compare(own[b], own[a]), cmp.Compare(a, b)) })
	for _, stem := range stems[:min(len(stems), keyWords)] {
		pl.add(wish{stem: stem, weight: own[stem]})
	}
	scores, likeness := p.newTally(), p.newTally()
	p.score(pl, scores)
	for _, tag := range []string{guideTag(e.GuideID), tagOverview} {
		p.each(fieldTags, tag, func(number uint64) { scores.scale(number, 0) })
	}
	for _, number := range scores.best(nominees, 0) {
		other, err := loadEntry(p.view, number)
		if !p.ok(err) {
			break
		}
		cosine := 0.0
		for stem, worth := range p.profile(other, pl.entries, rarities) {
			cosine += worth * own[stem]
		}
		if cosine >= leastLikeness {
			likeness.add(number, cosine)
		}
	}
	return p.hits(likeness.best(limit, 0), []plan{pl})
}

// profile weighs an entry's stems by how much they tell, as a vector of length 1.
func (p *postings) profile(e entry, entries int, rarities map[string]float64) map[string]float64 {
	profile := map[string]float64{}
	for _, w := range wordsOf(strings.Repeat(e.Section+"\n", 3) + e.Text) {
		if len(w.spelled) <= 2 || e.Lang.isStopWord(w.spelled) {
			continue
		}
		stem := e.Lang.term(w)
		if rarities[stem] == 0 {
			// Very rare words are mostly those of an example, not of the subject.
			rarities[stem] = rarity(max(p.count(e.Lang.field(fieldText), stem), entries/20), entries)
		}
		profile[stem] += rarities[stem]
	}
	length := 0.0
	for _, worth := range profile {
		length = math.Hypot(length, worth)
	}
	for stem := range profile {
		profile[stem] /= length
	}
	return profile
}
