package outline

import (
	"cmp"
	"slices"

	"leitfaden/backend/guide"
	"leitfaden/backend/writer"
	"leitfaden/backend/writer/builtin/study"
)

// Sizes of a chapter, in words, and their number.
const (
	usualChapter   = 1300
	longChapter    = 2000
	fewestChapters = 3
	mostChapters   = 18
)

// chapter is a broad heading of a source, and the sections that go under it.
type chapter struct {
	title    string
	part     *study.Part
	fits     []float64 // by section
	sections []*section
}

// Goals divides points into chapters, from basics to advanced.
func (ts *Themes) Goals(topic string, offers []writer.Offer) []guide.Goal {
	sections := ts.sectionsOf(passagesOf(ts.study, offers), topic)
	chapters := choose(ts.possibleChapters(sections), sections)
	if len(chapters) == 0 {
		chapters = []*chapter{{title: topic, sections: sections}}
	}
	var goals []guide.Goal
	for _, c := range ts.basicsFirst(chapters) {
		goal := guide.Goal{Title: c.title}
		for _, p := range c.passages() {
			goal.Points = append(goal.Points, p.points...)
		}
		goals = append(goals, goal)
	}
	return goals
}

func (c *chapter) passages() (passages []*passage) {
	for _, sec := range c.sections {
		passages = append(passages, sec.passages...)
	}
	return passages
}

// possibleChapters returns the longest parts that have a title fit for a chapter, counting what stands below them.
func (ts *Themes) possibleChapters(sections []*section) []*chapter {
	const mostPossible, longestChapterTitle = 150, 9
	words, blends := map[*study.Part]int{}, map[*study.Part]study.Blend{}
	var parts []*study.Part
	for _, part := range ts.study.Parts {
		for above := part; above != nil && !part.Apparatus && part.Relevance >= study.OnTopic; above = above.Parent {
			if t := ts.of[above]; t == nil || len(t.terms) > longestChapterTitle {
				continue
			}
			if blends[above] == nil {
				blends[above], parts = study.Blend{}, append(parts, above)
			}
			words[above] += part.Words
			blends[above].Add(part.Vector, float64(part.Words+1))
		}
	}
	slices.SortStableFunc(parts, func(a, b *study.Part) int { return words[b] - words[a] })
	vectors := make([]study.Vector, len(sections))
	for i, sec := range sections {
		vectors[i] = study.Blend{}.Add(vectorOf(sec.passages), 1).Add(sec.vector, 0.7).Vector()
	}
	var chapters []*chapter
	for _, part := range parts[:min(len(parts), mostPossible)] {
		t := ts.of[part]
		c := &chapter{title: t.title, part: part}
		vector := study.Blend{}.Add(blends[part].Vector(), 1).Add(ts.study.Vector(t.terms), study.T("chtitle", 0.5)).Vector()
		for i, sec := range sections {
			c.fits = append(c.fits, breadth(part, t)*(vectors[i].Dot(vector)+study.T("chown", 0.15)*sec.shareUnder(part)))
		}
		chapters = append(chapters, c)
	}
	return chapters
}

// breadth favours headings that their author used to hold others.
func breadth(part *study.Part, t *theme) float64 {
	breadth := 1.0
	if !slices.ContainsFunc(part.Document.Parts, func(p *study.Part) bool { return p.Parent == part }) {
		breadth *= study.T("leaf", 0.8)
	}
	if t.title[len(t.title)-1] == '?' {
		breadth *= 0.8
	}
	return breadth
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

// choose takes the chapters under which the sections fit best, one by one. A
// chapter only counts what it has room for, so no catch-all wins.
func choose(possible []*chapter, sections []*section) []*chapter {
	sizes, total := make([]int, len(sections)), 0
	for i, sec := range sections {
		sizes[i] = wordsIn(sec.passages)
		total += sizes[i]
	}
	count := min(max(fewestChapters, total/usualChapter), mostChapters, len(sections))
	room := 3 * total / (2 * max(1, count))
	served := make([]float64, len(sections))
	var chosen []*chapter
	for len(chosen) < count && len(possible) > 0 {
		var best *chapter
		var bestGain float64
		var bestServed []int
		for _, c := range possible {
			if gain, gained := c.gain(served, sizes, room); gain > bestGain {
				best, bestGain, bestServed = c, gain, gained
			}
		}
		if best == nil {
			break
		}
		for _, i := range bestServed {
			served[i] = best.fits[i]
		}
		chosen = append(chosen, best)
		possible = slices.DeleteFunc(possible, func(c *chapter) bool { return c.title == best.title })
	}
	return distribute(chosen, sections)
}

// gain returns by how much a chapter would improve the fit of the sections that it has room for.
func (c *chapter) gain(served []float64, sizes []int, room int) (gain float64, sections []int) {
	for i, fit := range c.fits {
		if fit > served[i] {
			sections = append(sections, i)
		}
	}
	slices.SortStableFunc(sections, func(a, b int) int { return cmp.Compare(c.fits[b]-served[b], c.fits[a]-served[a]) })
	for n, i := range sections {
		if room -= sizes[i]; room < 0 && n > 0 {
			return gain, sections[:n]
		}
		gain += float64(sizes[i]) * (c.fits[i] - served[i])
	}
	return gain, sections
}

// distribute gives each section to the chapter that it fits best, and gives up chapters of one section.
func distribute(chapters []*chapter, sections []*section) []*chapter {
	for len(chapters) > 0 {
		for _, c := range chapters {
			c.sections = nil
		}
		for i, sec := range sections {
			best := slices.MaxFunc(chapters, func(a, b *chapter) int { return cmp.Compare(a.fits[i], b.fits[i]) })
			best.sections = append(best.sections, sec)
		}
		thinnest := slices.MinFunc(chapters, func(a, b *chapter) int { return len(a.sections) - len(b.sections) })
		if len(thinnest.sections) > 1 || len(chapters) == 1 {
			break
		}
		chapters = slices.DeleteFunc(chapters, func(c *chapter) bool { return c == thinnest })
	}
	return chapters
}
