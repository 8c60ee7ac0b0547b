package cover

import "leitfaden/backend/writer/builtin/excerpt"

// How much each thing weighs that makes a reader stumble.
const (
	backReference = 0.7
	unknownName   = 0.35
	looseEnd      = 2
	afterBreak    = 0.15
	sideRemark    = 0.7 // it follows a break, and does not say what it is about
	strayEntry    = 1.5
	noResult      = 1 // of an experiment or an example
	midParagraph  = 0.5

	offTitle = 1.2
	noCode   = 0.6
	headless = 0.7 // the author's first words are missing
	untitled = 1
	stub     = 1
)

// weighed is something that may be the case, with its weight.
type weighed struct {
	applies bool
	weight  float64
}

func sum(all ...weighed) (total float64) {
	for _, w := range all {
		if w.applies {
			total += w.weight
		}
	}
	return total
}

// flaws weighs what would make a reader stumble in a bundle. Most things are said
// by several sources, so a high price steers to the one that can be quoted cleanly.
func (s *selection) flaws(bundle []int) (flaws float64) {
	for _, i := range bundle {
		c := &s.pool[i]
		follows := c.adjoins && s.inGuide(i-1, bundle)
		breaks := !follows && !c.atTop && (c.form == excerpt.Prose || c.needs == none)
		flaws += backReference*float64(c.backReferences) + sum(
			weighed{c.orphaned, unknownName},
			weighed{c.looseEnd, looseEnd},
			weighed{breaks, afterBreak},
			weighed{breaks && !c.namesSubject, sideRemark},
			weighed{breaks && c.form == excerpt.Item && !c.onTitle, strayEntry},
			weighed{breaks && c.pointsBack, backReference * 2},
			weighed{c.setsUp && !s.inGuide(i+1, bundle), noResult},
			weighed{!follows && !c.opens, midParagraph},
		)
	}
	first, words := &s.pool[bundle[0]], s.length(bundle)
	if part := first.part; s.taken[part] == 0 {
		flaws += s.unkept(bundle) + sum(
			weighed{!first.startsPart() && first.text[0] != '|', headless},
			weighed{!part.Titled, untitled},
			weighed{words < usualOpening && (2*words < part.Words || part.HoldsOthers && first.defines == ""), stub},
		)
	}
	return flaws
}

// unkept weighs the promises of a part's title that some picks do not keep: to
// name its subject, and to show a command where the part has one.
func (s *selection) unkept(picks []int) float64 {
	const enough = 0.6 // of the title
	part := s.pool[picks[0]].part
	var terms []string
	shows := false
	for _, i := range picks {
		terms, shows = append(terms, s.pool[i].terms...), shows || s.pool[i].showsCode()
	}
	return offTitle*max(0, 1-s.corpus.Names(part, terms)/enough) + sum(weighed{part.HasCode && !shows, noCode})
}
