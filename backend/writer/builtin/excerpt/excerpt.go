// Package excerpt cuts a source into the pieces that can be quoted, and leaves
// out what makes no sense away from its page.
package excerpt

import (
	"strings"

	"leitfaden/backend/text"
)

// Sizes in words.
const (
	shortestProse    = 26 // shorter sentences take the next one in
	longestProse     = 50 // from here on, even a sentence that leans back starts an excerpt
	longestCode      = 90 // longer code is a listing, not an example
	shortestLine     = 5  // fewer words are a label
	shortList        = 70
	longestProcedure = 220 // numbered steps and counted lists are taken whole or not at all
	shortTable       = 8   // rows
	mostColumns      = 4
)

// Excerpt is a few sentences with their code, list or table, or one entry of a
// long list or table.
type Excerpt struct {
	text.Span
	Text  string // the span, without asides that point to other pages or works
	Alone bool   // otherwise prose needs the excerpt before it, and an entry its lead-in
}

// Form is what an excerpt starts with.
type Form int

// The forms. A table's head with its first row is Prose: the other rows need it.
const (
	Prose Form = iota
	Item
	Row
)

// FormOf returns the form of an excerpt's text.
func FormOf(excerpt string) Form {
	switch {
	case strings.HasPrefix(excerpt, "- "):
		return Item
	case strings.HasPrefix(excerpt, "|") && !strings.Contains(excerpt, "\n"):
		return Row
	default:
		return Prose
	}
}

// LeadsIn reports whether an excerpt is incomplete without the one that follows.
func LeadsIn(excerpt string) bool {
	lastWord := excerpt[strings.LastIndexAny(excerpt, " \n")+1:]
	return strings.HasSuffix(strings.TrimRight(excerpt, "*_ "), ":") || FormOf(excerpt) == Prose && !strings.Contains(excerpt, "\n- ") && text.IsStopWord(lastWord, "")
}

// InSteps reports whether an excerpt ends in the code of what reads like one of several steps.
func InSteps(excerpt string) bool {
	return strings.HasSuffix(excerpt, "```") && (strings.Count(excerpt, "\n```") > 2 || sequence.in(text.Words(excerpt)))
}

// Length counts words.
func Length(markdown string) int { return len(text.Words(markdown)) }

// FirstSentence returns the first sentence of a text's first line, or "" if that line is empty.
func FirstSentence(markdown string) string {
	line, _, _ := strings.Cut(markdown, "\n")
	if sentences := text.Sentences(line, text.Span{End: len(line)}); len(sentences) > 0 {
		return sentences[0].Of(line)
	}
	return ""
}

// isBlank reports whether a text has neither words nor code.
func isBlank(markdown string) bool { return Length(markdown) == 0 && !strings.Contains(markdown, "`") }

// Cut returns the excerpts of a passage, in order. The headings are those in
// force where it starts. Unless lang is "", prose in another language is left out.
// If it starts within a list or table, opening is the passage in which that begins.
// The entries are taken as they were there, so they may need an excerpt of opening.
func Cut(opening, passage string, headings []string, lang string) []Excerpt {
	earlier := cutter{passage: opening, lang: lang, history: isHistory(opening)}
	earlier.cut(nil)
	c := cutter{passage: passage, lang: lang, history: isHistory(passage), resumes: opening != "", taking: earlier.taking}
	c.cut(headings)
	return c.excerpts
}

func (c *cutter) cut(headings []string) {
	blocks, headingsAt := text.Blocks(c.passage), text.HeadingsAt(c.passage)
	for len(blocks) > 0 {
		end := 1
		for end < len(blocks) && blocks[end].Kind != text.HeadingBlock {
			end++
		}
		if first := blocks[0]; first.Kind == text.HeadingBlock {
			headings = headings[:min(len(headings), first.Level-len(headingsAt(first.Start)))]
			blocks, end = blocks[1:], end-1
		}
		if end > 0 && !InApparatus(headings) && !InApparatus(headingsAt(blocks[0].Start)) {
			c.section(blocks[:end])
		}
		blocks, c.resumes = blocks[end:], false
	}
}

// taking is how the entries of a list or table become excerpts.
type taking int

