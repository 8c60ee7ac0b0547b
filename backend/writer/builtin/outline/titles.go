package outline

import (
	"regexp"
	"slices"
	"strings"

	"leitfaden/backend/text"
	"leitfaden/backend/writer/builtin/excerpt"
	"leitfaden/backend/writer/builtin/study"
)

// A work's own name is no chapter's.
var workName = regexp.MustCompile(`(?i)handbuch|anleitung|merkblatt|notizen|\b(?:faq|manual|handbook|guide|tutorial|howto|notes|documentation|dokumentation)\b`)

// possibleChapters returns the longest parts that have a title fit for a chapter, counting what stands below them.
func (ts *Themes) possibleChapters(sections []*section) (chapters []*chapter) {
	const mostPossible, longestTitle = 250, 8
	const titleShare, belonging, blandness = 0.8, 0.1, 0.6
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
		return !quoted[part] && len(ts.study.Parts) > mostPossible*4 || t == nil || ts.below[part] == nil || t.broad || excerpt.Commonplace(t.title) || excerpt.Length(t.title) > longestTitle || workName.MatchString(t.title)
	})
	slices.SortStableFunc(parts, func(a, b *study.Part) int { return ts.below[b].words - ts.below[a].words })
	for _, part := range parts[:min(len(parts), mostPossible)] {
		t := ts.of[part]
		c := &chapter{part: part, holdsOthers: ts.below[part].words > part.Words, title: t.fullTitle(), terms: ts.gistOf(t, part), breadth: ts.breadth(part)}
		vector := study.Blend{}.Add(ts.below[part].vector, 1).Add(ts.study.Vector(t.terms), titleShare).Vector()
		// A heading that is a little like everything holds nothing together.
		var mean float64
		for i, sec := range sections {
			c.fits, c.under = append(c.fits, sec.context.Dot(vector)), append(c.under, sec.shareUnder(part))
			mean += c.fits[i] / float64(len(sections))
		}
		for i, sec := range sections {
			c.naming = append(c.naming, sec.naming(ts, c.terms))
			c.fits[i] += belonging*(c.naming[i]+c.under[i]) - blandness*mean
		}
		chapters = append(chapters, c)
	}
	return chapters
}

// breadth favours headings that their author used to hold others, and that read like a chapter's.
func (ts *Themes) breadth(part *study.Part) float64 {
	const flaw, misprint = 0.9, 0.6
	breadth, t := 1.0, ts.of[part]
	for _, flawed := range []bool{
		ts.below[part].words == part.Words,
		ts.below[part].words == part.Words && part.Words < usualChapter/2,
		t.subject != "",
		ts.below[part].words < usualChapter, // a chapter's title has held a chapter's worth of text
		t.title[len(t.title)-1] == '?',
		excerpt.Length(t.title) > 5,
		ts.study.PublishersOf(strings.Join(t.terms, " ")) < 2,
	} {
		if flawed {
			breadth *= flaw
		}
	}
	if slices.ContainsFunc(t.terms, ts.study.Unique) {
		breadth *= misprint // or a word that the text has no use for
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

func (c *chapter) twinOf(other *chapter) bool {
	return c.title == other.title || strings.HasPrefix(c.title, other.title+":") || strings.HasPrefix(other.title, c.title+":") ||
		text.Jaccard(roots(c.terms), roots(other.terms)) >= 0.5
}

// roots shortens terms so far that a noun and its verb are the same.
func roots(terms []string) (short []string) {
	const length = 7
	for _, term := range terms {
		short = append(short, term[:min(len(term), length)])
	}
	return slices.Compact(short)
}

// gistOf returns a title's terms without those that any title of the guide could have.
func (ts *Themes) gistOf(t *theme, part *study.Part) []string {
	words := slices.DeleteFunc(strings.Fields(t.fullTitle()), excerpt.Commonplace)
	return slices.DeleteFunc(strings.Fields(ts.study.Key(strings.Join(words, " "), part)), ts.study.NamesTopic)
}
