package cover

import (
	"slices"

	"leitfaden/backend/text"
	"leitfaden/backend/writer/builtin/study"
)

// saidSoFar indexes the picks, and their sentences, by their terms.
type saidSoFar struct {
	study            *study.Study
	picks, sentences index
	texts            map[string]bool
}

type index struct {
	holders map[string][]int
	size    int
}

func newSaidSoFar(s *study.Study) saidSoFar {
	return saidSoFar{s, index{holders: map[string][]int{}}, index{holders: map[string][]int{}}, map[string]bool{}}
}

func (x *index) add(terms []string) {
	for _, term := range terms {
		x.holders[term] = append(x.holders[term], x.size)
	}
	x.size++
}

// held returns the summed rarity of terms, and the most of it that one entry holds.
func (x *index) held(terms []string, s *study.Study) (most, total float64) {
	shared := map[int]float64{}
	for _, term := range terms {
		share := s.Rarity(term)
		total += share
		for _, holder := range x.holders[term] {
			shared[holder] += share
			most = max(most, shared[holder])
		}
	}
	return most, total
}

func distinct(terms []string) []string { return slices.Compact(slices.Sorted(slices.Values(terms))) }

func (s *saidSoFar) add(c *candidate) {
	s.texts[c.text] = true
	s.picks.add(c.terms)
	for _, sentence := range c.sentences {
		s.sentences.add(distinct(sentence))
	}
}

// repeats reports whether one pick has that share of a candidate's rarer terms, or
// whether much of it is in sentences that say little more than an earlier one.
func (s *saidSoFar) repeats(c *candidate, ofTerms float64) bool {
	const leastShared, ofSentence, ofCandidate = 4, 0.6, 0.35
	if most, total := s.picks.held(c.terms, s.study); s.texts[c.text] || c.needs == none && len(c.terms) > leastShared && most > ofTerms*total {
		return true
	}
	var repeated, all float64
	for _, sentence := range c.sentences {
		terms := distinct(sentence)
		most, total := s.sentences.held(terms, s.study)
		if all += total; len(terms) > leastShared && most >= ofSentence*total {
			repeated += total
		}
	}
	return repeated > ofCandidate*all
}

// dropRepeats takes back the later pick wherever the guide's own check would find
// a repetition: a quotation cannot be reworded.
func (s *selection) dropRepeats() {
	texts := make([]string, len(s.order))
	for n, i := range s.order {
		texts[n] = s.pool[i].text
	}
	repeats, _ := text.Repeats(texts)
	for _, repeat := range repeats {
		s.pool[s.order[repeat.Later.Text]].state = barred
	}
}