const (
	notAtAll  taking = iota
	underLead        // each needs the lead-in or head
	asNotes          // each stands under the heading
	onMerit          // only those that are self-contained
)

type cutter struct {
	passage        string
	lang           string
	before         int // how many excerpts stand before the last heading
	history        bool
	excerpts       []Excerpt
	unbroken       bool // the last excerpt ends where the next block starts
	atHeading      bool // the next block is the first under its heading
	onSlide        bool // the text under the heading began with keywords
	afterCode      bool
	afterStructure bool   // the last block was no paragraph
	lostLead       bool   // what introduces the next block was left out
	resumes        bool   // the next block is the rest of a list or table
	taking         taking // of the last block
}

func (c *cutter) section(blocks []text.Block) {
	c.unbroken, c.lostLead, c.onSlide, c.atHeading, c.before = false, false, false, true, len(c.excerpts)
	for len(blocks) > 0 {
		taken, earlier := 1, c.taking
		c.taking = notAtAll
		switch block := blocks[0]; {
		case c.resumes:
			c.resume(blocks, earlier)
		case block.Kind == text.ParagraphBlock:
			c.paragraph(block, len(blocks) > 1 && blocks[1].Kind != text.ParagraphBlock)
		case block.Kind == text.FenceBlock:
			c.code(block)
		case block.Kind == text.TableBlock:
			c.table(block)
		default:
			taken = c.list(blocks)
		}
		c.afterCode, c.resumes = blocks[taken-1].Kind == text.FenceBlock, false
		blocks, c.atHeading, c.afterStructure = blocks[taken:], false, blocks[taken-1].Kind != text.ParagraphBlock
	}
	c.breakOff()
}

// resume reads the rest of a list or table whose first entries were taken in that way.
func (c *cutter) resume(blocks []text.Block, how taking) {
	switch block := blocks[0]; {
	case c.foreign(block.Of(c.passage)):
	case block.Kind == text.TableBlock && how == underLead:
		c.excerpts = append(c.excerpts, c.rows(block.Units(c.passage))...)
	case block.Kind == text.ListBlock:
		c.oneByOne(blocks, c.entries(block), how)
	}
}

// add appends an excerpt, unless it has no words or what it needs was left out.
func (c *cutter) add(e Excerpt) {
	if Length(e.Text) == 0 {
		return
	}
	if e.Alone || c.unbroken || (c.atHeading || len(c.excerpts) > c.before) && FormOf(e.Text) == Prose && adds(text.Words(e.Text)) {
		c.excerpts, c.unbroken = append(c.excerpts, e), true
	}
}

// extend makes more text a part of the last excerpt.
func (c *cutter) extend(end int, separator, more string) {
	last := &c.excerpts[len(c.excerpts)-1]
	last.End, last.Text = end, last.Text+separator+more
}

// introduced reports whether the last excerpt announces the next block.
func (c *cutter) introduced() bool { return c.unbroken && LeadsIn(c.excerpts[len(c.excerpts)-1].Text) }

// breakOff notes that something is left out, and takes back the sentences that announce it.
func (c *cutter) breakOff() {
	for c.unbroken && len(c.excerpts) > 0 {
		last := &c.excerpts[len(c.excerpts)-1]
		if !LeadsIn(last.Text) && (strings.Contains(last.Text, "\n") || FormOf(last.Text) != Prose) {
			break
		}
		units := text.Units(last.Of(c.passage))
		final := units[len(units)-1]
		if !LeadsIn(last.Text) && !announces(final.Of(last.Of(c.passage))) {
			break
		}
		if len(units) == 1 {
			c.unbroken = !last.Alone && len(c.excerpts)-1 > c.before
			c.excerpts = c.excerpts[:len(c.excerpts)-1]
			continue
		}
		last.End = last.Start + units[len(units)-2].End
		last.Text = withoutEmptyItems(withoutAsides(last.Of(c.passage)))
	}
	c.unbroken = false
}

func (c *cutter) foreign(markdown string) bool {
	lang := text.Language(markdown)
	return c.lang != "" && lang != c.lang && (lang != "" || Length(text.WithoutCode(markdown)) > 40 && markdown[0] != '|' && markdown[0] != '-')
}
