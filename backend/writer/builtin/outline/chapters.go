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
		goal := guide.Goal{Title: c.title, Sections: ts.laidOut(c.title, c.sections)}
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
	groups := cluster(like, weights, max(1, min(max(total/usualChapter, int(math.Sqrt(float64(len(sections))))), mostChapters)))
	var chapters []*chapter
	for range 2 {
		chapters, groups = name(groups, possible, weights)
		if len(chapters) == 0 {
			return nil
		}
		groups = regroup(chapters, groups, like, weights)
	}
	// An outline that an author made wins if it fits nearly as well.
	const nearlyAsWell = 0.8
	toBeat, inOrder := nearlyAsWell*fitOf(chapters, groups, weights), false
	for _, outline := range ownOutlines(possible, ts.study) {
		filled := filledIn(outline, len(sections))
		if fit := fitOf(outline, filled, weights); fit > toBeat && total <= 2*usualChapter*len(outline) {
			toBeat, chapters, groups, inOrder = fit, outline, filled, outline[0].part.Parent != nil
		}
	}
	for i, group := range groups {
		for _, member := range group {
			chapters[i].sections = append(chapters[i].sections, sections[member])
		}
	}
	if chapters = slices.DeleteFunc(chapters, func(c *chapter) bool { return len(c.sections) == 0 }); inOrder {
		return chapters
	}
	return ts.basicsFirst(chapters)
}

// name gives each group a heading, the best matches first, and leaves out those that get none.
func name(groups [][]int, possible []*chapter, weights []float64) (chapters []*chapter, named [][]int) {
	const runnerUp = 0.8
	type match struct {
		group   int
		chapter *chapter
		score   float64
	}
	var matches []match
	for i, group := range groups {
		for _, c := range possible {
			if len(group) > 1 {
				matches = append(matches, match{i, c, c.suits(group, weights)})
			}
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.score, a.score) })
	done, top := map[int]bool{}, map[int]float64{}
	for _, m := range matches {
		// A group that only another's title suits belongs to that other.
		top[m.group] = max(top[m.group], m.score)
		if m.score > runnerUp*top[m.group] && !done[m.group] && !slices.ContainsFunc(chapters, m.chapter.twinOf) {
			done[m.group], chapters, named = true, append(chapters, m.chapter), append(named, groups[m.group])
		}
	}
	return chapters, named
}

// suits says how well a heading names a group: it should fit all of it, and its own text should not be elsewhere.
func (c *chapter) suits(group []int, weights []float64) float64 {
	var fit, mass, inside, covered, own float64
	for _, i := range group {
		fit, mass, inside = fit+weights[i]*math.Sqrt(max(0, c.fits[i])), mass+weights[i], inside+weights[i]*c.under[i]
		covered += weights[i] * max(c.under[i], c.naming[i])
	}
	for i, under := range c.under {
		own += weights[i] * under
	}
	return c.breadth * fit / mass * (1 + covered/mass) * math.Sqrt(math.Sqrt((inside+weights[group[0]])/(own+weights[group[0]])))
}

// regroup gives each section to the chapter whose title and other sections it is most like.
func regroup(chapters []*chapter, groups [][]int, like [][]float64, weights []float64) [][]int {
	regrouped := make([][]int, len(groups))
	for i := range like {
		best, bestFit := 0, math.Inf(-1)
		for g, group := range groups {
			var sum, mass float64
			for _, member := range group {
				if member != i {
					sum, mass = sum+weights[member]*like[i][member], mass+weights[member]
				}
			}
			if fit := sum/mass + chapters[g].fits[i]/2; fit > bestFit {
				best, bestFit = g, fit
			}
		}
		regrouped[best] = append(regrouped[best], i)
	}
	return regrouped
}
