package pdf

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"leitfaden/backend/extract/prose"
)

var (
	pageNumber   = regexp.MustCompile(`(?i)^[-– ]*((seite|page) )?(\d{1,4}|[ivx]{1,5})( ?(/|von|of) ?\d+)?[-– ]*$`)
	contentsLine = regexp.MustCompile(`(\. ?){5,} *(\d+|[ivx]+)$`)
)

// dropFurniture removes running headers and footers, and page numbers. They are
// found by height: where the outer lines of many pages repeat themselves or
// count the pages, every line is furniture.
func dropFurniture(pages []page, bodySize float64) {
	type place struct {
		height int
		sign   string
	}
	height := func(l line) int { return int(math.Round(l.base / 2)) }
	seen, lines, recurring := map[place]int{}, tally[int]{}, tally[int]{}
	outer := make([][]line, len(pages))
	for i, p := range pages {
		outer[i] = outerLines(p, bodySize)
		for _, l := range outer[i] {
			lines[height(l)]++
			for _, sign := range signs(l) {
				seen[place{height(l), sign}]++
			}
		}
	}
	for _, l := range slices.Concat(outer...) {
		if slices.ContainsFunc(signs(l), func(sign string) bool { return seen[place{height(l), sign}] > 1 }) {
			recurring[height(l)]++
		}
	}
	for i := range pages {
		for _, edge := range outer[i] {
			count := recurring[height(edge)]
			often := 4*count >= min(len(pages), 40)
			// Overlays and the agenda make the content of slides recur too.
			if pages[i].slide {
				often = 3*count >= len(pages) && pages[i].atRim(edge)
			}
			if 3*count > 2*lines[height(edge)] && often || isOutermost(edge, pages[i]) && pageNumber.MatchString(edge.text.Line()) && edge.code == "" {
				pages[i].lines = slices.DeleteFunc(pages[i].lines, func(l line) bool { return l.base == edge.base && l.left == edge.left })
			}
		}
	}
}

func isOutermost(edge line, p page) bool {
	return !slices.ContainsFunc(p.lines, func(l line) bool { return l.base < edge.base-1 }) ||
		!slices.ContainsFunc(p.lines, func(l line) bool { return l.base > edge.base+1 })
}

// outerLines returns the few lines at the top and at the bottom that a gap sets
// off from the rest. Large type there is a title.
func outerLines(p page, bodySize float64) (outer []line) {
	const most = 4
	sorted := slices.SortedFunc(slices.Values(p.lines), func(a, b line) int { return cmp.Compare(a.base, b.base) })
	for range 2 {
		count := 0
		for i := 1; i <= min(most, len(sorted)); i++ {
			if sorted[i-1].size > 1.25*bodySize || p.slide && (sorted[i-1].size > bodySize || sorted[i-1].size == bodySize && sorted[i-1].text.All(prose.Bold)) {
				break
			}
			if i == len(sorted) || math.Abs(sorted[i].base-sorted[i-1].base) > 1.6*sorted[i-1].size {
				count = i
			}
		}
		outer, sorted = append(outer, sorted[:count]...), sorted[count:]
		slices.Reverse(sorted)
	}
	return outer
}

// signs returns what would be the same on other pages if l were furniture: its
// words, and how far its numbers are from the page's position.
func signs(l line) []string {
	text := l.text.Line()
	found := []string{text}
	numbers := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) })
	for _, digits := range slices.Compact(numbers) {
		if number, err := strconv.Atoi(digits); err == nil && len(numbers) < 6 {
			found = append(found, "\n"+strconv.Itoa(number-l.page))
		}
	}
	return found
}

// dropContents removes a table of contents: on a page, everything from its
// title or first entry to its last.
func dropContents(p *page) {
	first, last, entries := -1, -1, 0
	for i, l := range p.lines {
		text := l.text.Line()
		numbered := len(l.pieces) > 1 && pageNumber.MatchString(l.pieces[len(l.pieces)-1].text.Line())
		switch {
		case contentsLine.MatchString(text) && l.code == "" || numbered && (first >= 0 && i-max(first, last) < 3 || prose.SectionDepth(text) > 0 && len(l.pieces) < 4 && l.text.All(prose.Bold)):
			last = i
			entries++
		case !prose.IsContentsTitle(text):
			continue
		}
		if first < 0 {
			first = i
		}
	}
	if entries >= 3 && 2*entries > last-first {
		p.lines = slices.Delete(p.lines, first, last+1)
	}
}
