package study

import (
	"strings"

	"leitfaden/backend/text"
)

const shortestHalf = 4

// splitCompounds finds the German terms that are made of two others.
func (s *Study) splitCompounds() {
	const leastHolders = 3
	s.halves = map[string][2]string{}
	for _, part := range s.Parts {
		if part.Document.Lang != "de" {
			continue
		}
		for term := range part.counts {
			if _, done := s.halves[term]; done || strings.ContainsAny(term, "./-_") {
				continue
			}
			best := 0
			for cut := shortestHalf; cut <= len(term)-shortestHalf; cut++ {
				if tail := s.holders[term[cut:]]; tail >= leastHolders {
					if head := s.headOf(term[:cut]); s.holders[head] >= leastHolders && s.holders[head]*tail > best {
						best, s.halves[term] = s.holders[head]*tail, [2]string{head, term[cut:]}
					}
				}
			}
		}
	}
}

// headOf returns the stem of a compound's first half, without the s that may join it to the second.
func (s *Study) headOf(half string) string {
	if stem := text.Stem(half, "de"); s.holders[stem] > 0 {
		return stem
	}
	return text.Stem(strings.TrimSuffix(half, "s"), "de")
}

// WithHalves returns terms with each compound's halves in its place.
func (s *Study) WithHalves(terms []string) []string {
	split := make([]string, 0, len(terms))
	for _, term := range terms {
		if halves, compound := s.halves[term]; compound {
			split = append(split, halves[:]...)
		} else {
			split = append(split, term)
		}
	}
	return split
}
