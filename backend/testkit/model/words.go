package model

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"leitfaden/backend/text"
)

// share returns how much of a set of stems another one holds.
func share(stems, in []string) float64 {
	held := 0
	for _, stem := range stems {
		if _, found := slices.BinarySearch(in, stem); found {
			held++
		}
	}
	return float64(held) / float64(max(1, len(stems)))
}

// frequencies counts the sets that hold each stem.
func frequencies(sets [][]string) map[string]float64 {
	counts := map[string]float64{}
	for _, stems := range sets {
		for _, stem := range stems {
			counts[stem]++
		}
	}
	return counts
}

// keywords returns the words, as first written, that set some texts apart from
// a background with these frequencies.
func (p Prompt) keywords(texts []string, background map[string]float64, most int) []string {
	counts, written := frequencies(p.stemsOfEach(texts)), map[string]string{}
	var stems []string
	for word := range strings.FieldsFuncSeq(strings.Join(texts, " "), func(r rune) bool { return !unicode.IsLetter(r) }) {
		if stem := p.stems(word); len(word) > 2 && len(stem) == 1 && counts[stem[0]] > 0 && written[stem[0]] == "" {
			written[stem[0]], stems = word, append(stems, stem[0])
		}
	}
	weight := func(stem string) float64 { return counts[stem] / math.Log(8+background[stem]) }
	slices.SortStableFunc(stems, func(a, b string) int { return cmp.Compare(weight(b), weight(a)) })
	words := stems[:min(most, len(stems))]
	for i, stem := range words {
		words[i] = written[stem]
	}
	return words
}

// titleOf names some texts after their keywords.
func (p Prompt) titleOf(texts []string, background map[string]float64, words int) string {
	title := []rune(cmp.Or(strings.Join(p.keywords(texts, background, words), " "), p.field("Topic"), "?"))
	return string(unicode.ToUpper(title[0])) + string(title[1:])
}

// clusters puts each set with the earlier one that it is most like, if any is
// like it enough and its group has room.
func clusters(sets [][]string, threshold float64, room int) [][]int {
	index, home := text.NewIndex(sets), map[int]int{}
	var groups [][]int
	for i, stems := range sets {
		home[i] = len(groups)
		for _, match := range index.Best(stems, 20*room) {
			if match.Doc < i && match.Score >= threshold && len(groups[home[match.Doc]]) < room {
				home[i] = home[match.Doc]
				break
			}
		}
		if home[i] == len(groups) {
			groups = append(groups, nil)
		}
		groups[home[i]] = append(groups[home[i]], i)
	}
	return groups
}

// partition divides sets into about so many parts of one size, keeping like with like.
func partition(sets [][]string, parts int) [][]int {
	if len(sets) == 0 {
		return nil
	}
	size := (len(sets) + parts - 1) / parts
	return slices.Collect(slices.Chunk(slices.Concat(clusters(sets, 0.1, size)...), size))
}

func pick[T any](all []T, places []int) []T {
	picked := make([]T, len(places))
	for i, place := range places {
		picked[i] = all[place]
	}
	return picked
}
