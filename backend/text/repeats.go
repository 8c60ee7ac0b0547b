package text

import (
	"regexp"
	"slices"
	"unicode/utf8"
)

// Place is a span in one of several texts.
type Place struct {
	Text int
	Span
}

// Repeat is a sentence and the earliest one that it resembles.
type Repeat struct{ Earlier, Later Place }

var (
	link      = regexp.MustCompile(`!?\[([^\]]*)\]\([^)]*\)`)
	clauseEnd = regexp.MustCompile(`[.!?]\s+|\n\s*\n|\n\s*[-*] `)
)

// Repeats returns the sentences and list items of 8 words or more that say again,
// in nearly the same words, what an earlier one said, and how many were compared.
func Repeats(markdowns []string) (repeats []Repeat, sentences int) {
	const leastWords, leastJaccard = 8, 0.6
	var places []Place
	var sets [][]string
	for i, markdown := range markdowns {
		for _, block := range Blocks(markdown) {
			if block.Kind != ParagraphBlock && block.Kind != ListBlock {
				continue
			}
			units := block.Units(markdown)
			for n, part := range statements(markdown, block, units) {
				words := Words(link.ReplaceAllString(part.Of(markdown), "$1"))
				if len(words) < leastWords {
					continue
				}
				if n < len(units) {
					sentences++
				}
				places, sets = append(places, Place{i, wholeUnits(part, units)}), append(sets, wordStarts(words))
			}
		}
	}
	reported := map[Place]bool{}
	for _, pair := range SimilarPairs(sets, leastJaccard) {
		earlier, later := places[pair.A], places[pair.B]
		if earlier.Text == later.Text && earlier.Start > later.Start {
			earlier, later = later, earlier
		}
		if !reported[later] && (earlier.Text != later.Text || earlier.Overlap(later.Span) == 0) {
			reported[later] = true
			repeats = append(repeats, Repeat{earlier, later})
		}
	}
	return repeats, sentences
}

// statements returns a block's units, and then the other pieces that a cut at
// every full stop gives: an item may hold several sentences, and one of them repeat.
func statements(markdown string, block Block, units []Unit) []Span {
	var parts []Span
	known := map[Span]bool{}
	for _, unit := range units {
		parts, known[unit.Span] = append(parts, unit.Span), true
	}
	start := block.Start
	for _, end := range append(clauseEnd.FindAllStringIndex(block.Of(markdown), -1), []int{block.Len() - 1, block.Len()}) {
		if piece := (Span{start, block.Start + end[0] + 1}); piece.Len() > 0 && !known[piece] {
			parts = append(parts, piece)
		}
		start = block.Start + end[1]
	}
	return parts
}

// wholeUnits returns the span of the units that hold a part.
func wholeUnits(part Span, units []Unit) Span {
	first, _ := slices.BinarySearchFunc(units, part.Start, func(u Unit, at int) int { return u.End - 1 - at })
	after, _ := slices.BinarySearchFunc(units, part.End, func(u Unit, at int) int { return u.Start - at })
	if first >= after {
		return part
	}
	return Span{units[first].Start, units[after-1].End}
}

// wordStarts stems in any language: it keeps the first 6 letters of words that have at least 4.
func wordStarts(words []string) []string {
	const shortest, kept = 4, 6
	var starts []string
	for _, word := range words {
		switch length := utf8.RuneCountInString(word); {
		case length > kept:
			starts = append(starts, string([]rune(word)[:kept]))
		case length >= shortest:
			starts = append(starts, word)
		}
	}
	return sortedSet(starts)
}
