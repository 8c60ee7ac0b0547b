package outline

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
	"leitfaden/backend/writer/builtin/excerpt"
	"leitfaden/backend/writer/builtin/study"
)

const (
	usualChapter = 1150 // words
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
	for round := 0; round < 2; round++ {
		chapters, groups = name(groups, possible, weights)
		if len(chapters) == 0 {
			return nil
		}
		groups = regroup(chapters, groups, like, weights)
	}
	// An outline that an author made wins if it fits nearly as well.
	toBeat, inOrder := study.T("back", 0.8)*fitOf(chapters, groups, weights), false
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
		if m.score > study.T("second", 0.88)*top[m.group] && !done[m.group] && !slices.ContainsFunc(chapters, m.chapter.twinOf) {
			done[m.group], chapters, named = true, append(chapters, m.chapter), append(named, groups[m.group])
		}
	}
	return chapters, named
}

// suits says how well a heading names a group: it should fit all of it, and its own text should not be elsewhere.
func (c *chapter) suits(group []int, weights []float64) float64 {
	var fit, mass, inside, own float64
	for _, i := range group {
		fit, mass, inside = fit+weights[i]*math.Sqrt(max(0, c.fits[i])), mass+weights[i], inside+weights[i]*c.under[i]
	}
	for i, under := range c.under {
		own += weights[i] * under
	}
	return c.breadth * fit / mass * math.Pow((inside+weights[group[0]])/(own+weights[group[0]]), study.T("prec", 0.25))
}

func (c *chapter) twinOf(other *chapter) bool {
	return c.title == other.title || strings.HasPrefix(c.title, other.title+":") || strings.HasPrefix(other.title, c.title+":") ||
		text.Jaccard(c.terms, other.terms) > 0.5
}

// gistOf returns a title's terms without those that any title of the guide could have.
func (ts *Themes) gistOf(t *theme, part *study.Part) []string {
	words := slices.DeleteFunc(strings.Fields(t.titleIn("")), excerpt.Commonplace)
	return slices.DeleteFunc(strings.Fields(ts.study.Key(strings.Join(words, " "), part)), ts.study.NamesTopic)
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
			if fit := sum/mass + study.T("tfit", 0.5)*chapters[g].fits[i]; fit > bestFit {
				best, bestFit = g, fit
			}
		}
		regrouped[best] = append(regrouped[best], i)
	}
	return regrouped
}

// A work's own name is no chapter's.
var workName = regexp.MustCompile(`(?i)handbuch|anleitung|merkblatt|notizen|\b(?:faq|manual|handbook|guide|tutorial|howto|notes|documentation|dokumentation)\b`)

// possibleChapters returns the longest parts that have a title fit for a chapter, counting what stands below them.
func (ts *Themes) possibleChapters(sections []*section) (chapters []*chapter) {
	const mostPossible, longestTitle = 250, 8
	parts := slices.DeleteFunc(slices.Clone(ts.study.Parts), func(part *study.Part) bool {
		t := ts.of[part]
		return t == nil || ts.below[part] == nil || t.broad || excerpt.Commonplace(t.title) || excerpt.Length(t.title) > longestTitle || workName.MatchString(t.title)
	})
	slices.SortStableFunc(parts, func(a, b *study.Part) int { return ts.below[b].words - ts.below[a].words })
	for _, part := range parts[:min(len(parts), mostPossible)] {
		t := ts.of[part]
		c := &chapter{part: part, holdsOthers: ts.below[part].words > part.Words, title: t.titleIn(""), terms: ts.gistOf(t, part), breadth: ts.breadth(part)}
		vector := study.Blend{}.Add(ts.below[part].vector, 1).Add(ts.study.Vector(t.terms), study.T("chtitle", 0.8)).Vector()
		// A heading that is a little like everything holds nothing together.
		var mean float64
		for i, sec := range sections {
			c.fits, c.under = append(c.fits, sec.context.Dot(vector)), append(c.under, sec.shareUnder(part))
			mean += c.fits[i] / float64(len(sections))
		}
		for i, sec := range sections {
			c.fits[i] += study.T("chnamed", 0.1) * sec.naming(ts, c.terms)
			c.fits[i] += study.T("chown", 0.1)*c.under[i] - study.T("hub", 0.6)*mean
		}
		chapters = append(chapters, c)
	}
	return chapters
}

// breadth favours headings that their author used to hold others, and that read like a chapter's.
func (ts *Themes) breadth(part *study.Part) float64 {
	breadth, t := 1.0, ts.of[part]
	for _, flawed := range []bool{
		ts.below[part].words == part.Words,
		ts.below[part].words == part.Words && part.Words < usualChapter/2,
		t.subject != "",
		t.title[len(t.title)-1] == '?',
		excerpt.Length(t.title) > 5,
		ts.study.PublishersOf(strings.Join(t.terms, " ")) < 2,
	} {
		if flawed {
			breadth *= study.T("flaw", 0.9)
		}
	}
	if slices.ContainsFunc(t.terms, ts.study.Unique) {
		breadth *= 0.7 // a misprint, or a word that the text has no use for
	}
	return breadth
}

// naming returns how much of a section has a title's terms.
func (sec *section) naming(ts *Themes, title []string) (share float64) {
	for _, p := range sec.passages {
		share += ts.named(title, p.terms) * float64(p.words) / float64(wordsIn(sec.passages))
	}
	return share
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
