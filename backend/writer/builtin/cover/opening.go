package cover

import (
	"slices"

	"leitfaden/backend/writer/builtin/excerpt"
)

// Lengths of a section's opening, in words.
const (
	shortestOpening = 30
	usualOpening    = 60
	longOpening     = 200
)

// withOpening makes the first pick of a part a section, or returns nil if the part has too little to say.
func (s *selection) withOpening(bundle []int) []int {
	top := s.pool[bundle[0]].top
	if c := &s.pool[top]; c.state != free || !c.startsPart() && !c.namesSubject {
		top = bundle[0]
	}
	if known := s.openings[top]; known == nil || slices.ContainsFunc(known, func(i int) bool { return s.pool[i].state != free }) {
		s.openings[top] = s.openingFrom(top)
	}
	if bundle = s.withAntecedents(slices.Concat(s.openings[top], bundle)); s.length(bundle) < shortestOpening {
		return nil
	}
	return bundle
}

// openingFrom goes on from a candidate as the author did, until the title's promise is kept.
func (s *selection) openingFrom(top int) []int {
	const slightGap = 30 // words, such as a pointer to a figure
	run, words := []int{top}, 0
	for next := top + 1; next < len(s.pool) && words < longOpening+wholeList; next++ {
		c := &s.pool[next]
		if c.state != free || c.atTop || c.skipped > slightGap {
			break
		}
		run, words = append(run, next), words+c.words
	}
	end := 1
	for end < len(run) && !s.mayEnd(run[:end], run[end:]) {
		end++
	}
	return s.withoutLeadIns(run[:end])
}

// mayEnd reports whether an opening can do without the rest of its run.
func (s *selection) mayEnd(opening, rest []int) bool {
	const little, longParagraph = 30, 80 // words
	last, next, words := &s.pool[opening[len(opening)-1]], &s.pool[rest[0]], s.length(opening)
	switch {
	case last.leadsIn || last.unfinished:
		return false
	case next.form != excerpt.Prose && next.needs != none:
		return rest[0]-next.needs > 2 && s.length(s.entriesUnder(next.needs)) > wholeList
	case words >= longOpening:
		return true
	case words < usualOpening || last.setsUp || s.length(rest) < little || !next.opens && (next.needs != none || words < longParagraph):
		return false
	}
	var inReach []int
	for _, i := range rest {
		if words < longOpening {
			inReach, words = append(inReach, i), words+s.pool[i].words
		}
	}
	return s.unkept(slices.Concat(opening, inReach)) >= s.unkept(opening)
}

func (c *candidate) startsPart() bool { return c.part.StartsWith(c.Evidence.Span) }
