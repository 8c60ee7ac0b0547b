package pdf

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"leitfaden/backend/extract/prose"
)

var (
	firstChapter = regexp.MustCompile(`(?i)^((Kapitel|Chapter) )?1[.:]? `)
	tableCaption = regexp.MustCompile(`^(Tabelle|Table|Listing|Beispiel|Example) [\dA-Z]+([.-]\d+)*[:.] `)
)

// isTerm recognises a label whose text is indented right below it, and the
// title of a boxed note.
func (s *layout) isTerm(p, next passage) bool {
	label, body := p.last(), next.lines[0]
	text := label.text.Line()
	marker, _ := prose.ItemMarker(text)
	bodyMarker, _ := prose.ItemMarker(body.text.String())
	if len(p.lines) > 1 || next.code || body.rows != nil || marker+bodyMarker > 0 || body.text.Blank() || body.text.All(prose.Bold) ||
		label.size > 1.08*s.bodySize || prose.SectionDepth(text) > 1 || len(text) > 90 || strings.HasSuffix(text, "=") || !p.code && strings.Contains(text, " = ") || s.pages[label.page].slide {
		return false
	}
	indent, below := (body.left-label.left)/label.size, body.page == label.page && body.base-label.base < (s.leading+0.3)*label.size
	bold := prose.Text{label.text[0]}.All(prose.Bold)
	return indent > 1.2 && indent < 5 && ((below || p.code && body.page == label.page) && !prose.EndsSentence(text) || bold && body.page > label.page) && (len(next.lines) == 1 || next.lines[1].left > label.left+label.size) ||
		below && label.text.All(prose.Bold) && label.size < 0.95*s.bodySize
}

// rank orders headings by size, then by numbering. It is 0 for anything else.
func (s *layout) rank(p, next passage) int {
	first := p.lines[0]
	text, end := first.text.Line(), p.last().text.Line()
	if len(p.lines) > 3 || !strings.ContainsFunc(text, unicode.IsLetter) || tableCaption.MatchString(text) || strings.Contains(text, "://") {
		return 0
	}
	depth, bold := prose.SectionDepth(text), first.text.All(prose.Bold) && p.last().text.All(prose.Bold)
	marker, _ := prose.ItemMarker(text)
	switch {
	case s.pages[first.page].slide:
		if !isLargest(first, s.pages[first.page]) {
			return 0
		}
		return 1 + min(first.page, 1)
	case strings.ContainsRune(".,;", prose.Last(end)):
		return 0
	case marker > 0 && depth == 0 || strings.Contains(text, "©") || s.isByline(p) && (depth == 0 || marker > 0):
		return 0
	case first.size > 1.15*s.bodySize && (bold || depth > 0 || next.last().size < 1.1*s.bodySize && len(next.lines) > 1 || first.size > 1.35*s.bodySize):
	case bold && depth > 0 && first.size > 0.95*s.bodySize:
	case depth > 1 && len(p.lines) == 1 && len(text) < 70 && (len(next.lines) > 1 || prose.Text{first.text[0]}.All(prose.Bold)):
	case bold && len(p.lines) == 1 && first.size > 0.95*s.bodySize && !next.code && next.last().rows == nil && prose.Last(end) != ':':
	default:
		return 0
	}
	size := first.size
	if depth > 1 {
		size = s.numbered[depth].commonest()
	} else if depth == 0 && size < 1.15*s.bodySize {
		depth = 9
	}
	return depth - 10*int(math.Round(size)+1)
}

// isByline holds for the lines below the title of a title page.
func (s *layout) isByline(p passage) bool {
	first := p.lines[0]
	return first.page == 0 && len(s.pages) > 1 && len(s.pages[0].lines) < 20 && !isLargest(first, s.pages[0]) &&
		!slices.ContainsFunc(s.pages[0].lines, func(l line) bool { return l.base > first.base && l.size <= s.bodySize && len(l.text.Line()) > 50 })
}

// isLargest holds for the first line in a page's largest type, if smaller type
// goes with it, or it is bold or stands nearly alone.
func isLargest(l line, p page) bool {
	largest := p.title()
	return l.base == largest.base && l.size == largest.size &&
		(len(p.lines) < 3 || l.text.All(prose.Bold) || slices.ContainsFunc(p.lines, func(other line) bool { return other.size < l.size }))
}

// withFlatFront keeps a preface, a dedication or an author's name from becoming
// the parent of the chapters. If the numbers start over, it may well be one.
func withFlatFront(blocks []prose.Block) []prose.Block {
	isHeading := func(b prose.Block) bool { return b.Kind == prose.Heading }
	isFirst := func(b prose.Block) bool { return isHeading(b) && firstChapter.MatchString(b.Text.Line()) }
	title, first := slices.IndexFunc(blocks, isHeading), slices.IndexFunc(blocks, isFirst)
	if first <= title || slices.ContainsFunc(blocks[first+1:], isFirst) {
		return blocks
	}
	for i := title + 1; i < first; i++ {
		if isHeading(blocks[i]) && prose.SectionDepth(blocks[i].Text.Line()) == 0 {
			blocks[i].Level = max(blocks[i].Level, blocks[first].Level)
		}
	}
	return blocks
}
