package excerpt

import (
	"regexp"
	"slices"
	"strings"

	"leitfaden/backend/text"
)

var (
	stepNumber = regexp.MustCompile(`^\d+\. `)
	definition = regexp.MustCompile("^- (?:\\*\\*[^*]+\\*\\*|\\*[^*]+\\*|`[^`]+`)(?::| [-–—]) ")
	counting   = regexp.MustCompile(`(?i)\b(?:two|three|four|five|six|seven|zwei|drei|vier|fünf|sechs|sieben|beiden|steps|schritten?)\b[^.]*[.:]$`)
)

// longestWhole returns up to what length the next list or table is never taken in
// part. One whose lead-in counts its entries has to be complete.
func (c *cutter) longestWhole() int {
	if c.introduced() && counting.MatchString(c.excerpts[len(c.excerpts)-1].Text) {
		return longestProcedure
	}
	return shortList
}

// list reads the list that blocks start with, and returns how many blocks it has.
func (c *cutter) list(blocks []text.Block) int {
	block := blocks[0]
	content := block.Of(c.passage)
	if stepNumber.MatchString(content) {
		return c.procedure(blocks)
	}
	entries := c.entries(block)
	switch {
	case len(entries) == 0 || c.foreign(content):
		c.breakOff()
	case c.introduced() && Length(content) <= c.longestWhole():
		c.whole(block, entries)
	case c.introduced():
		c.oneByOne(blocks, entries, underLead)
	case c.lostLead || !c.atHeading && !c.onSlide:
		c.oneByOne(blocks, entries, onMerit)
	case Length(joined(entries)) > longestProcedure:
		c.oneByOne(blocks, entries, asNotes)
	case areKeywords(entries) && !LeadsIn(content):
		c.onSlide, c.taking = true, asNotes
		c.takeAlone(block, joined(entries))
	default:
		c.oneByOne(blocks, entries, onMerit)
	}
	c.lostLead = false
	return 1
}

// oneByOne makes excerpts of the entries of the list that blocks start with.
func (c *cutter) oneByOne(blocks []text.Block, entries []Excerpt, how taking) {
	c.taking = how
	follows := false // the entry before was taken
	beforeCode := len(blocks) > 1 && blocks[1].Kind == text.FenceBlock
	for i, entry := range entries {
		entry.Alone = how != underLead
		switch {
		case how == notAtAll, Length(entry.Text) == 0, LeadsIn(entry.Text) && (!beforeCode || i < len(entries)-1),
			how == onMerit && (c.lostLead || !c.selfContained(entry.Text)) && !definition.MatchString(entry.Text):
			follows = false
		case how == asNotes && follows && c.goesOnFromNote(entry.Text):
			c.extend(entry.End, "\n", entry.Text)
		default:
			c.excerpts, c.unbroken, follows = append(c.excerpts, entry), true, true
		}
	}
	if !beforeCode || !follows {
		c.breakOff()
	}
}

// goesOnFromNote reports whether an entry is better read with the last excerpt, and still fits into it.
func (c *cutter) goesOnFromNote(entry string) bool {
	return Length(c.excerpts[len(c.excerpts)-1].Text) < longestProse && (Length(entry) < shortestLine || c.leans(strings.TrimPrefix(entry, "- "), opensParagraph))
}

// entries returns a list's items with their sub-items, each up to its first
// sentence that cannot be quoted. An entry's text may thus be empty. Items that
// say nothing in the first place, such as a bare footnote, are no entries.
func (c *cutter) entries(list text.Block) []Excerpt {
	var entries []Excerpt
	for _, item := range list.Units(c.passage) {
		if item.Level > 0 && len(entries) > 0 {
			entries[len(entries)-1].End = item.End
		} else {
			entries = append(entries, Excerpt{Span: item.Span})
		}
	}
	entries = slices.DeleteFunc(entries, func(e Excerpt) bool { return isBlank(withoutAsides(e.Of(c.passage))) })
	for i, entry := range entries {
		end := entry.Start
		for _, sentence := range text.Sentences(c.passage, entry.Span) {
			if cleaned := withoutAsides(sentence.Of(c.passage)); pointsAway(cleaned) || c.foreign(cleaned) {
				break
			}
			end = sentence.End
		}
		entries[i].End = end
		entries[i].Text = withoutEmptyItems(withoutAsides(entries[i].Of(c.passage)))
	}
	return entries
}

