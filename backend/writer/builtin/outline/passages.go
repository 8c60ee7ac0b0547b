// Package outline arranges the picks under the sources' own headings: the
// narrow ones become sections, and the broad ones chapters.
package outline

import (
	"cmp"
	"slices"
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/writer"
	"leitfaden/backend/writer/builtin/excerpt"
	"leitfaden/backend/writer/builtin/study"
)

// passage is picks that stay together: a point, or several from one paragraph.
type passage struct {
	part       *study.Part
	label      string // of the box that it opens
	leans      bool   // it counts on text before it
	points     []string
	facts      []guide.Fact
	start, end int
	words      int
	terms      []string
	opening    []string // the terms of its first words
	stressed   []study.Stress
	vector     study.Vector
}

// passagesOf returns the offers' passages in the order of the corpus.
func passagesOf(s *study.Study, offers []writer.Offer) []*passage {
	const openingTerms = 8
	offers = slices.DeleteFunc(slices.Clone(offers), func(o writer.Offer) bool { return len(o.Facts) == 0 })
	partOf := func(o writer.Offer) *study.Part { return s.PartAt(o.Facts[0].Source, o.Facts[0].Offset()) }
	slices.SortStableFunc(offers, func(a, b writer.Offer) int {
		return cmp.Or(cmp.Compare(partOf(a).Document.Location, partOf(b).Document.Location), cmp.Compare(a.Facts[0].Offset(), b.Facts[0].Offset()))
	})
	var passages []*passage
	for _, offer := range offers {
		part, start := partOf(offer), offer.Facts[0].Offset()
		if len(passages) == 0 || !passages[len(passages)-1].runsInto(part, start) {
			passages = append(passages, &passage{part: part, start: start, label: excerpt.BoxTitle(part.Document.Text[part.Start:start])})
		}
		p := passages[len(passages)-1]
		p.points, p.facts = append(p.points, offer.Point.ID), append(p.facts, offer.Facts...)
		for _, fact := range offer.Facts {
			p.end = max(p.end, fact.Offset()+len(fact.Quotes()))
			p.leans = p.leans || excerpt.BackReferences(fact.Text) > 0 || excerpt.GoesOnWithCase(fact.Text)
			p.words += excerpt.Length(fact.Text)
			p.terms = append(p.terms, study.Terms(fact.Text, part.Document.Lang)...)
			p.stressed = append(p.stressed, part.StressedIn(fact.Anchors[0].Span)...)
		}
	}
	for _, p := range passages {
		p.vector, p.opening, p.terms = s.Vector(p.terms), s.WithHalves(p.terms[:min(len(p.terms), openingTerms)]), s.WithHalves(p.terms)
	}
	return passages
}

func (p *passage) runsInto(part *study.Part, start int) bool {
	return p.part == part && (start <= p.end || !strings.Contains(part.Document.Text[p.end:start], "\n"))
}

func (p *passage) atTop() bool { return p.part.StartsWith(p.facts[0].Anchors[0].Span) }

// needsHeading reports whether a passage only makes sense right below its own heading.
func (p *passage) needsHeading() bool { return p.atTop() && excerpt.MeansHeading(p.facts[0].Text) }

func termsIn(passages []*passage) (terms []string) {
	for _, p := range passages {
		terms = append(terms, p.terms...)
	}
	return terms
}

func wordsIn(passages []*passage) (words int) {
	for _, p := range passages {
		words += p.words
	}
	return words
}

func vectorOf(passages []*passage) study.Vector {
	sum := study.Blend{}
	for _, p := range passages {
		sum.Add(p.vector, float64(p.words))
	}
	return sum.Vector()
}
