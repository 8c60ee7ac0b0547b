package cover

import (
	"slices"

	"leitfaden/backend/writer/builtin/excerpt"
)

// wholeList is the length in words up to which a list or table is never picked in part.
const wholeList = 300

// bundle returns a candidate with what it needs and the guide lacks, or nil if it cannot be picked.
func (s *selection) bundle(i int) []int {
	c := &s.pool[i]
	if c.state != free || c.leadsIn || c.unfinished || c.passedOver {
		return nil
	}
	bundle := s.withAntecedents(s.withFellows(i))
	if bundle == nil {
		return nil
	}
	if bundle = s.withAntecedents(s.wholeThoughts(bundle)); bundle == nil || s.roomy {
		return bundle
	}
	if s.taken[c.part] == 0 {
		bundle = s.withOpening(bundle)
	}
	return s.withoutHoles(bundle)
}

// withFellows returns an entry with all of its list or table if that is short. Of a
// long one it takes the first and another: one entry makes no list, and the others often build on it.
func (s *selection) withFellows(i int) []int {
	c := &s.pool[i]
	if c.form == excerpt.Prose || c.needs == none {
		return []int{i}
	}
	if i-c.needs > wholeList && s.pool[c.needs].state == picked {
		return []int{i} // it stands too far down for the list to be short
	}
	entries := s.entriesUnder(c.needs)
	switch {
	case s.length(entries) <= wholeList && !slices.Contains(entries, i):
		return nil
	case s.length(entries) <= wholeList:
		return entries
	case s.pool[c.needs].state == picked:
		return []int{i}
	default:
		return slices.Compact([]int{entries[0], max(i, entries[min(1, len(entries)-1)])})
	}
}

// entriesUnder returns the free entries of the list or table that a candidate leads
// into. It stops when they are too many to be picked whole.
func (s *selection) entriesUnder(leadIn int) (entries []int) {
	for at, words := leadIn+1, 0; words <= wholeList && at < len(s.pool) && s.pool[at].needs == leadIn && s.pool[at].form != excerpt.Prose; at++ {
		if s.pool[at].state == free {
			entries, words = append(entries, at), words+s.pool[at].words
		}
	}
	return entries
}

// wholeThoughts starts a bundle with its paragraph, unless it introduces a term, and
// ends it where the next sentence stands alone. With room to spare it takes whole paragraphs.
func (s *selection) wholeThoughts(bundle []int) []int {
	const longestThought = 110 // words
	first, last := bundle[0], bundle[len(bundle)-1]
	if s.roomy || !s.bringsTerm(bundle) && s.pool[first].defines == "" {
		for ; s.withinParagraph(first) && s.pool[first-1].state == free && s.length(bundle) < longestThought*2; first-- {
			bundle = append(bundle, first-1)
		}
	}
	for last++; s.withinParagraph(last) && s.goesOn(last) && (s.roomy || s.pool[last].needs != none && s.length(bundle) < longestThought); last++ {
		bundle = append(bundle, last)
	}
	return bundle
}

// withoutHoles adds the few words that would be missing between two picks.
func (s *selection) withoutHoles(bundle []int) []int {
	const few = 35
	for _, i := range bundle {
		for _, hole := range []int{i - 1, i + 1} {
			if s.inGuide(hole-1, bundle) && s.inGuide(hole+1, bundle) && !s.inGuide(hole, bundle) && s.goesOn(hole) && s.pool[hole+1].adjoins && s.pool[hole].words <= few {
				bundle = append(bundle, hole)
			}
		}
	}
	slices.Sort(bundle)
	return bundle
}

// inGuide reports whether a candidate is picked, or would be with a bundle.
func (s *selection) inGuide(i int, bundle []int) bool {
	return i >= 0 && i < len(s.pool) && (s.pool[i].state == picked || slices.Contains(bundle, i))
}

// goesOn reports whether a candidate is prose that can be picked to follow the one before.
func (s *selection) goesOn(i int) bool {
	return i < len(s.pool) && s.pool[i].adjoins && s.pool[i].state == free && s.pool[i].form == excerpt.Prose && !s.pool[i].leadsIn && !s.pool[i].unfinished
}

// withinParagraph reports whether a candidate shares its paragraph with the one before.
func (s *selection) withinParagraph(i int) bool {
	return i < len(s.pool) && s.pool[i].adjoins && !s.pool[i].opens
}

// withoutLeadIns returns a chain of picks without the lead-ins at its end.
func (s *selection) withoutLeadIns(chain []int) []int {
	for len(chain) > 0 && s.pool[chain[len(chain)-1]].leadsIn {
		chain = chain[:len(chain)-1]
	}
	return chain
}
