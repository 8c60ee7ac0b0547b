package pdf

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"leitfaden/backend/extract/markup"
	"leitfaden/backend/extract/prose"
)

type page struct {
	lines         []line
	width, height float64
	slide         bool
}

// A line is the text on one baseline.
type line struct {
	piece
	pieces []piece // its parts between wide gaps
	base   float64
	size   float64
	code   string  // with the spacing of a listing, if it is all in monospace
	pitch  float64 // the width of a character in it
	page   int
	rows   [][]prose.Text // set if it stands for a whole table
}

type piece struct {
	text        prose.Text
	left, right float64
}

type tally[K cmp.Ordered] map[K]int

func (t tally[K]) commonest() (best K) {
	most := 0
	for key, count := range t {
		if count > most || count == most && key < best {
			best, most = key, count
		}
	}
	return best
}

func (p page) size() (bytes int) {
	for _, l := range p.lines {
		bytes += len(l.text.String())
	}
	return bytes
}

// hasText is false for a scan, even if a cover or a stamp on it is text.
func hasText(pages []page) bool {
	written := 0
	for _, p := range pages {
		if len(p.lines) > 0 {
			written++
		}
	}
	return written*10 > len(pages)
}

func lines(glyphs []glyph) (all []line) {
	for len(glyphs) > 0 {
		end, largest := 1, glyphs[0]
		for ; end < len(glyphs); end++ {
			g := glyphs[end]
			if math.Abs(g.base-largest.base) > 0.6*max(g.size, largest.size) || g.left < glyphs[end-1].left-2*g.size {
				break
			}
			if g.size > largest.size && g.size < 2*largest.size {
				largest = g
			}
		}
		if l := newLine(enumerated(composed(glyphs[:end]))); !l.text.Blank() {
			all = append(all, l)
		}
		glyphs = glyphs[end:]
	}
	return all
}

// composed puts accents that were drawn on their own onto their letters.
func composed(glyphs []glyph) []glyph {
	accents, combining := []rune("¨´`ˆ˜¸ˇ˚"), []rune("\u0308\u0301\u0300\u0302\u0303\u0327\u030c\u030a")
	for i := 0; i+1 < len(glyphs); i++ {
		accent, letter := glyphs[i], glyphs[i+1]
		if at := slices.Index(accents, accent.char); at >= 0 && unicode.IsLetter(letter.char) && letter.left < (accent.left+accent.right)/2 {
			letter.spaced = accent.spaced
			glyphs[i], glyphs[i+1] = letter, letter
			glyphs[i+1].char, glyphs[i+1].spaced = combining[at], false
		}
	}
	return glyphs
}

// enumerated reads a small number before a line: that of a line of code goes,
// that of an item gets a full stop. A footnote's number is raised higher.
func enumerated(glyphs []glyph) []glyph {
	digits := slices.IndexFunc(glyphs, func(g glyph) bool { return !unicode.IsDigit(g.char) })
	if digits < 1 || digits > 4 {
		return glyphs
	}
	stop, text := glyphs[digits-1], glyphs[digits]
	if stop.size > 0.85*text.size || !apart(stop, text) || math.Abs(text.base-stop.base) > 0.25*text.size {
		return glyphs
	}
	if isMonospace(glyphs[digits:]) {
		return glyphs[digits:]
	}
	if digits > 2 {
		return glyphs
	}
	stop.char, stop.left, stop.spaced = '.', stop.right, false
	glyphs = slices.Concat(glyphs[:digits], []glyph{stop}, glyphs[digits:])
	for i := range digits + 1 {
		glyphs[i].base, glyphs[i].font = text.base, text.font
	}
	return glyphs
}

