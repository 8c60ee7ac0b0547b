package text

import (
	"hash/fnv"
	"slices"
)

// Copies returns for each text the index of an earlier one that holds nearly all
// of it and is no copy itself, or -1.
func Copies(texts []string) []int {
	const leastShare = 0.9
	// Boilerplate that many texts share would make every text meet every other.
	const mostHolders = 16
	originals := make([]int, len(texts))
	holders := map[uint64][]int{}
	for i, s := range texts {
		own := shingles(s)
		shared := map[int]int{}
		for _, shingle := range own {
			for _, earlier := range holders[shingle] {
				shared[earlier]++
			}
		}
		originals[i] = -1
		for earlier, count := range shared {
			if float64(count) >= leastShare*float64(len(own)) && (originals[i] < 0 || earlier < originals[i]) {
				originals[i] = earlier
			}
		}
		if originals[i] >= 0 {
			continue
		}
		for _, shingle := range own {
			if len(holders[shingle]) < mostHolders {
				holders[shingle] = append(holders[shingle], i)
			}
		}
	}
	return originals
}

// shingles returns the distinct hashes of each run of 5 words, or of all words if there are fewer.
func shingles(s string) []uint64 {
	words := Words(s)
	width := max(1, min(5, len(words)))
	var hashes []uint64
	hash := fnv.New64a()
	var run []byte
	for i := 0; i+width <= len(words); i++ {
		run = run[:0]
		for _, word := range words[i : i+width] {
			run = append(append(run, word...), ' ')
		}
		hash.Reset()
		_, _ = hash.Write(run) // never fails
		hashes = append(hashes, hash.Sum64())
	}
	slices.Sort(hashes)
	return slices.Compact(hashes)
}
