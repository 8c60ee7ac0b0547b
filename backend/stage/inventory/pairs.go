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
	// The facts of one point meet again when they are chosen; others meet only here.
	apartBonus   = 0.15
	neighbours   = 6 // facts that each one meets under a shared title key or point
	pairsPerFact = 2
	factsPerPair = 8 // the judges see one similar pair for every so many facts
	minPairs     = 40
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

// nominatePairs returns the pairs that code finds the same and, for the judges,
// those likeliest to conflict or to be the same, sorted by b.
func nominatePairs(facts []guide.Fact, lang string) (pairs []pair) {
	stems := make([][]string, len(facts))
	for i, fact := range facts {
		stems[i] = text.Stems(fact.Text, lang)
	}
	taken := map[[2]int]bool{}
	take := func(candidates []pair, room int) {
		slices.SortFunc(candidates, func(x, y pair) int {
			return cmp.Or(cmp.Compare(y.score, x.score), cmp.Compare(x.a, y.a), cmp.Compare(x.b, y.b))
		})
		met := make([]int, len(facts))
		for _, p := range candidates {
			open := p.relation == ""
			if taken[[2]int{p.a, p.b}] || open && (room == 0 || met[p.a] == pairsPerFact || met[p.b] == pairsPerFact) {
				continue
			}
			if open {
				room--
				met[p.a]++
				met[p.b]++
			}
			pairs, taken[[2]int{p.a, p.b}] = append(pairs, p), true
		}
	}
	take(similarFacts(facts, stems, lang), max(minPairs, len(facts)/factsPerPair))
	take(suspects(facts, stems), max(minPairs, len(facts)/factsPerSuspect))
	slices.SortStableFunc(pairs, func(x, y pair) int { return cmp.Compare(x.b, y.b) })
	return pairs
}

func similarFacts(facts []guide.Fact, stems [][]string, lang string) (candidates []pair) {
	titles := make([]text.Title, len(facts))
	for i, fact := range facts {
		titles[i] = text.NewTitle(fact.Title, lang)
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
		case readTogether(x, y) && !overlapByHalf(x, y):
			return // read side by side, and written down as two
		case titles[a].Same(titles[b]):
			p.score += titleBonus
		case p.score < minJaccard && !sharePoint(x, y):
			return
		}
		if p.relation == "" && !sharePoint(x, y) {
			p.score += apartBonus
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

func readTogether(a, b guide.Fact) bool { return a.Source == b.Source && a.Passage == b.Passage }

func sharePoint(a, b guide.Fact) bool {
	return slices.ContainsFunc(a.Points, func(id string) bool { return slices.Contains(b.Points, id) })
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
