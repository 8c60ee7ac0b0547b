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

// Best returns up to k documents that share a stem with the query, the best first.
func (x *Index) Best(stems []string, k int) []Match {
	var total float64
	held := map[int]float64{}
	for _, stem := range stems {
		rarity := math.Log(1 + float64(x.size)/float64(max(1, len(x.postings[stem]))))
		total += rarity
		for _, doc := range x.postings[stem] {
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
