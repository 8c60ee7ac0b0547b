package pdf

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"leitfaden/backend/extract/prose"
)

var (
	chapterLabel = regexp.MustCompile(`(?i)^(Kapitel|Chapter|Anhang|Appendix|Teil|Part) \w{1,4}$`)
	wrapArrow    = regexp.MustCompile(` *←[-↩֓]?$`)
)

// withoutFigures drops the captions of figures, and the labels drawn in them:
// scraps of text above a caption, or in tiny type.
func (s *layout) withoutFigures(onPage []passage) (kept []passage) {
	inFigure := false
	for _, p := range slices.Backward(onPage) {
		first := p.lines[0]
		text := first.text.Line()
		scrap := !p.code && first.rows == nil && !s.pages[first.page].slide && !prose.EndsSentence(p.last().text.Line()) &&
			!slices.ContainsFunc(p.lines, func(l line) bool { return len(l.text.Line()) > 30 })
		marker, _ := prose.ItemMarker(text)
		inFigure = !p.code && prose.IsFigureCaption(text) || inFigure && scrap && marker == 0 && (prose.SectionDepth(text) == 0 || !first.text.All(prose.Bold))
		if !inFigure && (!scrap || first.size > 0.75*s.bodySize) {
			kept = append(kept, p)
		}
	}
	slices.Reverse(kept)
	return kept
}

// assembler turns passages into blocks, and marks where pages begin.
type assembler struct {
	*layout
	blocks []prose.Block
	marked int       // pages
	lefts  []float64 // of the open lists
	title  string    // the last heading
}

func (s *layout) blocks(passages []passage) []prose.Block {
	a := assembler{layout: s}
	for i := 0; i < len(passages); i++ {
		p, next := passages[i], nothing()
		if i+1 < len(passages) {
			next = passages[i+1]
		}
		switch rank := s.rank(p, next); {
		case p.last().rows != nil:
			a.table(p.last())
		case s.isTerm(p, next):
			block := prose.Block{Text: prose.Definition(a.join(p), a.join(next))}
			if next.lines[0].left > p.last().left+p.last().size {
				block.Kind, block.Level = prose.Item, a.depth(p.last())
			}
			a.add(block)
			i++
		case rank != 0 && !s.pages[p.last().page].slide && prose.IsNoteLabel(p.last().text.Line()) && len(p.lines) == 1 && !next.code && next.last().rows == nil && s.rank(next, nothing()) == 0:
			a.add(prose.Block{Text: prose.Definition(a.join(p), a.join(next))})
			i++
		case chapterLabel.MatchString(p.last().text.Line()) && len(p.lines) == 1 && s.rank(next, nothing()) != 0:
			a.heading(passage{lines: slices.Concat(p.lines, next.lines)}, s.rank(next, nothing()))
			i++
		case p.code:
			a.add(prose.Block{Kind: prose.Code, Text: prose.Plain(a.listing(p))})
		case rank != 0:
			a.heading(p, rank)
		default:
			a.paragraph(p)
		}
	}
	return a.blocks
}

func (a *assembler) add(block prose.Block) { a.blocks = append(a.blocks, block) }

// marks returns a mark for each page that has begun since the last call.
func (a *assembler) marks(l line) string {
	count := max(0, l.page+1-a.marked)
	a.marked += count
	return strings.Repeat(prose.PageMark, count)
}

func (a *assembler) join(p passage) (text prose.Text) {
	for _, l := range p.lines {
		if len(l.text) > 0 {
			l.text = slices.Clone(l.text)
			l.text[0].Text = a.marks(l) + l.text[0].Text
			text = a.words.Join(text, l.text)
		}
	}
	return text
}

func (a *assembler) table(l line) {
	block := prose.Block{Kind: prose.Table, Rows: l.rows}
	// A table that runs over a page repeats its header there.
	if last := len(a.blocks) - 1; last >= 0 && a.blocks[last].Kind == prose.Table &&
		slices.EqualFunc(a.blocks[last].Rows[0], l.rows[0], func(x, y prose.Text) bool { return x.Line() == y.Line() }) {
		block.Rows = block.Rows[1:]
		block.Prepend(a.marks(l))
		a.blocks[last].Rows = append(a.blocks[last].Rows, block.Rows...)
		return
	}
	block.Prepend(a.marks(l))
	a.add(block)
}

// heading gives slides that carry one title a single heading.
func (a *assembler) heading(p passage, rank int) {
	var title string
	for _, l := range p.lines {
		title += l.text.Line()
	}
	if title = prose.SlideSubject(title); title != a.title || !a.pages[p.last().page].slide {
		a.title = title
		a.add(prose.Block{Kind: prose.Heading, Level: rank, Text: a.join(p)})
	}
}

func (a *assembler) paragraph(p passage) {
	first := p.lines[0]
	length, number := prose.ItemMarker(first.text.String())
	if length == 0 {
		a.lefts = nil
		a.add(prose.Block{Text: a.join(p)})
		return
	}
	p.lines[0].text = first.text.Cut(length)
	a.add(prose.Block{Kind: prose.Item, Level: a.depth(first), Number: number, Text: a.join(p)})
}

// depth returns how deep an item lies, going by the indentation of those above.
func (a *assembler) depth(first line) int {
	a.lefts = append(slices.DeleteFunc(a.lefts, func(left float64) bool {
		return left > first.left-0.8*first.size || left < first.left-8*first.size
	}), first.left)
	return len(a.lefts)
}

// listing restores indentation and blank lines, and rejoins wrapped lines.
func (a *assembler) listing(p passage) string {
	margins, step := map[int]float64{}, math.Inf(1)
	for i, l := range p.lines {
		if margin, ok := margins[l.page]; !ok || l.left < margin {
			margins[l.page] = l.left
		}
		if i > 0 && l.page == p.lines[i-1].page && l.base > p.lines[i-1].base {
			step = min(step, l.base-p.lines[i-1].base, 1.5*l.size)
		}
	}
	var code strings.Builder
	for i, l := range p.lines {
		switch indent := spaces(l.left-margins[l.page], l.pitch); {
		case i == 0:
			code.WriteString(indent)
		case wrapArrow.MatchString(p.lines[i-1].code):
			if !strings.ContainsRune("-./", prose.Last(code.String())) && prose.First(l.code) != '.' {
				code.WriteString(" ")
			}
		case l.page == p.lines[i-1].page && l.base-p.lines[i-1].base > 1.6*step:
			code.WriteString("\n\n" + indent)
		default:
			code.WriteString("\n" + indent)
		}
		code.WriteString(a.marks(l) + wrapArrow.ReplaceAllString(l.code, ""))
	}
	return code.String()
}

// nothing stands for the passage after the last.
func nothing() passage { return passage{lines: []line{{}}} }
