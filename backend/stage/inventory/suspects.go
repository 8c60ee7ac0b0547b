package inventory

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"leitfaden/backend/guide"
	"leitfaden/backend/text"
)

const (
	sameSubject     = 0.4 // of a fact's words, weighted by rarity
	subjectsAFact   = 4
	factsPerSuspect = 20 // the judges see one likely conflict for every so many facts
)

// suspects returns the pairs that may conflict, whatever their points: they
// share their rarer words, but differ in a number or a negation.
func suspects(facts []guide.Fact, stems [][]string) (pairs []pair) {
	subjects, stances := make([][]string, len(facts)), make([]stance, len(facts))
	for i, fact := range facts {
		subjects[i] = slices.DeleteFunc(slices.Clone(stems[i]), isNumber)
		stances[i] = stance{text.Numbers(fact.Text), text.Negations(fact.Text) > 0}
	}
	index := text.NewIndex(subjects)
	for i, own := range stances {
		if own.numbers == nil && !own.denies {
			continue
		}
		for _, match := range index.Best(subjects[i], 1+subjectsAFact) {
			if j := match.Doc; match.Score >= sameSubject && own.opposes(stances[j]) && !readTogether(facts[i], facts[j]) {
				pairs = append(pairs, pair{a: min(i, j), b: max(i, j), score: match.Score})
			}
		}
	}
	return pairs
}

// stance is what code can see of where a fact stands.
type stance struct {
	numbers []string
	denies  bool
}

// opposes ignores a fact that only gives more numbers than the other.
func (s stance) opposes(other stance) bool {
	return s.denies != other.denies || s.hasNumberBeyond(other) && other.hasNumberBeyond(s)
}

func (s stance) hasNumberBeyond(other stance) bool {
	return slices.ContainsFunc(s.numbers, func(n string) bool { return !slices.Contains(other.numbers, n) })
}

func isNumber(stem string) bool {
	first, _ := utf8.DecodeRuneInString(stem)
	return unicode.IsDigit(first)
}