func newLine(glyphs []glyph) line {
	sizes, bases := tally[float64]{}, tally[float64]{}
	for _, g := range glyphs {
		bases[g.base]++
		// Monospace within a line is often set in a size of its own.
		if sizes[g.size]++; g.style&prose.Mono == 0 {
			sizes[g.size] += 20
		}
	}
	l := line{size: sizes.commonest(), left: glyphs[0].left, right: glyphs[len(glyphs)-1].right}
	l.base = glyphs[slices.IndexFunc(glyphs, func(g glyph) bool { return g.size == l.size })].base
	if usual := bases.commonest(); bases[usual] > 4*bases[l.base] {
		l.base = usual
	}
	start, wide := 0, wideGap(glyphs, l.size)
	for i, g := range glyphs {
		if i+1 == len(glyphs) || glyphs[i+1].left-g.right > wide {
			if start > 0 {
				l.text = append(l.text, prose.Span{Text: " ", Style: g.style})
			}
			text := l.spell(glyphs[start : i+1])
			l.pieces, l.text = append(l.pieces, piece{text, glyphs[start].left, g.right}), append(l.text, text...)
			start = i + 1
		}
	}
	if isMonospace(glyphs) {
		l.code, l.pitch = listing(glyphs)
	}
	return l
}

// isMonospace allows for characters that the font lacks and another supplies.
func isMonospace(glyphs []glyph) bool {
	others := 0
	for _, g := range glyphs {
		if g.style&prose.Mono == 0 && g.char < unicode.MaxASCII && prose.IsWordRune(g.char) {
			others++
		}
	}
	return glyphs[0].style&prose.Mono != 0 && others <= len(glyphs)/50
}

// wideGap returns the width from which a gap is more than a space, however far
// the line's spaces were stretched.
func wideGap(glyphs []glyph, size float64) float64 {
	narrowest := math.Inf(1)
	for i, g := range glyphs[1:] {
		if gap := g.left - glyphs[i].right; gap > 0.15*size && gap < 0.95*size {
			narrowest = min(narrowest, gap)
		}
	}
	if narrowest > size {
		return 0.95 * size
	}
	return max(0.95*size, 2.5*narrowest)
}

// spell writes glyphs as text, without footnote marks.
func (l line) spell(glyphs []glyph) (text prose.Text) {
	shift := func(g glyph) int {
		if g.size > 0.85*l.size || math.Abs(g.base-l.base) < 0.1*l.size {
			return 0
		}
		return cmp.Compare(l.base, g.base)
	}
	for start, end := 0, 0; start < len(glyphs); start = end {
		first := glyphs[start]
		var run strings.Builder
		for ; end < len(glyphs) && glyphs[end].style == first.style && shift(glyphs[end]) == shift(first); end++ {
			if end > start && apart(glyphs[end-1], glyphs[end]) {
				run.WriteByte(' ')
			}
			run.WriteRune(glyphs[end].char)
		}
		words := run.String()
		switch {
		case shift(first) > 0 && isNoteMark(text.String(), words):
			continue
		case shift(first) > 0:
			words = markup.Raised(words)
		case shift(first) < 0:
			words = markup.Lowered(words)
		}
		if start > 0 && shift(first) == 0 && apart(glyphs[start-1], first) {
			text = append(text, prose.Span{Text: " ", Style: first.style})
		}
		text = append(text, prose.Span{Text: words, Style: first.style})
	}
	return text
}

func apart(before, g glyph) bool { return g.spaced || g.left-before.right > 0.2*g.size }

// isNoteMark tells "word²" and "end.²" from "m²" and "10²".
func isNoteMark(before, raised string) bool {
	stem := strings.TrimRightFunc(before, unicode.IsLetter)
	return strings.Trim(raised, "0123456789,*∗†‡[] ") == "" &&
		(before == "" || len(before)-len(stem) > 2 || strings.ContainsRune(".,;:!?“”’\"«»]", prose.Last(before)))
}

// listing restores the spaces of a line of code from the glyphs' positions.
func listing(glyphs []glyph) (code string, pitch float64) {
	steps := tally[float64]{}
	for i, g := range glyphs[1:] {
		if !g.spaced {
			steps[math.Round((g.left-glyphs[i].left)*20)/20]++
		}
	}
	if pitch = steps.commonest(); pitch < 0.4*glyphs[0].size || pitch <= 0 {
		pitch = max(1, 0.6*glyphs[0].size)
	}
	var b strings.Builder
	for i, g := range glyphs {
		if i > 0 && apart(glyphs[i-1], g) {
			b.WriteString(spaces(g.left-glyphs[i-1].right, pitch))
		}
		b.WriteRune(g.char)
	}
	return b.String(), pitch
}

func spaces(width, pitch float64) string {
	return strings.Repeat(" ", int(max(0, min(200, math.Round(width/pitch)))))
}
