package excerpt

import (
	"regexp"
	"slices"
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

func (c *cutter) paragraph(block text.Block, beforeStructure bool) {
	content := block.Of(c.passage)
	if isCaption(content) && beforeStructure {
		return
	}
	if isCaption(content) || c.foreign(content) || content[0] == '>' && !c.introduced() {
		c.breakOff()
		c.lostLead = LeadsIn(content)
		return
	}
	if content[0] == '>' {
		c.attach(block, longestCode)
		return
	}
	units := block.Units(c.passage)
	for i, unit := range units {
		sentence := withoutAsides(unit.Of(c.passage))
		last := i == len(units)-1
		if c.lostLead = !quotable(sentence) || last && !complete(sentence, beforeStructure) || i == 0 && !c.afterCode && !c.introduced() && isFragment(sentence); c.lostLead {
			if i == 0 && (beforeStructure || goesOn(sentence)) {
				c.dropSteps()
			}
			c.breakOff()
			continue
		}
		c.sentence(Excerpt{unit.Span, sentence, !c.leans(sentence, c.positionOf(i))}, i == 0, last)
	}
	c.lostLead = c.lostLead || !c.unbroken
}

func (c *cutter) positionOf(sentence int) position {
	switch {
	case sentence > 0:
		return withinParagraph
	case c.atHeading:
		return underHeading
	case c.afterStructure:
		return afterStructure
	default:
		return opensParagraph
	}
}

// sentence adds a sentence to the last excerpt, or starts one with it.
func (c *cutter) sentence(next Excerpt, opens, closes bool) {
	if !c.unbroken {
		c.add(next)
		return
	}
	last := c.excerpts[len(c.excerpts)-1].Text
	if opens && LeadsIn(last) && Length(next.Text) > shortestProse/2 && startsUpper(next.Text) {
		// Whole paragraphs follow, and nothing tells how many.
		c.breakOff()
		c.add(next)
		return
	}
	nextStep := strings.HasSuffix(last, "```") && Length(last) < longestProcedure/2 && goesOn(next.Text)
	announced := LeadsIn(last) || FormOf(last) == Prose && announces(last)
	length := Length(last)
	switch {
	case opens && (announced || nextStep):
		c.extend(next.End, "\n\n", next.Text)
	case opens:
		c.add(next)
	case announced, length < shortestProse, !next.Alone && length < longestProse,
		closes && Length(next.Text) < shortestProse/2 && !LeadsIn(next.Text):
		c.extend(next.End, " ", next.Text)
	default:
		c.add(next)
	}
}

// dropSteps takes back a procedure whose next step cannot be quoted.
func (c *cutter) dropSteps() {
	if last := len(c.excerpts) - 1; c.unbroken && InSteps(c.excerpts[last].Text) {
		c.excerpts, c.unbroken = c.excerpts[:last], false
	}
}

func (c *cutter) code(block text.Block) {
	if c.unbroken && FormOf(c.excerpts[len(c.excerpts)-1].Text) != Row {
		c.attach(block, longestCode)
	}
	c.lostLead = !c.unbroken
}

// attach makes a block a part of the excerpt that explains it, if it is short enough.
func (c *cutter) attach(block text.Block, longest int) {
	content := block.Of(c.passage)
	if Length(content) > longest || !c.unbroken {
		c.breakOff()
		return
	}
	if block.Kind != text.FenceBlock {
		if content = withoutAsides(content); pointsAway(content) {
			c.breakOff()
			return
		}
	}
	c.extend(block.End, "\n\n", content)
}

func (c *cutter) table(block text.Block) {
	content := block.Of(c.passage)
	rows := block.Units(c.passage)
	if len(rows) < 3 || c.foreign(content) || !isHead(rows[0].Of(c.passage)) {
		c.breakOff()
		return
	}
	head, rest := text.Span{Start: block.Start, End: rows[1].End}, rows[2:]
	if (Length(content) <= c.longestWhole() || len(rows) <= shortTable && Length(content) <= longestProcedure/2) && !pointsAway(withoutAsides(content)) {
		head, rest = block.Span, nil
	}
	var further []Excerpt
	for _, row := range rest {
		if cleaned := withoutAsides(row.Of(c.passage)); !pointsAway(cleaned) {
			further = append(further, Excerpt{Span: row.Span, Text: cleaned})
		}
	}
	switch cleaned := withoutAsides(head.Of(c.passage)); {
	case pointsAway(cleaned) || len(rest) > 0 && len(further) == 0:
		c.breakOff()
	case c.introduced():
		c.extend(head.End, "\n\n", cleaned)
	default:
		c.add(Excerpt{head, cleaned, true})
	}
	for _, row := range further {
		c.add(row)
	}
	c.breakOff()
}

// isHead reports whether a row names a few columns.
func isHead(row string) bool {
	columns := strings.Count(row, "|") - strings.Count(row, `\|`) - 1
	return columns > 1 && columns <= mostColumns && Length(row) >= columns-1 && Length(row) <= 5*columns
}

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
	case c.foreign(content):
		c.breakOff()
	case c.introduced() && Length(content) <= c.longestWhole():
		c.whole(block, entries)
	case (c.atHeading || c.onSlide) && !c.lostLead && areKeywords(entries):
		c.onSlide = true
		c.takeAlone(block, joined(entries))
	default:
		introduced := c.introduced()
		for _, entry := range entries {
			entry.Alone = !introduced
			if entry.Text != "" && !LeadsIn(entry.Text) && (introduced || !c.lostLead && c.selfContained(entry.Text) || definition.MatchString(entry.Text)) {
				c.add(entry)
			}
		}
		if len(blocks) == 1 || blocks[1].Kind != text.FenceBlock || entries[len(entries)-1].Text == "" || LeadsIn(content) {
			c.breakOff()
		}
	}
	c.lostLead = false
	return 1
}

// entries returns a list's items with their sub-items, each up to its first
// sentence that cannot be quoted. An entry's text may thus be empty.
func (c *cutter) entries(list text.Block) []Excerpt {
	var entries []Excerpt
	for _, item := range list.Units(c.passage) {
		if item.Level > 0 && len(entries) > 0 {
			entries[len(entries)-1].End = item.End
		} else {
			entries = append(entries, Excerpt{Span: item.Span})
		}
	}
	for i, entry := range entries {
		end := entry.Start
		for _, sentence := range text.Sentences(c.passage, entry.Span) {
			if cleaned := withoutAsides(sentence.Of(c.passage)); pointsAway(cleaned) || c.foreign(cleaned) {
				break
			}
			end = sentence.End
		}
		entries[i].End = end
		entries[i].Text = withoutAsides(entries[i].Of(c.passage))
	}
	return entries
}

// whole makes a list a part of its lead-in.
func (c *cutter) whole(list text.Block, entries []Excerpt) {
	if slices.ContainsFunc(entries, func(e Excerpt) bool { return e.Text == "" }) {
		c.breakOff()
		return
	}
	c.extend(list.End, "\n\n", joined(entries))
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
		c.takeAlone(steps, withoutAsides(content))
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
