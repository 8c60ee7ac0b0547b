package outline

import (
	"cmp"
	"slices"

	"leitfaden/backend/writer/builtin/excerpt"
	"leitfaden/backend/writer/builtin/study"
)

// inReadingOrder follows the source that the chapter has most from. Within each
// other source the author's order holds too, and each of its sections goes after
// the one that is most like it.
func (ts *Themes) inReadingOrder(c *chapter) []*section {
	sections := c.sections
	homes, words, vectors := map[*section]place{}, map[string]int{}, map[*section]study.Vector{}
	for _, sec := range sections {
		homes[sec], vectors[sec] = ts.placeOf(sec.passages[0]), vectorOf(sec.passages)
		words[homes[sec].work] += wordsIn(sec.passages)
	}
	if c.part != nil {
		words[ts.placeOf(&passage{part: c.part}).work] *= 2 // its author gave the title
	}
	sections = slices.SortedStableFunc(slices.Values(sections), func(a, b *section) int {
		x, y := homes[a], homes[b]
		return cmp.Or(words[y.work]-words[x.work], cmp.Compare(x.work, y.work), cmp.Compare(x.position, y.position))
	})
	var ordered, late, summaries []*section
	next := 1
	for i, sec := range sections {
		if excerpt.SumsUp(sec.title) && i > 0 {
			summaries = append(summaries, sec)
			continue
		}
		if homes[sec].work == homes[sections[0]].work {
			ordered = append(ordered, sec)
			continue
		}
		if homes[sec].work != homes[sections[i-1]].work {
			next = 1
		}
		if advanced.MatchString(sec.title) {
			late = append(late, sec)
			continue
		}
		likest := slices.MaxFunc(ordered[next-1:], func(a, b *section) int {
			return cmp.Compare(vectors[sec].Dot(vectors[a]), vectors[sec].Dot(vectors[b]))
		})
		next = slices.Index(ordered, likest) + 2
		ordered = slices.Insert(ordered, next-1, sec)
	}
	ordered = slices.Concat(ordered, late, summaries)
	for _, opens := range []func(*section) bool{
		func(sec *section) bool { return sec.title == c.title || sec.theme == ts.of[c.part] },
		(*section).introduces,
	} {
		if at := slices.IndexFunc(ordered, opens); at > 0 {
			opener := ordered[at]
			ordered = slices.Insert(slices.Delete(ordered, at, at+1), 0, opener)
		}
	}
	return ordered
}

// arrange orders a section's passages. Those of one part stay together in their
// own order, and the part that best introduces the title goes first.
func (ts *Themes) arrange(sec *section) {
	const ownHeading, topOfPart, goesOn = 2, 0.5, 1
	passages := slices.SortedFunc(slices.Values(sec.passages), func(a, b *passage) int {
		return cmp.Or(cmp.Compare(a.part.Document.Location, b.part.Document.Location), cmp.Compare(a.start, b.start))
	})
	rank := map[*study.Part]float64{}
	for _, p := range passages {
		if _, ranked := rank[p.part]; ranked {
			continue
		}
		rank[p.part] = ts.named(sec.terms, p.opening)
		if slices.Contains(sec.parts, p.part) {
			rank[p.part] += ownHeading
		}
		if p.needsHeading() {
			rank[p.part] += goesOn
		}
		if p.atTop() {
			rank[p.part] += topOfPart
		}
	}
	slices.SortStableFunc(passages, func(a, b *passage) int { return cmp.Compare(rank[b.part], rank[a.part]) })
	sec.passages = passages
}
