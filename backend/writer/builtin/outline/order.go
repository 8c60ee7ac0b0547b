package outline

import (
	"cmp"
	"maps"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"

	"leitfaden/backend/writer/builtin/excerpt"
	"leitfaden/backend/writer/builtin/study"
)

var (
	digits   = regexp.MustCompile(`\d+`)
	basic    = regexp.MustCompile(`(?i)\b(?:grundl|grundb|einführung|einleitung|überblick|erste schritte|was (?:ist|sind)|basic|introduc|overview|fundamental|getting started|what (?:is|are))`)
	advanced = regexp.MustCompile(`(?i)\b(?:erweitert|fortgeschritten|intern|tipps|problem|fehler|advanced|tips|troubleshoot)`)
)

// place is where a passage stands in a work: a document, or all numbered documents of a publisher.
type place struct {
	work     string
	position float64 // from 0 to 1
}

// seriesOf names the documents that may be parts of one work: a publisher's, or the user's own.
func seriesOf(document *study.Document) string {
	if document.Primary && document.Local {
		return ""
	}
	return document.Publisher
}

// places returns a function that gives a passage's place.
func places(s *study.Study) func(*passage) place {
	numbers := map[*study.Document][]int{}
	for _, document := range s.Documents {
		numbering := excerpt.Number(document.Parts[0].Heading)
		if numbering == "" && document.Primary && document.Local {
			numbering = filepath.Base(document.Location)
		}
		for _, word := range digits.FindAllString(numbering, -1) {
			if number, err := strconv.Atoi(word); err == nil {
				numbers[document] = append(numbers[document], number)
			}
		}
	}
	workOf := func(document *study.Document) string {
		if numbers[document] != nil {
			return seriesOf(document)
		}
		return document.ID
	}
	offsets, lengths := map[*study.Document]int{}, map[string]int{}
	for _, document := range slices.SortedStableFunc(slices.Values(s.Documents), func(a, b *study.Document) int { return slices.Compare(numbers[a], numbers[b]) }) {
		offsets[document] = lengths[workOf(document)]
		lengths[workOf(document)] += len(document.Text)
	}
	return func(p *passage) place {
		work := workOf(p.part.Document)
		return place{work, float64(offsets[p.part.Document]+p.start) / float64(lengths[work])}
	}
}

// earliness says for each group of passages how early it belongs. The sources
// vote with their own order, and a group comes before those that use its terms.
func (ts *Themes) earliness(titles []string, groups [][]*passage) []float64 {
	type vote struct{ position, words float64 }
	votes, overall := make([]map[string]vote, len(groups)), map[string]vote{}
	for i, group := range groups {
		votes[i] = map[string]vote{}
		for _, p := range group {
			at, words := ts.placeOf(p), float64(p.words)
			votes[i][at.work] = vote{votes[i][at.work].position + words*at.position, votes[i][at.work].words + words}
			overall[at.work] = vote{overall[at.work].position + words*at.position, overall[at.work].words + words}
		}
	}
	openings := study.Blend{}
	for _, document := range ts.study.Documents {
		read := 0
		for _, part := range document.Parts {
			if read < 300 && !part.Apparatus {
				openings.Add(part.Vector, part.Relevance*float64(min(part.Words, 300)))
				read += part.Words
			}
		}
	}
	opening := openings.Vector()
	early := make([]float64, len(groups))
	for i, title := range titles {
		weights := study.T("prior", 15)
		for _, work := range slices.Sorted(maps.Keys(votes[i])) {
			own, all := votes[i][work], overall[work]
			weight := math.Sqrt(own.words * (1 - own.words/all.words))
			early[i], weights = early[i]+weight*(all.position/all.words-own.position/own.words), weights+weight
		}
		early[i] = early[i]/weights + study.T("common", 0.5)*vectorOf(groups[i]).Dot(opening)
		if basic.MatchString(title) {
			early[i] += 0.15
		} else if advanced.MatchString(title) {
			early[i] -= 0.15
		}
	}
	return early
}

