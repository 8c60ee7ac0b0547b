package pdf

import (
	"math"
	"slices"
)

// inReadingOrder moves a line that was drawn late into the gap that its column
// left for it. Browsers draw listings and boxes after the text around them.
func inReadingOrder(drawn []line) (read []line) {
	const mostLines = 500 // a page with more is a map or a chart
	if len(drawn) > mostLines {
		return drawn
	}
	at := 0 // right after the line that was drawn last
	for _, l := range drawn {
		if at > 0 && l.base < read[at-1].base || at < len(read) && read[at].base < l.base {
			at = gapFor(l, read, at)
		}
		read, at = slices.Insert(read, at, l), at+1
	}
	return read
}

// gapFor returns where l fits into lines, or else the usual place.
func gapFor(l line, lines []line, usual int) int {
	for i, above := range lines {
		if isAbove(above, l) && (i+1 == len(lines) || isAbove(l, lines[i+1])) {
			return i + 1
		}
	}
	return usual
}

// isAbove reports whether a lies clear above b, in the same column.
func isAbove(a, b line) bool {
	return b.base-a.base > 0.9*b.size && (a.left < b.right && b.left < a.right || math.Abs(a.left-b.left) < 4*b.size)
}
