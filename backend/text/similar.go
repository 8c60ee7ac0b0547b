package text

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// Similar is two documents, A before B, and their Jaccard similarity.
type Similar struct {
	A, B  int
	Score float64
}

// SimilarPairs returns the pairs of sets with at least that similarity, sorted by
// B and then A. Two such sets share one of their rarest elements, so only those
// are indexed. Of very many sets with the same one, each meets only the latest.
func SimilarPairs(docs [][]string, minJaccard float64) []Similar {
	const rounding = 1e-9
	sets, distinct := rarestFirst(docs)
	postings := make([][]int, distinct)
	metBy := make([]int, len(sets))
	var pairs []Similar
	for b, set := range sets {
		first := len(pairs)
		needed := int(math.Ceil(minJaccard*float64(len(set)) - rounding))
		for _, element := range set[:max(0, min(len(set), len(set)-needed+1))] {
			for _, a := range postings[element][max(0, len(postings[element])-mostMet):] {
				if metBy[a] == b || len(sets[a]) < needed {
					continue
				}
				metBy[a] = b
				if score := jaccard(sets[a], set); score >= minJaccard {
					pairs = append(pairs, Similar{a, b, score})
				}
			}
			postings[element] = append(postings[element], b)
		}
		slices.SortFunc(pairs[first:], func(x, y Similar) int { return cmp.Compare(x.A, y.A) })
	}
	return pairs
}

// rarestFirst numbers the elements from the rarest, and returns each set in that order.
func rarestFirst(docs [][]string) (sets [][]int, distinct int) {
	count := map[string]int{}
	for _, doc := range docs {
		for _, element := range doc {
			count[element]++
		}
	}
	elements := slices.Sorted(maps.Keys(count))
	slices.SortStableFunc(elements, func(a, b string) int { return cmp.Compare(count[a], count[b]) })
	rank := make(map[string]int, len(elements))
	for i, element := range elements {
		rank[element] = i
	}
	sets = make([][]int, len(docs))
	for i, doc := range docs {
		for _, element := range doc {
			sets[i] = append(sets[i], rank[element])
		}
		slices.Sort(sets[i])
		sets[i] = slices.Compact(sets[i])
	}
	return sets, len(elements)
}
