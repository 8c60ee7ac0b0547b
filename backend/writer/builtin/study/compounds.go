package study

import (
	"strings"

	"leitfaden/backend/text"
)

const shortestHalf = 4

// splitCompounds finds the German terms that are made of two others. A path counts as itself and its last name.
func (s *Study) splitCompounds() {
	const leastHolders, longestWord = 3, 80
	s.halves = map[string][2]string{}
	for _, part := range s.Parts {
		for term := range part.counts {
			if base := s.baseOf(term, part.Document.Lang); base != "" {
				s.halves[term] = [2]string{term, base}
			}
			if _, done := s.halves[term]; done || part.Document.Lang != "de" || len(term) > longestWord || strings.ContainsAny(term, "./-_") {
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

// baseOf returns the last name in a path, if the sources also use it alone.
func (s *Study) baseOf(term, lang string) string {
	if slash := strings.LastIndexByte(term, '/'); slash > 0 {
		if base := Terms(term[slash+1:], lang); len(base) == 1 && s.holders[base[0]] > 0 {
			return base[0]
		}
	}
	return ""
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
