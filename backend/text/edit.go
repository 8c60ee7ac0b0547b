package text

import (
	"sort"
	"strings"
)

// Edit says what became of a Markdown text's blocks. A block is the same if its
// words and the headings above it are.
type Edit struct {
	New []Span // the blocks that the earlier text lacks

	before, after string
	moves         []move // one for each earlier block
}

type move struct {
	Span
	by   int
	gone bool
}

// EditOf compares two texts.
func EditOf(before, after string) Edit {
	edit, unmatched := Edit{before: before, after: after}, map[blockKey][]int{}
	eachBlock(before, func(key blockKey, span Span) {
		unmatched[key] = append(unmatched[key], len(edit.moves))
		edit.moves = append(edit.moves, move{Span: span, gone: true})
	})
	eachBlock(after, func(key blockKey, span Span) {
		if len(unmatched[key]) == 0 {
			edit.New = append(edit.New, span)
			return
		}
		m := &edit.moves[unmatched[key][0]]
		m.by, m.gone, unmatched[key] = span.Start-m.Start, false, unmatched[key][1:]
	})
	return edit
}

type blockKey struct{ headings, content string }

func eachBlock(markdown string, visit func(blockKey, Span)) {
	outline, headings := OutlineOf(markdown), ""
	for _, block := range Blocks(markdown) {
		if block.Kind == HeadingBlock {
			headings = strings.Join(outline.At(block.Start), "\n")
		}
		visit(blockKey{headings, block.Of(markdown)}, block.Span)
	}
}

// Moved returns where a span of the earlier text stands now, unless one of its
// blocks has changed or something has come between them.
func (e Edit) Moved(span Span) (Span, bool) {
	first := sort.Search(len(e.moves), func(i int) bool { return e.moves[i].End > span.Start })
	if !span.Within(e.before) || first == len(e.moves) {
		return Span{}, false
	}
	for i := first; i < len(e.moves) && e.moves[i].Start < span.End; i++ {
		if e.moves[i].gone {
			return Span{}, false
		}
	}
	now := span.Shift(e.moves[first].by)
	return now, now.Within(e.after) && now.Of(e.after) == span.Of(e.before)
}
