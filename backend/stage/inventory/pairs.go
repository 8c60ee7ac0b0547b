package inventory

import (
	"cmp"
	"slices"

	"leitfaden/backend/guide"
	"leitfaden/backend/text"
)

const (
	minJaccard = 0.3
	// One sentence can hold two facts, so a shared anchor alone does not merge them.
	sameQuoteJaccard = 0.5
	titleBonus       = 0.25
	neighbours       = 6 // facts that each one meets under a shared title key or point
	pairsPerFact     = 2
	factsPerPair     = 5 // the judges see one pair for every so many facts
	minPairs         = 40
)

// pair is two facts by rank, a before b.
type pair struct {
	a, b     int
	score    float64
	relation guide.Relation
}

func (p pair) key(facts []guide.Fact) string {
	a, b := facts[p.a].ID, facts[p.b].ID
	return min(a, b) + "/" + max(a, b)
}

// nominatePairs returns the pairs that code finds the same, and the likeliest
// others for the judges, sorted by b.
func nominatePairs(facts []guide.Fact, lang string) (pairs []pair) {
	candidates := similarFacts(facts, lang)
	slices.SortFunc(candidates, func(x, y pair) int {
		return cmp.Or(cmp.Compare(y.score, x.score), cmp.Compare(x.a, y.a), cmp.Compare(x.b, y.b))
	})
	room, met := max(minPairs, len(facts)/factsPerPair), make([]int, len(facts))
	for _, p := range candidates {
		switch {
		case p.relation != "":
			pairs = append(pairs, p)
		case room > 0 && met[p.a] < pairsPerFact && met[p.b] < pairsPerFact:
			pairs = append(pairs, p)
			room--
			met[p.a]++
			met[p.b]++
		}
	}
	slices.SortStableFunc(pairs, func(x, y pair) int { return cmp.Compare(x.b, y.b) })
	return pairs
}

func similarFacts(facts []guide.Fact, lang string) (candidates []pair) {
	stems, titles := make([][]string, len(facts)), make([]text.Title, len(facts))
	for i, fact := range facts {
		stems[i], titles[i] = text.Stems(fact.Text, lang), text.NewTitle(fact.Title, lang)
	}
	seen := map[[2]int]bool{}
	consider := func(a, b int) {
		if a == b || seen[[2]int{a, b}] {
			return
		}
		seen[[2]int{a, b}] = true
		x, y, p := facts[a], facts[b], pair{a: a, b: b, score: text.Jaccard(stems[a], stems[b])}
		switch {
		case x.Text == y.Text, p.score >= sameQuoteJaccard && overlapByHalf(x, y):
			p.relation = guide.Same
		case x.Source == y.Source && x.Passage == y.Passage && !overlapByHalf(x, y):
			return // read side by side, and written down as two
		case titles[a].Same(titles[b]):
			p.score += titleBonus
		case p.score < minJaccard && !slices.ContainsFunc(x.Points, func(id string) bool { return slices.Contains(y.Points, id) }):
			return
		}
		candidates = append(candidates, p)
	}
	for _, similar := range text.SimilarPairs(stems, minJaccard) {
		consider(similar.A, similar.B)
	}
	under := map[string][]int{}
	for b, fact := range facts {
		for _, key := range slices.Concat(titles[b].Keys(), fact.Points) {
			for _, a := range under[key][max(0, len(under[key])-neighbours):] {
				consider(a, b)
			}
			under[key] = append(under[key], b)
		}
	}
	return candidates
}

func overlapByHalf(a, b guide.Fact) bool {
	shared, total := 0, 0
	for _, x := range a.Anchors {
		total += x.Len()
		for _, y := range b.Anchors {
			shared += x.Overlap(y.Span)
		}
	}
	for _, y := range b.Anchors {
		total += y.Len()
	}
	return a.Source == b.Source && 4*shared >= total
}
