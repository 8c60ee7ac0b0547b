package excerpt

import (
	"slices"
	"strings"

	"leitfaden/backend/text"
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
	units := slices.DeleteFunc(block.Units(c.passage), func(unit text.Unit) bool { return isBlank(withoutAsides(unit.Of(c.passage))) })
	if len(units) == 0 {
		c.breakOff()
	}
	for i, unit := range units {
		sentence := withoutAsides(unit.Of(c.passage))
		last := i == len(units)-1
		if c.lostLead = !quotable(sentence) || last && !complete(sentence, beforeStructure) || i == 0 && c.lostStart(sentence); c.lostLead {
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

// lostStart reports whether a paragraph goes on with a sentence whose start is not in the last excerpt.
func (c *cutter) lostStart(sentence string) bool {
	if c.afterCode {
		return !c.unbroken && startsLower(sentence)
	}
	return !c.introduced() && isFragment(sentence)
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
	nextStep := strings.HasSuffix(last, "```") && (startsLower(next.Text) && Length(last) < longestProcedure || Length(last) < longestProcedure/2 && goesOn(next.Text))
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
		if content = withoutEmptyItems(withoutAsides(content)); isBlank(content) || pointsAway(content) {
			c.breakOff()
			return
		}
	}
	c.extend(block.End, "\n\n", content)
}
