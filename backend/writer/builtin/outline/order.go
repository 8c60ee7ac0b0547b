package outline

import (
	"cmp"
	"maps"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"leitfaden/backend/writer/builtin/excerpt"
	"leitfaden/backend/writer/builtin/study"
)

var (
	digits   = regexp.MustCompile(`\d+`)
	basic    = regexp.MustCompile(`(?i)\b(?:grundl|grundb|einführung|einleitung|überblick|erste schritte|was (?:ist|sind)|basic|introduc|overview|fundamental|getting started|what (?:is|are))`)
	advanced = regexp.MustCompile(`(?i)\b(?:erweitert|fortgeschritten|interna|tipps|problem|fehler|advanced|tips|troubleshoot)`)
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

// basicsFirst orders chapters by how early they belong. Of two that are about as
// early, the one that goes on from the last comes next.
func (ts *Themes) basicsFirst(chapters []*chapter) []*chapter {
	const introduced, reliedOn, byTitle, likeness, sequel = 0.5, 0.9, 0.15, 0.3, 0.15
	early, vectors, opening := ts.earlyInSources(chapters), map[*chapter]study.Vector{}, ts.openings()
	for _, c := range chapters {
		vectors[c] = vectorOf(c.passages())
		early[c] += introduced*vectors[c].Dot(opening) + reliedOn*ts.reliance(c, chapters)
		if basic.MatchString(c.title) || ts.headsTopic(c) {
			early[c] += byTitle
		} else if advanced.MatchString(c.title) {
			early[c] -= byTitle
		}
	}
	var last *chapter
	rank := func(c *chapter) float64 {
		rank := early[c] + likeness*vectors[c].Dot(vectors[last])
		if last != nil && last.part.Document == c.part.Document && last.part.Start < c.part.Start {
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

// headsTopic reports whether a chapter's title is the topic itself, up to a subtitle or an aside.
func (ts *Themes) headsTopic(c *chapter) bool {
	end := strings.IndexAny(c.title+":", ":(–")
	terms := strings.Fields(ts.study.Key(c.title[:end], c.part))
	return len(terms) > 0 && !slices.ContainsFunc(terms, func(term string) bool { return !ts.study.NamesTopic(term) })
}

// earlyInSources says how far ahead of the rest each work has a chapter's passages.
// A work that is all in one chapter has no say.
func (ts *Themes) earlyInSources(chapters []*chapter) map[*chapter]float64 {
	const doubt = 15 // a few words say little
	type vote struct{ position, words float64 }
	votes, overall := map[*chapter]map[string]vote{}, map[string]vote{}
	for _, c := range chapters {
		votes[c] = map[string]vote{}
		for _, p := range c.passages() {
			at, words := ts.placeOf(p), float64(p.words)
			for _, tally := range []map[string]vote{votes[c], overall} {
				tally[at.work] = vote{tally[at.work].position + words*at.position, tally[at.work].words + words}
			}
		}
	}
	early := map[*chapter]float64{}
	for _, c := range chapters {
		lead, weights := 0.0, float64(doubt)
		for _, work := range slices.Sorted(maps.Keys(votes[c])) {
			own, all := votes[c][work], overall[work]
			weight := math.Sqrt(own.words * (1 - own.words/all.words))
			lead, weights = lead+weight*(all.position/all.words-own.position/own.words), weights+weight
		}
		early[c] = lead / weights
	}
	return early
}

// openings returns what the documents begin with.
func (ts *Themes) openings() study.Vector {
	const firstWords = 300
	openings := study.Blend{}
	for _, document := range ts.study.Documents {
		read := 0
		for _, part := range document.Parts {
			if read < firstWords && !part.Apparatus {
				openings.Add(part.Vector, part.Relevance*float64(min(part.Words, firstWords)))
				read += part.Words
			}
		}
	}
	return openings.Vector()
}

// reliance says how much the other chapters build on one: the share of their
// passages that use its title, or a term that it introduces and they do not.
// What names the topic itself is relied on without a word.
func (ts *Themes) reliance(on *chapter, chapters []*chapter) float64 {
	const onTopic = 0.25
	introduced := ts.introducedBy(on)
	var using, all float64
	for _, c := range chapters {
		if c == on {
			continue
		}
		own := ts.introducedBy(c)
		for _, p := range c.passages() {
			using, all = using+max(ts.named(on.terms, p.terms), ts.named(on.core, p.terms))/2, all+1
			if slices.ContainsFunc(introduced, func(key string) bool {
				return !slices.Contains(own, key) && ts.named(strings.Fields(key), p.terms) > 0.99
			}) {
				using += 0.5
			}
		}
	}
	terms := ts.of[on.part].terms
	return using/max(1, all) + onTopic*float64(max(0, len(terms)-len(on.terms)))/float64(len(terms)+1)
}

// introducedBy returns the keys of a chapter's headings and terms in bold that several publishers have, or a primary source.
func (ts *Themes) introducedBy(c *chapter) (keys []string) {
	for _, p := range c.passages() {
		for _, stress := range append([]study.Stress{{Key: p.part.Key}}, p.stressed...) {
			known := p.part.Document.Primary && stress.Key != "" || ts.study.PublishersOf(stress.Key) > 1
			if known && !stress.Code && !ts.study.NamesTopic(stress.Key) && !slices.Contains(keys, stress.Key) {
				keys = append(keys, stress.Key)
			}
		}
	}
	return keys
}
