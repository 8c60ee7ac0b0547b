// Package cover chooses the excerpts that say the most of what the publishers
// agree on, in the fewest words.
package cover

import (
	"slices"
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/text"
	"leitfaden/backend/writer/builtin/excerpt"
	"leitfaden/backend/writer/builtin/study"
)

const none = -1

// candidate is an excerpt that may be picked.
type candidate struct {
	guide.Mention
	text      string
	part      *study.Part
	words     int
	chatter   int
	form      excerpt.Form
	needs     int  // the candidate without which it makes no sense
	adjoins   bool // nothing stands between it and the candidate before
	opens     bool // it starts a paragraph
	sentences [][]string
	terms     []string // sorted and distinct
	concepts  []int
	state     state
	distinct  bool // its id names no other excerpt
}

type state int

const (
	free state = iota
	picked
	barred
)

// candidatesOf returns the mentions that have an excerpt, in the order of the corpus.
func candidatesOf(s *study.Study, mentions []guide.Mention) []candidate {
	pool := make([]candidate, 0, len(mentions))
	leadIn, namesakes := none, map[string]int{}
	for _, mention := range mentions {
		namesakes[mention.ID]++
	}
	for _, mention := range mentions {
		part := s.PartAt(mention.Evidence.Source, mention.Evidence.Start)
		if part == nil || len(mention.Facts) == 0 {
			continue
		}
		c := candidate{Mention: mention, text: mention.Facts[0].Text, part: part, needs: none}
		c.words, c.form = excerpt.Length(c.text), excerpt.FormOf(c.text)
		c.chatter = excerpt.Chatter(c.text)
		snapshot, previous := part.Document.Text, len(pool)-1
		c.opens = c.Evidence.Start == 0 || snapshot[c.Evidence.Start-1] == '\n'
		follows := previous >= 0 && pool[previous].part == part && pool[previous].Evidence.End <= c.Evidence.Start
		c.adjoins = follows && strings.TrimSpace(snapshot[pool[previous].Evidence.End:c.Evidence.Start]) == ""
		switch {
		case c.Main || !follows:
		case c.form == excerpt.Prose:
			c.needs = previous
		default:
			c.needs = leadIn
		}
		if c.form == excerpt.Prose {
			leadIn = len(pool)
		}
		c.readTerms(s)
		if c.distinct = namesakes[c.ID] == 1; !c.distinct || !c.Main && c.needs == none || s.Refuses(c.terms) {
			c.state = barred
		}
		pool = append(pool, c)
	}
	return pool
}

func (c *candidate) readTerms(s *study.Study) {
	for _, unit := range text.Units(c.text) {
		content := unit.Of(c.text)
		sentences := []text.Span{{End: len(content)}}
		switch unit.Kind {
		case text.Code:
			// The command counts, and not its output.
			sentences[0].Start = strings.IndexByte(content, '\n') + 1
			sentences[0].End = sentences[0].Start + max(0, strings.IndexByte(content[sentences[0].Start:], '\n'))
		case text.Item:
			sentences = text.Sentences(content, sentences[0])
		default:
		}
		for _, sentence := range sentences {
			terms := s.WithHalves(study.Terms(sentence.Of(content), c.part.Document.Lang))
			c.sentences, c.terms = append(c.sentences, terms), append(c.terms, terms...)
		}
	}
	slices.Sort(c.terms)
	c.terms = slices.Compact(c.terms)
}

func (c *candidate) publisher() string { return c.part.Document.Publisher }
