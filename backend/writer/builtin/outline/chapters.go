package outline

import (
	"cmp"
	"math"
	"slices"

	"leitfaden/backend/guide"
	"leitfaden/backend/writer"
	"leitfaden/backend/writer/builtin/study"
)

const (
	usualChapter = 1050 // words
	mostChapters = 20
)

// chapter is a broad heading of a source, and the sections that go under it.
type chapter struct {
	title       string
	part        *study.Part
	holdsOthers bool
	terms       []string  // of the title, without the topic's
	core        []string  // of the narrower heading that gathered its sections, if one did
	fits        []float64 // by section
	under       []float64 // by section, how much of it stands below that heading in its source
	naming      []float64 // by section, how much of it has the title's terms
	breadth     float64
	sections    []*section
}

// Goals divides points into chapters, from basics to advanced, each with its sections.
func (ts *Themes) Goals(topic string, offers []writer.Offer) []guide.Goal {
	sections := ts.sectionsOf(passagesOf(ts.study, offers), topic)
	chapters := ts.chaptersOf(sections)
	if len(chapters) < 2 {
		chapters = []*chapter{{title: topic, sections: sections}}
	}
	var goals []guide.Goal
	for _, c := range chapters {
		goal := guide.Goal{Title: c.title, Sections: ts.laidOut(c)}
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

// chaptersOf groups the sections that are alike, and gives each group the heading
// that suits it best. Then each section goes where both title and company fit.
func (ts *Themes) chaptersOf(sections []*section) []*chapter {
	weights, total := make([]float64, len(sections)), 0
	for i, sec := range sections {
		weights[i], total = math.Sqrt(float64(wordsIn(sec.passages))), total+wordsIn(sec.passages)
	}
	like := ts.likenesses(sections)
	possible := ts.possibleChapters(sections)
	count := min(max(total/usualChapter, int(math.Sqrt(float64(len(sections))))), mostChapters)
	chapters, groups := clustered(like, possible, weights, count, true)
	if 2*len(chapters) < count {
		// Titles that cover their chapters only in part are better than no chapters.
		chapters, groups = clustered(like, possible, weights, count, false)
	}
	// An outline that an author made wins if it fits nearly as well.
	const nearlyAsWell = 0.7
	toBeat, authored := nearlyAsWell*fitOf(chapters, groups, weights), false
	for _, outline := range ownOutlines(possible, ts.study) {
		filled := filledIn(outline, len(sections))
		if fit := fitOf(outline, filled, weights); fit > toBeat && balanced(filled, sections) {
			toBeat, chapters, groups, authored = fit, outline, filled, true
		}
	}
	if !authored {
		ts.widen(chapters, groups, possible, sections, weights)
	}
	for i, group := range groups {
		for _, member := range group {
			chapters[i].sections = append(chapters[i].sections, sections[member])
		}
	}
	chapters = slices.DeleteFunc(chapters, func(c *chapter) bool { return len(c.sections) == 0 })
	placeOf := func(c *chapter) place { return ts.placeOf(&passage{part: c.part, start: c.part.Start}) }
	if authored && !slices.ContainsFunc(chapters, func(c *chapter) bool { return placeOf(c).work != placeOf(chapters[0]).work }) {
		return slices.SortedFunc(slices.Values(chapters), func(a, b *chapter) int { return cmp.Compare(placeOf(a).position, placeOf(b).position) })
	}
	return ts.basicsFirst(chapters)
}