func (ts *Themes) basicsFirst(chapters []*chapter) []*chapter {
	var titles []string
	var groups [][]*passage
	for _, c := range chapters {
		titles, groups = append(titles, c.title), append(groups, c.passages())
	}
	early, vectors := map[*chapter]float64{}, map[*chapter]study.Vector{}
	for i, earliness := range ts.earliness(titles, groups) {
		early[chapters[i]], vectors[chapters[i]] = earliness+study.T("used", 0.9)*ts.reliance(chapters[i], chapters), vectorOf(groups[i])
	}
	// Of two that are about as early, the one that goes on from the last comes next.
	var last *chapter
	rank := func(c *chapter) float64 {
		const likeness, sequel = 0.3, 0.15
		if last != nil && last.part.Document == c.part.Document && last.part.Start < c.part.Start {
			return early[c] + likeness*vectors[c].Dot(vectors[last]) + sequel
		}
		return early[c] + likeness*vectors[c].Dot(vectors[last])
	}
	for i := range chapters {
		slices.SortStableFunc(chapters[i:], func(a, b *chapter) int { return cmp.Compare(rank(b), rank(a)) })
		last = chapters[i]
	}
	return chapters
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
	// What names the topic itself is relied on without a word.
	terms := ts.of[on.part].terms
	return using/max(1, all) + 0.2*float64(max(0, len(terms)-len(on.terms)))/float64(len(terms)+1)
}

// sortedBy returns the items with the highest rank first.
func sortedBy[T comparable](items []T, ranks []float64) []T {
	rank := map[T]float64{}
	for i, item := range items {
		rank[item] = ranks[i]
	}
	return slices.SortedStableFunc(slices.Values(items), func(a, b T) int { return cmp.Compare(rank[b], rank[a]) })
}

// inReadingOrder follows the source that gave the chapter most of its sections.
// Each other section goes after the one that is most like it.
func (ts *Themes) inReadingOrder(chapter string, sections []*section) []*section {
	var titles []string
	var groups [][]*passage
	for _, sec := range sections {
		titles, groups = append(titles, sec.title), append(groups, sec.passages)
	}
	sections = sortedBy(sections, ts.earliness(titles, groups))
	homes, count, vectors := map[*section]place{}, map[string]int{}, map[*section]study.Vector{}
	leading := ""
	for _, sec := range sections {
		homes[sec], vectors[sec] = ts.placeOf(ts.arranged(sec)[0]), vectorOf(sec.passages)
		if count[homes[sec].work]++; count[homes[sec].work] > count[leading] {
			leading = homes[sec].work
		}
	}
	// Within one source, the author's order holds.
	byWork := map[string][]*section{}
	for _, sec := range slices.SortedStableFunc(slices.Values(sections), func(a, b *section) int { return cmp.Compare(homes[a].position, homes[b].position) }) {
		byWork[homes[sec].work] = append(byWork[homes[sec].work], sec)
	}
	ordered := byWork[leading]
	delete(byWork, leading)
	for _, sec := range sections {
		after := 0
		for _, next := range byWork[homes[sec].work] {
			best := -1.0
			for i := max(0, after-1); i < len(ordered); i++ {
				if likeness := vectors[next].Dot(vectors[ordered[i]]); likeness > best {
					best, after = likeness, i+1
				}
			}
			ordered = slices.Insert(ordered, after, next)
			after++
		}
		delete(byWork, homes[sec].work)
	}
	isLate := func(sec *section) bool { return homes[sec].work != leading && advanced.MatchString(sec.title) }
	ordered = append(slices.DeleteFunc(slices.Clone(ordered), isLate), slices.DeleteFunc(ordered, func(sec *section) bool { return !isLate(sec) })...)
	if at := slices.IndexFunc(ordered, func(sec *section) bool { return sec.title == chapter }); at > 0 {
		opener := ordered[at]
		ordered = slices.Insert(slices.Delete(ordered, at, at+1), 0, opener)
	}
	return ordered
}
