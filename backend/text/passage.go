package text

import (
	"hash/crc32"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"
)

// Passage is a part of a Markdown text, cut between blocks.
type Passage struct {
	Span
	Headings []string `json:"headings"`         // those in force where it starts, outermost first
	Later    Outline  `json:"later,omitempty"`  // those that begin within it
	Opening  Span     `json:"opening,omitzero"` // if it starts within a list or table, the passage in which that begins
}

// HeadingsAt returns the headings in force at an offset within the passage.
func (p Passage) HeadingsAt(offset int) []string {
	if later := p.Later.At(offset); later != nil {
		return later
	}
	return slices.Clone(p.Headings)
}

// cut is a place where a passage may start. The lower its rank, the better.
type cut struct {
	at    int
	rank  uint64
	among Span // the list or table that it divides, if any
}

// The places to cut at, the best first. Headings take their level.
const (
	betweenBlocks = 7 + iota
	betweenUnits
	afterLeadIn
)

// Passages covers markdown with passages of at most maxBytes. Neighbours join
// across the weakest cut first, and equal cuts are ranked by their content, not
// their place: so an edit moves only cuts near it.
func Passages(markdown string, maxBytes int) []Passage {
	if strings.TrimSpace(markdown) == "" {
		return nil
	}
	cuts := cutsOf(markdown, max(maxBytes, utf8.UTFMax))
	previous, next, order := make([]int, len(cuts)), make([]int, len(cuts)), make([]int, len(cuts))
	for i := range cuts {
		previous[i], next[i], order[i] = i-1, i+1, i
	}
	inner := order[1 : len(order)-1]
	sort.SliceStable(inner, func(a, b int) bool { return cuts[inner[a]].rank > cuts[inner[b]].rank })
	for _, i := range inner {
		if cuts[next[i]].at-cuts[previous[i]].at <= maxBytes {
			next[previous[i]], previous[next[i]] = next[i], previous[i]
		}
	}
	var passages []Passage
	outline := OutlineOf(markdown)
	for i := 0; i < len(cuts)-1; i = next[i] {
		passage := outline.Passage(Span{cuts[i].at, cuts[next[i]].at})
		if divided := cuts[i].among; divided.Len() > 0 {
			passage.Opening = passages[sort.Search(len(passages), func(n int) bool { return passages[n].End > divided.Start })].Span
		}
		passages = append(passages, passage)
	}
	return passages
}

// cutsOf returns the start, the end and the cuts between, at most maxBytes apart.
func cutsOf(markdown string, maxBytes int) []cut {
	cuts := []cut{{}}
	add := func(span Span, class int) {
		for last := cuts[len(cuts)-1].at; span.Start-last > maxBytes; last = cuts[len(cuts)-1].at {
			cuts = append(cuts, cut{at: last + fittingLength(markdown[last:], maxBytes), rank: betweenUnits << 32})
		}
		cuts = append(cuts, cut{at: span.Start, rank: uint64(class)<<32 | uint64(crc32.ChecksumIEEE([]byte(span.Of(markdown))))})
	}
	blocks := Blocks(markdown)
	for i, block := range blocks {
		withLeadIn := block.Span
		switch {
		case i == 0:
		case blocks[i-1].Kind == HeadingBlock, block.Kind != HeadingBlock && markdown[blocks[i-1].End-1] == ':':
			add(block.Span, afterLeadIn)
			withLeadIn.Start = blocks[i-1].Start
		case block.Kind == HeadingBlock:
			add(block.Span, block.Level)
		default:
			add(block.Span, betweenBlocks)
		}
		hasEntries := block.Kind == ListBlock || block.Kind == TableBlock
		if block.Len() <= maxBytes && (!hasEntries || withLeadIn.Len() <= maxBytes) {
			continue
		}
		first := len(cuts)
		for n, unit := range block.Units(markdown) {
			switch {
			case n == 0:
			case unit.Kind == Row && n <= 2, unit.Kind == Item && unit.Level > 0: // a head keeps two rows, an item its sub-items
				add(unit.Span, afterLeadIn)
			default:
				add(unit.Span, betweenUnits)
			}
		}
		for n := first; hasEntries && n < len(cuts); n++ {
			cuts[n].among = block.Span
		}
	}
	add(Span{len(markdown), len(markdown)}, 0)
	return cuts
}

// fittingLength returns how much of a longer s fits: whole lines, else words, else characters.
func fittingLength(s string, maxBytes int) int {
	for _, separator := range []byte("\n ") {
		if at := strings.LastIndexByte(s[:maxBytes], separator); at > 0 {
			return at + 1
		}
	}
	for length := maxBytes; length > 0; length-- {
		if utf8.RuneStart(s[length]) {
			return length
		}
	}
	return maxBytes
}

// Around widens a span by up to so many bytes, to whole lines. The lines and
// fences that the span touches are included whatever their length, and no other
// fence is cut.
func Around(markdown string, at Span, before, after int) Span {
	wide := at
	for _, block := range Blocks(markdown) {
		parts := []Span{block.Span}
		if block.Kind != FenceBlock {
			parts = lines(markdown, block.Span)
		}
		for _, part := range parts {
			if part.Overlap(at) > 0 || part.Len() > 0 && part.Start >= at.Start-before && part.End <= at.End+after {
				wide = Span{min(wide.Start, part.Start), max(wide.End, part.End)}
			}
		}
	}
	return wide
}