var (
	itemMark  = regexp.MustCompile(`^[ \t]*(?:[-*+]|\d{1,3}[.)])(?:[ \t]+|$)`)
	codeFence = regexp.MustCompile("```|~~~")
)

// withoutEmptyItems drops the bullets that asides have left behind. One whose words
// only start on the next line moves to them.
func withoutEmptyItems(markdown string) string {
	var kept []string
	mark, inCode := "", false
	for line := range strings.SplitSeq(markdown, "\n") {
		if len(codeFence.FindAllString(line, 2)) == 1 {
			inCode = !inCode
		}
		switch own := itemMark.FindString(line); {
		case !inCode && own != "" && isBlank(line[len(own):]):
			mark = strings.TrimRight(own, " \t") + " "
			continue
		case !inCode && own == "" && mark != "" && line != "":
			line = mark + strings.TrimSpace(line)
		}
		kept, mark = append(kept, line), ""
	}
	return strings.TrimSpace(strings.Join(kept, "\n"))
}

// whole makes a list a part of its lead-in.
func (c *cutter) whole(list text.Block, entries []Excerpt) {
	if slices.ContainsFunc(entries, func(e Excerpt) bool { return e.Text == "" }) {
		c.breakOff()
		return
	}
	c.extend(list.End, "\n\n", joined(entries))
	c.taking = underLead
}

// joined returns the list of the entries that can be quoted.
func joined(entries []Excerpt) string {
	var items []string
	for _, entry := range entries {
		if entry.Text != "" {
			items = append(items, entry.Text)
		}
	}
	return strings.Join(items, "\n")
}

// areKeywords reports whether entries are as terse as on a slide, where they only make sense together.
func areKeywords(entries []Excerpt) bool {
	for line := range strings.Lines(joined(entries)) {
		if Length(line) > shortestProse {
			return false
		}
	}
	return true
}

// procedure reads numbered steps with the code and remarks between them.
func (c *cutter) procedure(blocks []text.Block) int {
	taken := 1
	for i := 1; i < len(blocks) && i <= taken+3; i++ {
		content := blocks[i].Of(c.passage)
		if strings.HasPrefix(content, "1. ") {
			break
		}
		if blocks[i].Kind == text.ListBlock && stepNumber.MatchString(content) || blocks[i].Kind == text.FenceBlock && i == taken {
			taken = i + 1
		}
	}
	steps := text.Block{Start: blocks[0].Start, End: blocks[taken-1].End, Kind: text.ListBlock}
	content := steps.Of(c.passage)
	switch {
	case !strings.HasPrefix(content, "1. ") || c.foreign(content) || c.lostLead:
		c.breakOff()
	case c.unbroken && FormOf(c.excerpts[len(c.excerpts)-1].Text) == Prose:
		c.attach(steps, longestProcedure)
	default:
		c.takeAlone(steps, withoutEmptyItems(withoutAsides(content)))
	}
	c.lostLead = false
	return taken
}

func (c *cutter) takeAlone(list text.Block, content string) {
	if length := Length(content); length < shortestLine || length > longestProcedure || pointsAway(content) || LeadsIn(content) {
		c.breakOff()
		return
	}
	c.add(Excerpt{list.Span, content, true})
}

func (c *cutter) selfContained(item string) bool {
	sentence := strings.TrimPrefix(item, "- ")
	return Length(sentence) >= shortestProse/2 && complete(sentence, false) && quotable(sentence) && !c.leans(sentence, opensParagraph)
}
