package outline

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"leitfaden/backend/writer/builtin/study"
)

var (
	basic    = regexp.MustCompile(`(?i)\b(?:grundl|grundb|einführung|einleitung|überblick|erste schritte|was (?:ist|sind)|basic|introduc|overview|fundamental|getting started|einstieg|first steps|simple|how \w+ (?:works?|functions?)|funktionsweise|what (?:is|are))`)
	advanced = regexp.MustCompile(`(?i)\b(?:erweitert|fortgeschritten|interna|tipps|problem|fehler|advanced|tips|troubleshoot)`)
)

// basicsFirst orders chapters by how early they belong, unless they are all one
// author's. Of two that are about as early, the one that goes on from the last comes next.
func (ts *Themes) basicsFirst(chapters []*chapter) []*chapter {
	const likeness, sequel = 0.5, 0.1
	placeOf := func(c *chapter) place { return ts.placeOf(&passage{part: c.part, start: c.part.Start}) }
	if !slices.ContainsFunc(chapters, func(c *chapter) bool { return placeOf(c).work != placeOf(chapters[0]).work }) {
		return slices.SortedFunc(slices.Values(chapters), func(a, b *chapter) int { return cmp.Compare(placeOf(a).position, placeOf(b).position) })
	}
	early, vectors := map[*chapter]float64{}, map[*chapter]study.Vector{}
	for _, c := range chapters {
		early[c], vectors[c] = ts.earliness(c, chapters), vectorOf(c.passages())
	}
	var last *chapter
	rank := func(c *chapter) float64 {
		rank := early[c] + likeness*vectors[c].Dot(vectors[last])
		if last != nil && placeOf(last).work == placeOf(c).work && placeOf(last).position < placeOf(c).position {
			rank += sequel
		}
		return rank
	}
	for i := range chapters {
		slices.SortStableFunc(chapters[i:], func(a, b *chapter) int { return cmp.Compare(rank(b), rank(a)) })
		last = chapters[i]
	}
	return chapters
}

// earliness is high for a chapter that the sources put first and call basic, that
// most of them treat, that the others build on, and that the topic names first.
func (ts *Themes) earliness(c *chapter, chapters []*chapter) float64 {
	const byHeadings, byTitle, perPublisher, reliedOn, namedFirst = 0.2, 0.25, 0.03, 0.5, 0.3
	passages, publishers := c.passages(), map[string]bool{}
	early := byTitle*level(c.title) + reliedOn*ts.reliance(c, chapters) - namedFirst*ts.study.PlaceInTopic(termsIn(passages))
	if ts.headsTopic(c.part) {
		early++
	} else if slices.ContainsFunc(c.sections, (*section).introduces) {
		early += byTitle
	}
	for _, p := range passages {
		var headings []string
		for part := p.part; part != nil; part = part.Parent {
			headings = append(headings, part.Title)
		}
		early += (byHeadings*level(strings.Join(headings, "\n")) - ts.placeOf(p).position) * float64(p.words) / float64(wordsIn(passages))
		publishers[p.part.Document.Publisher] = true
	}
	return early + perPublisher*float64(len(publishers))
}

// level is 1 for titles that sound basic, and -1 for those that sound advanced.
func level(titles string) (level float64) {
	if basic.MatchString(titles) {
		level++
	}
	if advanced.MatchString(titles) {
		level--
	}
	return level
}

// headsTopic reports whether a title is the topic itself, up to a subtitle or an aside.
func (ts *Themes) headsTopic(part *study.Part) bool {
	end := strings.IndexAny(part.Title+":", ":(–")
	terms := strings.Fields(ts.study.Key(part.Title[:end], part))
	return len(terms) > 0 && !slices.ContainsFunc(terms, func(term string) bool { return !ts.study.NamesTopic(term) })
}

// reliance returns the share of the other chapters' passages that use a chapter's title.
func (ts *Themes) reliance(on *chapter, chapters []*chapter) float64 {
	var using, all float64
	for _, c := range chapters {
		for _, p := range c.passages() {
			if c != on {
				using, all = using+ts.named(on.terms, p.terms), all+1
			}
		}
	}
	return using / max(1, all)
}
