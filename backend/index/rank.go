package index

import (
	"cmp"
	"math"
	"slices"
)

// Ranking is BM25F. bleve's own would add up a word's matches as a stem, a
// prefix and a compound, so that one word could outweigh all the others.
const (
	saturation   = 1.2 // BM25's k1
	lengthEffect = 0.5 // BM25's b
	usualLength  = 130 // words of a section

	// What a match is worth, against one in the text.
	inHeading = 2.5
	inContext = 0.4
	inPart    = 0.5
	inPair    = 2

	// What a word of the query is worth, against the others.
	everydayShare = 0.25
	shorterShare  = 0.5

	overviewShare = 0.6 // an overview mentions what its sections explain
	weakestShare  = 0.2 // of the best score: anything less is noise
)

// tally is a number for each entry. Entries are numbered densely.
type tally struct {
	values  []float32
	entries []uint64 // those with a value
}

func (p *postings) newTally() *tally {
	entries, err := p.view.DocCount()
	p.ok(err)
	return &tally{values: make([]float32, entries)}
}

func (t *tally) add(entry uint64, value float64) {
	if entry >= uint64(len(t.values)) {
		t.values = append(t.values, make([]float32, entry+entry/4+1-uint64(len(t.values)))...)
	}
	if t.values[entry] == 0 {
		t.entries = append(t.entries, entry)
	}
	t.values[entry] += float32(value)
}

func (t *tally) of(entry uint64) float64 {
	if entry < uint64(len(t.values)) {
		return float64(t.values[entry])
	}
	return 0
}

func (t *tally) scale(entry uint64, factor float64) {
	if t.of(entry) != 0 {
		t.values[entry] *= float32(factor)
	}
}

func (t *tally) reset() {
	for _, entry := range t.entries {
		t.values[entry] = 0
	}
	t.entries = t.entries[:0]
}

// best returns up to limit entries with at least a share of the highest value.
func (t *tally) best(limit int, share float64) []uint64 {
	order := func(a, b uint64) int { return cmp.Or(cmp.Compare(t.values[b], t.values[a]), cmp.Compare(a, b)) }
	var best []uint64
	for _, entry := range t.entries {
		if t.values[entry] > 0 && (len(best) < limit || limit > 0 && order(entry, best[limit-1]) < 0) {
			at, _ := slices.BinarySearchFunc(best, entry, order)
			best = slices.Insert(best, at, entry)[:min(limit, len(best)+1)]
		}
	}
	for len(best) > 0 && t.of(best[len(best)-1]) < share*t.of(best[0]) {
		best = best[:len(best)-1]
	}
	return best
}

func rarity(holders, entries int) float64 {
	return math.Log(1 + (float64(entries-holders)+0.5)/(float64(holders)+0.5))
}

// telling weighs the word whose matches these are. Rarity alone overrates words
// that are used in passing, so it also counts that entries repeat the word or
// are headed by it, as they do with their subject.
func (t *tally) telling(entries int) float64 {
	total := 1.5 // a word that few entries hold counts as a middling one
	for _, entry := range t.entries {
		total += max(1, t.of(entry))
	}
	repeats := min(3, total/float64(len(t.entries)+1))
	return math.Sqrt(rarity(len(t.entries), entries) * repeats)
}

// score adds how well each entry of the plan's language meets it.
func (p *postings) score(pl plan, scores *tally) {
	matches, before := p.newTally(), len(scores.entries)
	worths := make([]float64, len(pl.wishes))
	for i, w := range pl.wishes {
		p.match(pl.lang, w, matches)
		worths[i] = pl.weight * w.weight * matches.telling(pl.entries)
		for _, entry := range matches.entries {
			times := matches.of(entry)
			scores.add(entry, worths[i]*times*(saturation+1)/(times+saturation))
		}
		matches.reset()
	}
	for _, term := range pl.pairs {
		field := pl.lang.field(fieldParts)
		worth := pl.weight * inPair * rarity(p.count(field, term), pl.entries)
		p.each(field, term, func(entry uint64) { scores.add(entry, worth) })
	}
	// A title above tells hits apart, but makes none.
	for i, w := range pl.wishes {
		p.each(pl.lang.field(fieldContext), w.stem, func(entry uint64) {
			if scores.of(entry) > 0 {
				scores.add(entry, min(inContext*worths[i], scores.of(entry)/2))
			}
		})
	}
	for _, stems := range pl.phrases {
		p.phrase(pl.lang.field(fieldText), stems, func(entry uint64) { matches.add(entry, 1) })
		for _, entry := range scores.entries[before:] {
			scores.scale(entry, matches.of(entry))
		}
		matches.reset()
	}
}

// match counts a word in each entry, weighted by where and how it stands there.
func (p *postings) match(lang language, w wish, matches *tally) {
	p.weighed(lang.field(fieldText), w.stem, func(entry uint64, times, length float64) {
		matches.add(entry, times/(1-lengthEffect+lengthEffect*length/usualLength))
	})
	p.weighed(lang.field(fieldHeading), w.stem, func(entry uint64, _, length float64) {
		matches.add(entry, inHeading*2/(1+math.Sqrt(length)))
	})
	if w.part == "" {
		return
	}
	atLeast := func(worth float64) func(uint64) {
		return func(entry uint64) { matches.add(entry, max(0, worth-matches.of(entry))) }
	}
	p.each(lang.field(fieldParts), w.part, atLeast(inPart))
	p.each(lang.field(fieldHeadingParts), w.part, atLeast(inPart*inHeading))
}
