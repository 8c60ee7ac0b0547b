package cover

import (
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
	text  string
	part  *study.Part
	form  excerpt.Form
	words int

	// Where it stands.
	top     int  // the first candidate of its part
	atTop   bool // it is that one
	opens   bool // a paragraph
	adjoins bool // nothing stands between it and the candidate before
	skipped int  // the words between them

	// What it depends on.
	needs      int   // the candidate without which it makes no sense
	recalls    []int // the earlier ones that bring up what it takes for known
	leadsIn    bool  // it is incomplete without one that needs it
	unfinished bool  // it is only picked with the next

	// What speaks against it.
	chatter        int
	backReferences int
	pointsBack     bool // its first sentence has a "this"
	setsUp         bool // it describes an experiment, and stops before the result
	orphaned       bool // it has a name from further up in its source
	looseEnd       bool // it is a lone sentence that sets up what cannot be quoted
	inReference    bool // its part describes one function
	inSummary      bool

	// What it is about.
	bringsTerm   bool   // in bold
	onTitle      bool   // it names the subject of its part
	namesSubject bool   // its first words say what it is about
	defines      string // the key of a term
	sentences    [][]string
	terms        []string // sorted and distinct
	concepts     []int

	state      state
	passedOver bool // by a published guide that has no room to spare
}

type state int

const (
	free state = iota
	picked
	barred
)

// candidatesOf returns the mentions that have an excerpt, in the order of the corpus.
func candidatesOf(corpus *study.Study, mentions []guide.Mention) []candidate {
	pool := make([]candidate, 0, len(mentions))
	leadIn, namesakes := none, map[string]int{}
	for _, mention := range mentions {
		namesakes[mention.ID]++
	}
	for _, mention := range mentions {
		part := corpus.PartAt(mention.Evidence.Source, mention.Evidence.Start)
		if part == nil || part.Apparatus || len(mention.Facts) == 0 {
			continue
		}
		c := newCandidate(corpus, mention, part)
		previous := len(pool) - 1
		c.atTop = previous < 0 || pool[previous].part != part || pool[previous].Evidence.End > c.Evidence.Start
		c.adjoins = !c.atTop && strings.TrimSpace(part.Document.Text[pool[previous].Evidence.End:c.Evidence.Start]) == ""
		if !c.atTop {
			c.skipped = excerpt.Length(part.Document.Text[pool[previous].Evidence.End:c.Evidence.Start])
		}
		switch {
		case c.atTop, c.Main && !c.describesEntry() && (!c.adjoins || !excerpt.InSteps(pool[previous].text) || !c.finishes(pool[previous].text)):
		case c.form == excerpt.Prose:
			c.needs = previous
			pool[previous].unfinished = c.adjoins && c.finishes(pool[previous].text)
		case leadIn != none:
			c.needs = leadIn
			pool[leadIn].leadsIn = pool[leadIn].leadsIn || c.form == excerpt.Row
		}
		if c.top = len(pool); !c.atTop {
			c.top = pool[previous].top
		}
		if c.form == excerpt.Prose {
			leadIn = len(pool)
		}
		// The id of a text that a source has twice does not say which one is meant.
		if namesakes[c.ID] > 1 || !c.Main && c.needs == none && !c.followsOn() || part.Relevance < study.OnTopic || corpus.Refuses(c.terms) {
			c.state = barred
		}
		pool = append(pool, c)
	}
	markLooseEnds(pool)
	linkAntecedents(corpus, pool)
	linkExamples(pool)
	return pool
}

func newCandidate(corpus *study.Study, mention guide.Mention, part *study.Part) candidate {
	quoted, start := mention.Facts[0].Text, mention.Evidence.Start
	c := candidate{
		Mention: mention, text: quoted, part: part, form: excerpt.FormOf(quoted), words: excerpt.Length(quoted), chatter: excerpt.Chatter(quoted, part.Document.Lang),
		needs: none, pointsBack: excerpt.PointsBack(quoted), setsUp: excerpt.SetsUp(quoted),
		backReferences: excerpt.BackReferences(quoted), inReference: excerpt.Signature(part.Title), inSummary: excerpt.SumsUp(part.Title),
		leadsIn: excerpt.LeadsIn(quoted), opens: start == 0 || part.Document.Text[start-1] == '\n',
	}
	for _, sentence := range sentencesOf(quoted) {
		terms := corpus.WithHalves(study.Terms(sentence, part.Document.Lang))
		c.sentences, c.terms = append(c.sentences, terms), append(c.terms, terms...)
	}
	c.terms = distinct(c.terms)
	c.leadsIn = c.leadsIn || c.runsOn()
	c.readOpening(corpus)
	return c
}

// sentencesOf counts a table row as a sentence, and of code the first line: the command, and not its output.
func sentencesOf(markdown string) (sentences []string) {
	for _, unit := range text.Units(markdown) {
		switch content := unit.Of(markdown); unit.Kind {
		case text.Code:
			_, code, _ := strings.Cut(content, "\n")
			command, _, _ := strings.Cut(code, "\n")
			sentences = append(sentences, command)
		case text.Item:
			for _, sentence := range text.Sentences(markdown, unit.Span) {
				sentences = append(sentences, sentence.Of(markdown))
			}
		default:
			sentences = append(sentences, content)
		}
	}
	return sentences
}

// finishes reports whether a candidate is the next step of a procedure, or the rest of an experiment.
func (c *candidate) finishes(before string) bool {
	if c.opens {
		return strings.HasSuffix(before, "```") && strings.Contains(c.text, "```")
	}
	return excerpt.SetsUp(before)
}

// followsOn reports whether a candidate goes on from the part before, which a primary source's guide has too.
func (c *candidate) followsOn() bool { return c.atTop && c.onTitle && c.part.Document.Primary }

func (c *candidate) publisher() string { return c.part.Document.Publisher }
