package text

import (
	"cmp"
	"math"
	"slices"
)

// Match is a document that a query found.
type Match struct {
	Doc   int
	Score float64 // the share of the query's stems that it holds, weighted by their rarity
}

// Index finds documents, which are sets of stems. It is safe for concurrent use.
type Index struct {
	postings map[string][]int
	size     int
}

// NewIndex indexes docs by their position.
func NewIndex(docs [][]string) *Index {
	index := &Index{postings: map[string][]int{}, size: len(docs)}
	for doc, stems := range docs {
		for _, stem := range stems {
			index.postings[stem] = append(index.postings[stem], doc)
		}
	}
	return index
}

// mostMet bounds the documents that one shared element brings up, so that no
// search meets them all.
const mostMet = 1000

// Best returns up to k documents that share a stem with the query, the best first.
// A very common stem only counts for documents that a rarer one has found.
func (x *Index) Best(stems []string, k int) []Match {
	var total float64
	held := map[int]float64{}
	for _, stem := range slices.SortedStableFunc(slices.Values(stems), func(a, b string) int { return len(x.postings[a]) - len(x.postings[b]) }) {
		holders := x.postings[stem]
		rarity := math.Log(1 + float64(x.size)/float64(max(1, len(holders))))
		total += rarity
		met := holders
		if len(holders) > mostMet {
			met = holdersAmong(held, holders, k)
		}
		for _, doc := range met {
			held[doc] += rarity
		}
	}
	var best []Match
	for doc, weight := range held {
		match := Match{doc, weight / total}
		at, _ := slices.BinarySearchFunc(best, match, func(a, b Match) int {
			return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Doc, b.Doc))
		})
		if at < k {
			best = slices.Insert(best[:min(len(best), k-1)], at, match)
		}
	}
	return best
}

// holdersAmong returns the holders that are found already, and the first others if those are too few.
func holdersAmong(found map[int]float64, holders []int, least int) (met []int) {
	if len(found) < least {
		met, holders = slices.Clone(holders[:mostMet]), holders[mostMet:]
	}
	for doc := range found {
		if _, holds := slices.BinarySearch(holders, doc); holds {
			met = append(met, doc)
		}
	}
	return met
}
