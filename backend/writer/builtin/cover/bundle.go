package cover

import (
	"slices"

	"leitfaden/backend/writer/builtin/excerpt"
)

// bundle returns a candidate with what it needs and the guide lacks, or nil if it cannot be picked.
func (s *selection) bundle(i int) []int {
	const longestChain = 6
	c := &s.pool[i]
	if c.state != free || c.leadsIn || c.unfinished || c.passedOver {
		return nil
	}
	bundle := []int{i}
	for at := c.needs; at != none && s.pool[at].state != picked; at = s.pool[at].needs {
		if s.pool[at].state == barred || len(bundle) == longestChain {
			return nil
		}
		bundle = append(bundle, at)
	}
	if c.form == excerpt.Item && len(bundle) > 1 {
		// One item makes no list, and the first is often what the others build on.
		siblings := slices.DeleteFunc([]int{c.needs + 1, i + 1, i - 1}, func(at int) bool {
			return at == i || at == len(s.pool) || s.pool[at].needs != c.needs || s.pool[at].form != excerpt.Item || s.pool[at].state != free
		})
		if len(siblings) == 0 {
			return nil
		}
		bundle = append(bundle, siblings[0])
	}
	if s.roomy {
		bundle = s.wholeParagraphs(bundle)
	}
	// Where there is room, or all must be covered, a part's first words are picked anyway.
	if slices.Sort(bundle); s.roomy || s.opened[c.part] || c.part.Document.Primary {
		return bundle
	}
	return s.asOpening(bundle)
}

// asOpening makes the first pick of a part fit to stand under its heading. One
// sentence makes no section, and a side remark comes with what the author put first.
func (s *selection) asOpening(bundle []int) []int {
	const shortest = 36 // words
	if next := bundle[len(bundle)-1] + 1; s.length(bundle) < shortest && s.goesOn(next) {
		bundle = append(bundle, next)
	}
	first := &s.pool[bundle[0]]
	top, explains := &s.pool[first.top], first.onTitle && (first.defines != "" || s.bringsTerm(bundle[:1]))
	if first.atTop || explains || top.state != free || top.leadsIn || top.unfinished || !top.part.StartsWith(top.Evidence.Span) {
		return bundle
	}
	return slices.Insert(bundle, 0, first.top)
}

// goesOn reports whether a candidate is prose that can be picked to follow the one before.
func (s *selection) goesOn(i int) bool {
	return i < len(s.pool) && s.pool[i].adjoins && s.pool[i].state == free && s.pool[i].form == excerpt.Prose && !s.pool[i].leadsIn && !s.pool[i].unfinished
}

// withinParagraph reports whether a candidate shares its paragraph with the one before.
func (s *selection) withinParagraph(i int) bool {
	return i < len(s.pool) && s.pool[i].adjoins && !s.pool[i].opens
}

// wholeParagraphs adds to a bundle what is free of the paragraphs that it starts and ends in.
func (s *selection) wholeParagraphs(bundle []int) []int {
	joined := s.withinParagraph
	for at := slices.Min(bundle); joined(at) && s.pool[at-1].state == free && (joined(at-1) || s.pool[at-1].needs == none); at-- {
		bundle = append(bundle, at-1)
	}
	for at := slices.Max(bundle) + 1; joined(at) && s.goesOn(at); at++ {
		bundle = append(bundle, at)
	}
	return bundle
}

// complete returns a chain of picks without the lead-ins at its end.
func (s *selection) complete(chain []int) []int {
	for len(chain) > 0 && s.pool[chain[len(chain)-1]].leadsIn {
		chain = chain[:len(chain)-1]
	}
	return chain
}
