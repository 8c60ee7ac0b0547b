package cover

import (
	"slices"

	"leitfaden/backend/text"
	"leitfaden/backend/writer/builtin/excerpt"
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
	parts   []*study.Part // by entry
}

func newSaidSoFar(s *study.Study) saidSoFar {
	return saidSoFar{s, index{holders: map[string][]int{}}, index{holders: map[string][]int{}}, map[string]bool{}}
}

func (x *index) add(terms []string, from *study.Part) {
	for _, term := range terms {
		x.holders[term] = append(x.holders[term], len(x.parts))
	}
	x.parts = append(x.parts, from)
}

// held returns the summed rarity of terms, and the most of it that one entry
// from another part holds. Within a part, what looks alike is there to be compared.
func (x *index) held(terms []string, own *study.Part, s *study.Study) (most, total float64) {
	shared := map[int]float64{}
	for _, term := range terms {
		share := s.Rarity(term)
		total += share
		for _, holder := range x.holders[term] {
			if x.parts[holder] != own {
				shared[holder] += share
				most = max(most, shared[holder])
			}
		}
	}
	return most, total
}

func distinct(terms []string) []string { return slices.Compact(slices.Sorted(slices.Values(terms))) }

func (s *saidSoFar) add(c *candidate) {
	s.texts[c.text] = true
	s.picks.add(c.terms, c.part)
	for _, sentence := range c.sentences {
		s.sentences.add(distinct(sentence), c.part)
	}
}

// repeats reports whether one pick has that share of a candidate's rarer terms, or
// whether much of it is in sentences that say little more than an earlier one.
func (s *saidSoFar) repeats(c *candidate, ofTerms float64) bool {
	const leastShared, ofSentence, ofCandidate = 4, 0.52, 0.35

	if most, total := s.picks.held(c.terms, c.part, s.study); s.texts[c.text] || c.needs == none && len(c.terms) > leastShared && most > ofTerms*total {
		return true
	}
	var repeated, all float64
	for _, sentence := range c.sentences {
		terms := distinct(sentence)
		most, total := s.sentences.held(terms, c.part, s.study)
		if all += total; len(terms) > leastShared && most >= ofSentence*total {
			repeated += total
		}
	}
	return repeated > ofCandidate*all
}

// barRepeats rules out the candidates of a bundle that say again what is picked, and reports whether there were any.
func (s *selection) barRepeats(bundle []int) (barredAny bool) {
	sameTerms := 0.8
	if s.roomy {
		sameTerms = 0.5 // no budget keeps a paraphrase out
	}
	for _, i := range bundle {
		if c := &s.pool[i]; (c.form == excerpt.Prose || c.needs == none || len(bundle) == 1) && s.said.repeats(c, sameTerms) {
			c.state, barredAny = barred, true
		}
	}
	return barredAny
}

// dropRepeats takes back the later pick wherever the guide's own check would find
// a repetition: a quotation cannot be reworded.
func (s *selection) dropRepeats() {
	texts := make([]string, len(s.order))
	for n, i := range s.order {
		texts[n] = s.pool[i].text
	}
	repeats, sentences := text.Repeats(texts)
	// A few entries may stay, since their list needs them all.
	spared := sentences / 300
	for _, repeat := range repeats {
		if later := &s.pool[s.order[repeat.Later.Text]]; later.form != excerpt.Prose && spared > 0 {
			spared--
		} else {
			later.state = barred
		}
	}
}
