package outline

import (
	"slices"
	"strings"

	"leitfaden/backend/writer/builtin/excerpt"
	"leitfaden/backend/writer/builtin/study"
)

// near returns the themes that a passage may fit: those of its own headings, and
// those that share a strong term with it.
func (ts *Themes) near(p *passage) []*theme {
	const mostPerTerm = 60
	var found []int
	for _, weight := range p.vector {
		if holders := ts.byTerm[weight.Term]; len(holders) <= mostPerTerm {
			found = append(found, holders...)
		}
	}
	slices.Sort(found)
	var near []*theme
	for part := p.part; part != nil; part = part.Parent {
		if t := ts.of[part]; t != nil {
			near = append(near, t)
		}
	}
	own := len(near)
	for _, i := range slices.Compact(found) {
		if !slices.Contains(near[:own], ts.all[i]) {
			near = append(near, ts.all[i])
		}
	}
	return near
}

// named says from 0 to 1 whether terms hold a title's. Half of a title is worth little.
func (ts *Themes) named(title, terms []string) float64 {
	var held, total float64
	for _, term := range title {
		total += ts.study.Rarity(term)
		if slices.Contains(terms, term) {
			held += ts.study.Rarity(term)
		}
	}
	return held * held / max(total*total, 1e-9)
}

// fit says how well a passage reads under a theme's title. Its author's heading
// has the benefit of the doubt; any other must be borne out by its words.
func (ts *Themes) fit(p *passage, t *theme) float64 {
	const naming, ownHeading, headingAbove, akin = 0.3, 0.35, 0.2, 0.3
	likeness := p.vector.Dot(t.vector)
	named := (ts.named(t.terms, p.terms) + ts.named(t.terms, p.opening)) / 2
	switch own := ts.above(p.part) == t; {
	case ts.of[p.part] == t && excerpt.FormOf(p.facts[0].Text) == excerpt.Item:
		return 1 // a bare list has its heading for a lead-in
	case own && t.broad:
		return (likeness + headingAbove) / 2
	case ts.of[p.part] == t && (named > 0 || p.atTop()):
		return likeness + naming*named + ownHeading
	case own && !excerpt.Frames(p.part.Title):
		return likeness + naming*named + headingAbove
	case slices.Contains(t.parts, p.part.Document.Parts[0]) && excerpt.Frames(p.part.Title):
		// A summary is about the whole document, wherever it stands.
		return max(likeness, p.vector.Dot(ts.below[p.part.Document.Parts[0]].vector)) + naming*named - headingAbove/2
	case t.broad:
		return 0
	case len(t.parts) > 0:
		return likeness*(1+named)/2 + naming*named*min(1, likeness/akin)
	case ts.of[p.part] != nil && !ts.of[p.part].broad:
		return 0 // a term is only for passages without a heading
	case slices.ContainsFunc(p.stressed, func(term study.Stress) bool { return term.Key == strings.Join(t.terms, " ") }):
		// A term is like the passage that defines it, which says nothing about the fit.
		return (naming + akin) * named
	default:
		return min(likeness, akin) * named * named
	}
}
