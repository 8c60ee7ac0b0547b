package cover

import (
	"slices"

	"leitfaden/backend/writer/builtin/excerpt"
)

// What a pick costs beyond its words: each break in the reading has its price.
const (
	pickCost      = 4
	roomyCost     = 60 // with room to spare, the fuller account beats the terser one
	paragraphCost = 8  // for starting where nothing before it is picked
	midwayCost    = 10 // for starting within a paragraph
	abruptCost    = 10 // for starting without naming the subject
	partCost      = 35 // for being the first pick of its part
	deepCost      = 10 // for being that, and not at the top of the part
	chatterCost   = 6  // for each sign of a story or of small talk
)

// Factors of a pick's worth.
const (
	furtherEntry  = 1.4 // a list or table is best complete
	restOfThought = 1.6
	namedEntry    = 3 // another entry speaks of it
	leadOfPart    = 2 // it says what the part's other picks are about
	sideRemark    = 0.8
	redefinition  = 0.4
	mainPoint     = 8 // of a primary source: it opens a part, or introduces a term
	fillsHole     = 2 // in a paragraph
	inFocus       = 2
)

// worth returns what a bundle adds to the guide for each word that it costs.
func (s *selection) worth(bundle []int) float64 {
	if len(bundle) == 0 {
		return 0
	}
	var gain float64
	for _, id := range s.conceptsIn(bundle) {
		gain += s.concepts[id].left
	}
	first := &s.pool[bundle[0]]
	if first.form != excerpt.Prose && first.needs != none {
		gain *= furtherEntry
		if s.referredTo(bundle[0]) {
			gain *= namedEntry
		}
	}
	if first.needs != none && !first.opens && !first.part.Document.Primary {
		gain *= restOfThought
	}
	if first.atTop && s.opened[first.part] {
		gain *= leadOfPart
	}
	if first.part.Document.Primary && (first.atTop || s.bringsTerm(bundle)) {
		gain *= mainPoint
	}
	if after := bundle[len(bundle)-1] + 1; s.withinParagraph(bundle[0]) && s.withinParagraph(after) && s.pool[bundle[0]-1].state == picked && s.pool[after].state == picked {
		gain *= fillsHole
	}
	if s.breaks(bundle) && !first.onTitle && !first.atTop && !s.bringsTerm(bundle) && !first.part.Document.Primary {
		gain *= sideRemark
	}
	if s.defined[first.defines] {
		gain *= redefinition
	}
	return first.part.Relevance * first.part.Relevance * (1 + inFocus*first.part.Wished) * gain / float64(s.cost(bundle))
}

func (s *selection) cost(bundle []int) int {
	first := &s.pool[bundle[0]]
	breaks := s.breaks(bundle)
	cost := s.length(bundle) + pickCost
	for _, extra := range []struct {
		applies bool
		cost    int
	}{
		{s.roomy, roomyCost},
		{breaks, paragraphCost},
		{breaks && !first.opens, midwayCost},
		{breaks && first.abrupt && !first.atTop, abruptCost},
		{!s.opened[first.part], partCost},
		{!s.opened[first.part] && !first.atTop, deepCost},
	} {
		if extra.applies {
			cost += extra.cost
		}
	}
	chatter := 0
	for _, i := range bundle {
		chatter += s.pool[i].chatter
	}
	if s.bringsTerm(bundle) {
		chatter /= 3 // a story that leads up to a term is its explanation
	}
	return cost + chatterCost*chatter
}

// referredTo reports whether a neighbour in an item's list is picked and has the item's first term.
func (s *selection) referredTo(item int) bool {
	c := &s.pool[item]
	return c.form == excerpt.Item && len(c.sentences) > 0 && len(c.sentences[0]) > 0 && slices.ContainsFunc(s.pool[item-1:min(len(s.pool), item+2)], func(other candidate) bool {
		return other.state == picked && other.needs == c.needs && slices.Contains(other.terms, c.sentences[0][0])
	})
}

// breaks reports whether a bundle would follow something else than in its source.
func (s *selection) breaks(bundle []int) bool {
	first := &s.pool[bundle[0]]
	return first.needs == none && (!first.adjoins || s.pool[bundle[0]-1].state != picked)
}

func (s *selection) bringsTerm(bundle []int) bool {
	return slices.ContainsFunc(bundle, func(i int) bool { return s.pool[i].bringsTerm })
}

func (s *selection) length(bundle []int) (words int) {
	for _, i := range bundle {
		words += s.pool[i].words
	}
	return words
}

func (s *selection) conceptsIn(bundle []int) []int {
	if len(bundle) == 1 {
		return s.pool[bundle[0]].concepts
	}
	var concepts []int
	for _, i := range bundle {
		concepts = append(concepts, s.pool[i].concepts...)
	}
	slices.Sort(concepts)
	return slices.Compact(concepts)
}

type offered struct {
	candidate int
	worth     float64
}

// offers is a heap with the best on top.
type offers []offered

func (o offers) Len() int      { return len(o) }
func (o offers) Swap(i, j int) { o[i], o[j] = o[j], o[i] }
func (o offers) Less(i, j int) bool {
	return o[i].worth > o[j].worth || o[i].worth == o[j].worth && o[i].candidate < o[j].candidate
}

func (o *offers) Push(x any) {
	offer, _ := x.(offered)
	*o = append(*o, offer)
}

func (o *offers) Pop() any {
	last := (*o)[len(*o)-1]
	*o = (*o)[:len(*o)-1]
	return last
}
