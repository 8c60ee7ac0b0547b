package outline

import (
	"math"
	"strings"

	"leitfaden/backend/writer/builtin/study"
)

// belonging says how well each section would be at home under a heading. It goes by the
// text that the heading has in its source, by its words, and by what its author put there.
func (ts *Themes) belonging(c *chapter, profiles []profile, usual float64) []float64 {
	const byText, byFamily, byTwin, byName = 1.1, 0.7, 0.6, 0.45
	const authored, blandness, halfway, catchAll = 0.3, 0.9, 1.1, 1.7
	text, under := ts.below[c.part].vector, make([]float64, len(profiles))
	belongs, mean, held := make([]float64, len(profiles)), 0.0, 1.0
	for i, p := range profiles {
		belongs[i], under[i] = byText*p.own.Dot(text)+byFamily*p.family.Dot(text), p.shareUnder(c.part)
		mean, held = mean+belongs[i]/float64(len(profiles)), held+under[i]*float64(wordsIn(p.passages))
	}
	// A heading that is a little like everything, or holds several chapters' worth, holds nothing together.
	breadth := ts.breadth(c.part) * min(1, math.Pow(catchAll*usual/held, 0.6))
	for i, p := range profiles {
		evidence := max(0, belongs[i]-blandness*mean+byTwin*p.twins[c.part]+byName*c.namedBy(p))
		evidence = 2 * evidence / (evidence + halfway)
		belongs[i] = breadth * (evidence + under[i]*authored*(1-evidence))
	}
	return belongs
}

// namedBy says from 0 to 1 how much a section is about the words of a chapter's title.
func (c *chapter) namedBy(p profile) float64 {
	var named, whole float64
	for _, root := range roots(c.terms) {
		named, whole = named+c.weights[root]*p.mentions[root], whole+c.weights[root]
	}
	return named / max(whole, 1)
}

// followCompany draws each section to the chapter that has the one most like it, or
// its own title: that is where a reader would look for it.
func (ts *Themes) followCompany(chapters []*chapter, profiles []profile) {
	const pull, akin, namesake = 0.6, 0.15, 0.3
	members := make([][]int, len(chapters))
	for i := range profiles {
		if home := homeOf(i, chapters, stranger); home >= 0 {
			members[home] = append(members[home], i)
		}
	}
	for home, c := range chapters {
		for i, p := range profiles {
			var likest float64
			for _, member := range members[home] {
				if member != i {
					likest = max(likest, p.likeness(profiles[member]))
				}
			}
			c.belongs[i] += pull * (likest - akin)
			if strings.EqualFold(p.title, c.title) && p.subject == "" {
				c.belongs[i] = math.Inf(1)
			} else if ts.named(p.terms, c.terms) == 1 {
				c.belongs[i] += namesake
			}
		}
	}
}

// likeness is higher for sections that an author put under one subheading.
func (p profile) likeness(other profile) float64 {
	const siblings = 0.2
	likeness := p.own.Dot(other.own)
	if parent := p.passages[0].part.Parent; parent != nil && parent.Parent != nil && parent == other.passages[0].part.Parent {
		likeness += siblings
	}
	return likeness
}

// shareUnder returns how much of a section stands below a heading in its source.
func (sec *section) shareUnder(part *study.Part) float64 {
	under := 0
	for _, p := range sec.passages {
		if p.part.Under(part) {
			under += p.words
		}
	}
	return float64(under) / float64(max(1, wordsIn(sec.passages)))
}
