package outline

import (
	"regexp"
	"slices"
	"strings"

	"leitfaden/backend/writer/builtin/excerpt"
	"leitfaden/backend/writer/builtin/study"
)

// A work's own name is no chapter's.
var workName = regexp.MustCompile(`(?i)handbuch|anleitung|merkblatt|notizen|\b(?:faq|manual|handbook|guide|tutorial|howto|notes|documentation|dokumentation)\b`)

// possibleChapters returns the longest parts that have a title fit for a chapter, counting what stands below them.
func (ts *Themes) possibleChapters(sections []*section) (chapters []*chapter) {
	const mostPossible, longestTitle = 200, 9
	quoted := map[*study.Part]bool{}
	for _, sec := range sections {
		for _, p := range sec.passages {
			for part := p.part; part != nil; part = part.Parent {
				quoted[part] = true
			}
		}
	}
	parts := slices.DeleteFunc(slices.Clone(ts.study.Parts), func(part *study.Part) bool {
		t := ts.of[part]
		return !quoted[part] && len(ts.study.Parts) > mostPossible*4 || t == nil || t.broad || excerpt.Commonplace(t.title) || excerpt.Length(t.title) > longestTitle
	})
	slices.SortStableFunc(parts, func(a, b *study.Part) int { return ts.below[b].words - ts.below[a].words })
	for _, part := range parts[:min(len(parts), mostPossible)] {
		c := &chapter{part: part, title: ts.of[part].title, terms: part.Gist, weights: map[string]float64{}}
		for _, term := range c.terms {
			c.weights[study.Root(term)] = ts.study.Rarity(term)
		}
		chapters = append(chapters, c)
	}
	return chapters
}

// breadth favours headings that their author used to hold others, and that read like a chapter's.
func (ts *Themes) breadth(part *study.Part) float64 {
	const opener, flaw, unfit, misprint, manyParts = 1.2, 0.94, 0.75, 0.7, 150
	breadth, t := 1.0, ts.of[part]
	for _, flawed := range []bool{
		ts.below[part].words == part.Words,
		ts.below[part].words == part.Words && part.Words < usualChapter/2,
		ts.below[part].words < usualChapter, // a chapter's title has held a chapter's worth of text
		excerpt.Length(t.title) > 5,
	} {
		if flawed {
			breadth *= flaw
		}
	}
	if strings.HasSuffix(t.title, "?") || t.subject != "" && !part.HoldsOthers {
		breadth *= unfit
	}
	if ts.headsTopic(part) {
		breadth *= opener // a book starts with its subject as a whole
	}
	if len(ts.study.Parts) > manyParts && slices.ContainsFunc(t.terms, ts.study.Unique) {
		breadth *= misprint // or a word that so much text has no use for
	}
	return breadth
}

// twinOf reports whether two titles share the better part of what is particular in them.
func (c *chapter) twinOf(other *chapter) bool {
	const most = 0.62
	var shared, own, theirs float64
	for _, term := range c.terms {
		own, shared = own+c.weights[study.Root(term)], shared+other.weights[study.Root(term)]
	}
	for _, term := range other.terms {
		theirs += other.weights[study.Root(term)]
	}
	return c.title == other.title || shared > most*(own+theirs)/2
}
