package cover

import (
	"math"
	"slices"
	"strings"
)

// What a pick costs beyond its words.
const (
	pickCost    = 3
	roomyCost   = 200 // with room to spare, the fuller account beats the terser one
	partCost    = 8   // for being the first pick of its part
	chatterCost = 7   // for each sign of a story or of small talk
)

// Factors of a pick's worth.
const (
	flawed       = 0.6 // for each flaw
	redefinition = 0.31
	inReference  = 0.4
)

// The same, for a primary source.
const (
	flawedPrimary = 0.8  // no other source can stand in for it
	mainPoint     = 5    // it opens a part, or introduces a term
	summary       = 0.05 // the other parts have said it all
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
	perFlaw := flawed
	if s.pool[bundle[0]].part.Document.Primary {
		perFlaw = flawedPrimary
	}
	return gain * s.standing(bundle) * s.emphasis(bundle) * math.Pow(perFlaw, s.flaws(bundle)) / s.cost(bundle)
}

// standing is the factor for the part that a bundle comes from.
func (s *selection) standing(bundle []int) float64 {
	const inFocus = 2
	const sated = 200 // words, after which a primary source's other parts have twice the claim
	first := &s.pool[bundle[0]]
	factor := first.part.Relevance * first.part.Relevance * (1 + inFocus*first.part.Wished)
	if first.inReference {
		factor *= inReference
	}
	if first.part.Document.Primary {
		if first.inSummary {
			factor *= summary
		}
		if factor /= 1 + float64(s.taken[first.part])/sated; first.atTop || s.bringsTerm(bundle) {
			factor *= mainPoint
		}
	}
	return factor
}

// emphasis favours background in which the author stresses a word or names a command, unless it defines a term again.
func (s *selection) emphasis(bundle []int) float64 {
	const stressed = 0.78
	factor, stressing := 1.0, 0
	for _, i := range bundle {
		if strings.ContainsAny(s.pool[i].text, "*`") && !s.pool[i].part.Document.Primary {
			stressing += s.pool[i].words
		}
		if s.defined[s.pool[i].defines] {
			factor *= redefinition
		}
	}
	return factor * (1 + stressed*float64(stressing)/float64(s.length(bundle)))
}

func (s *selection) cost(bundle []int) float64 {
	chatter := 0
	for _, i := range bundle {
		chatter += s.pool[i].chatter
	}
	if s.pool[bundle[0]].part.Document.Primary {
		chatter *= 2 // it has nothing else to save on
	}
	if s.bringsTerm(bundle) {
		chatter /= 3 // a story that leads up to a term is its explanation
	}
	return float64(s.length(bundle)+pickCost+chatterCost*chatter) + sum(weighed{s.roomy, roomyCost}, weighed{s.taken[s.pool[bundle[0]].part] == 0, partCost})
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
