package text

import (
	"slices"
	"sort"
)

// Outline lists the places in a text at which the headings change.
type Outline []Division

// Division is a heading, with those above it. It is in force from its own first byte.
type Division struct {
	Start    int      `json:"start"`
	Headings []string `json:"headings"` // outermost first
}

// OutlineOf returns the outline of a Markdown text.
func OutlineOf(markdown string) (outline Outline) {
	var levels []int
	var path []string
	for _, block := range Blocks(markdown) {
		if block.Kind != HeadingBlock {
			continue
		}
		depth := sort.SearchInts(levels, block.Level)
		levels, path = append(levels[:depth], block.Level), append(slices.Clone(path[:depth]), HeadingText(block.Of(markdown)))
		outline = append(outline, Division{block.Start, path})
	}
	return outline
}

// HeadingsAt returns the At of a text's outline.
func HeadingsAt(markdown string) func(offset int) []string { return OutlineOf(markdown).At }

// At returns the headings in force at an offset.
func (o Outline) At(offset int) []string {
	if begun := o.begunBy(offset); begun > 0 {
		return slices.Clone(o[begun-1].Headings)
	}
	return nil
}

// Passage returns a span with its headings, so that it can be read without the rest.
func (o Outline) Passage(span Span) Passage {
	return Passage{Span: span, Headings: o.At(span.Start), Later: o[o.begunBy(span.Start):o.begunBy(max(span.Start, span.End-1))]}
}

func (o Outline) begunBy(offset int) int {
	return sort.Search(len(o), func(i int) bool { return o[i].Start > offset })
}
