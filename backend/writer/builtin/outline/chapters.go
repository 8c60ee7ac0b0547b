package outline

import (
	"math"
	"slices"

	"leitfaden/backend/guide"
	"leitfaden/backend/writer"
	"leitfaden/backend/writer/builtin/study"
)

// chapter is a broad heading of a source, and the sections that go under it.
type chapter struct {
	title    string
	part     *study.Part
	terms    []string           // of the title, without the topic's
	weights  map[string]float64 // of the terms' roots
	belongs  []float64          // by section, from 0 to about 1
	sections []*section
}

// Goals divides points into chapters, from basics to advanced, each with its sections.
func (ts *Themes) Goals(brief guide.Brief, offers []writer.Offer) []guide.Goal {
	sections := ts.sectionsOf(passagesOf(ts.study, offers), brief.Topic)
	chapters, rest := ts.chaptersOf(sections)
	if len(chapters) < 2 {
		chapters, rest = []*chapter{{title: brief.Topic, sections: sections}}, nil
	} else {
		chapters = ts.basicsFirst(chapters)
	}
	// What stands at the top of a whole work opens the guide.
	if at := slices.IndexFunc(rest, (*section).isPreface); at >= 0 {
		chapters[0].sections, rest = append(chapters[0].sections, rest[at]), slices.Delete(rest, at, at+1)
	}
	if len(rest) > 0 {
		chapters = append(chapters, &chapter{title: guide.FurtherTopics[brief.Lang], sections: rest})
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

// chaptersOf chooses the headings under which the sections are best at home. It also returns
// the rest: the preface, and the strangers if there are enough of them for a chapter.
func (ts *Themes) chaptersOf(sections []*section) (chapters []*chapter, rest []*section) {
	shelf := shelvingOf(sections)
	profiles, possible := ts.profilesOf(sections, shelf.usual), ts.possibleChapters(sections)
	for _, c := range possible {
		c.belongs = ts.belonging(c, profiles, shelf.usual)
	}
	chapters = shelf.choose(possible)
	own := shelf.backbone(chapters, possible, ts.study)
	if own != nil {
		chapters = own
	}
	ts.followCompany(chapters, profiles)
	least := math.Inf(-1)
	if own == nil && shelf.homeless(chapters) > shelf.usual/4 {
		least = stranger
	}
	for i, sec := range sections {
		if home := homeOf(i, chapters, least); home >= 0 && !sec.isPreface() {
			chapters[home].sections = append(chapters[home].sections, sec)
		} else {
			rest = append(rest, sec)
		}
	}
	return slices.DeleteFunc(chapters, func(c *chapter) bool { return len(c.sections) == 0 }), rest
}

func (sec *section) isPreface() bool { return sec.namesWork && sec.introduces() }

// introduces reports whether a section has the first words of a source on the whole topic.
func (sec *section) introduces() bool {
	part := sec.passages[0].part
	return sec.broad && sec.passages[0].atTop() && (part.Parent == nil || part.Parent.Parent == nil)
}
