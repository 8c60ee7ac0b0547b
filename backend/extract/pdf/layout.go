package pdf

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"leitfaden/backend/extract/prose"
)

// layout is what is usual in one document.
type layout struct {
	pages    []page
	bodySize float64
	leading  float64 // between the lines of a paragraph, in font sizes
	words    prose.Vocabulary
	numbered map[int]tally[float64] // the sizes of numbered headings, by depth
	seen     map[spot]bool          // on slides
}

// A passage is the lines of one paragraph, heading, item, listing or table.
type passage struct {
	lines []line
	code  bool // every line is in monospace
}

func (p passage) last() line { return p.lines[len(p.lines)-1] }

func structure(pages []page) []prose.Block {
	s := layout{pages: pages, words: prose.Vocabulary{}, seen: map[spot]bool{}}
	markSlides(pages)
	dropTheme(pages)
	s.measure()
	dropFurniture(pages, s.bodySize)
	dropOverlays(pages)
	for i := range pages {
		dropContents(&pages[i])
		pages[i].lines = s.foldTables(pages[i].lines)
	}
	passages := s.passages()
	s.numbered = map[int]tally[float64]{}
	for _, p := range passages {
		first := p.lines[0]
		depth := prose.SectionDepth(first.text.Line())
		if s.numbered[depth] == nil {
			s.numbered[depth] = tally[float64]{}
		}
		if s.numbered[depth][first.size]++; first.text.All(prose.Bold) {
			s.numbered[depth][first.size] += 10
		}
	}
	return withFlatFront(s.blocks(passages))
}

func (s *layout) measure() {
	sizes, leadings, mono, total := tally[float64]{}, tally[float64]{}, 0, 0
	for number, p := range s.pages {
		for i, l := range p.lines {
			p.lines[i].page = number
			text := l.text.String()
			s.words.Learn(text)
			if total += len(text); l.code != "" {
				mono += len(text)
				continue
			}
			sizes[l.size] += len(text)
			if i > 0 && p.lines[i-1].size == l.size && unicode.IsLower(prose.First(text)) {
				if step := (l.base - p.lines[i-1].base) / l.size; step > 0.8 && step < 2.6 {
					leadings[math.Round(step*20)/20]++
				}
			}
		}
	}
	if 20*mono > 19*total {
		s.typewritten()
		return
	}
	s.bodySize, s.leading = sizes.commonest(), max(leadings.commonest(), 1.15)
}

// typewritten measures anew a document in which monospace does not mean code.
func (s *layout) typewritten() {
	for _, p := range s.pages {
		for i, l := range p.lines {
			p.lines[i].code, p.lines[i].text = "", l.text.Restyled(0, prose.Mono)
		}
	}
	s.measure()
}

// passages groups the lines. Footnotes and captions wait until the paragraph
// that they interrupt has ended.
func (s *layout) passages() (all []passage) {
	var waiting []passage
	for _, p := range s.pages {
		var onPage []passage
		for _, l := range p.lines {
			if last := len(onPage) - 1; last >= 0 && s.continues(onPage[last], l) {
				onPage[last] = passage{append(onPage[last].lines, l), onPage[last].code && l.code != ""}
			} else {
				onPage = append(onPage, passage{[]line{l}, l.code != ""})
			}
		}
		onPage = s.withoutFigures(onPage)
		if p.slide {
			onPage = s.unseen(p, onPage)
		}
		notes := len(onPage)
		for notes > 1 && s.isFootnote(onPage[notes-1]) {
			notes--
		}
		for _, next := range onPage[:notes] {
			if last := len(all) - 1; last >= 0 && !p.slide && s.resumes(all[last], next) {
				all[last].lines = append(all[last].lines, next.lines...)
			} else {
				all, waiting = append(append(all, waiting...), next), nil
			}
		}
		waiting = append(waiting, onPage[notes:]...)
	}
	return append(all, waiting...)
}

func (s *layout) isFootnote(p passage) bool {
	return !p.code && p.last().rows == nil && p.last().size < 0.87*s.bodySize && !s.pages[p.last().page].slide
}

// continues reports whether l is the next line of p in the same column.
func (s *layout) continues(p passage, l line) bool {
	last := p.last()
	step := (l.base - last.base) / max(l.size, last.size)
	if last.rows != nil || l.rows != nil || step < 0.5 {
		return false
	}
	sameSize := math.Abs(l.size-last.size) <= 0.06*l.size
	if p.code && l.code != "" {
		return sameSize && step < 4.2
	}
	// A sentence may open with one line of monospace; more lines are a listing.
	if p.code && len(p.lines) > 1 {
		return false
	}
	tight := step < s.leading+0.14 || l.size > 1.15*s.bodySize && step < 1.5 || step < 2.1 && s.looselySet(p, l)
	return tight && (sameSize || l.code != "" && l.size >= 0.75*last.size && s.full(last, l)) && s.readsOn(p, l)
}

// readsOn reports whether l, which lies close below p, carries on its text.
func (s *layout) readsOn(p passage, l line) bool {
	last := p.last()
	text, before := l.text.Line(), last.text.Line()
	inList, _ := prose.ItemMarker(p.lines[0].text.String())
	marker, _ := prose.ItemMarker(text)
	indent := (l.left - last.left) / l.size
	switch {
	case marker > 0 && (inList > 0 && l.left < p.lines[0].left+l.size || !s.full(last, l) || prose.EndsSentence(before) || prose.IsBullet(prose.First(text))):
		return false
	case len(p.lines) == 1 && prose.SectionDepth(before) > 1 && prose.SectionDepth(text) > 1:
		return false
	case last.text.All(prose.Bold) && l.text.All(prose.Bold) && prose.SectionDepth(text) < 2 || l.size > 1.15*s.bodySize:
		return true
	case s.pages[l.page].slide && inList > 0 && l.code == "" && hangs(p, l):
		return true
	case p.code || l.code != "":
		return s.full(last, l) && (!p.code || math.Abs(indent) < 0.5) && !strings.HasSuffix(before, ":")
	case len(p.lines) == 1 && last.text.All(prose.Bold) && (!s.full(last, l) || !unicode.IsLower(prose.First(text))):
		return false
	case prose.EndsSentence(before) && math.Abs(indent) > 0.7 && (len(p.lines) > 1 || indent > 0 && inList == 0):
		return false
	}
	return s.full(last, l) || !prose.EndsSentence(before) && (indent < 0.7 || inList > 0) && unicode.IsLower(prose.First(text))
}

// looselySet reports whether l carries on an abstract or a quotation whose lines
// lie further apart than the document's.
func (s *layout) looselySet(p passage, l line) bool {
	last := p.last()
	if s.pages[l.page].slide || l.code != "" || last.code != "" || len(l.pieces)+len(last.pieces) > 2 ||
		math.Abs(l.left-last.left) > 1 || last.right-last.left < 20*l.size || !s.full(last, l) {
		return false
	}
	return unicode.IsLower(prose.First(l.text.Line())) && !prose.EndsSentence(last.text.Line()) ||
		len(p.lines) > 1 && l.base-last.base < last.base-p.lines[len(p.lines)-2].base+0.2
}

// hangs reports whether l starts below the text of the item p, right of its marker.
func hangs(p passage, l line) bool {
	indent := (l.left - p.lines[0].left) / l.size
	return indent > 0.4 && indent < 2
}

// full reports whether the first word of next had no room left on l.
func (s *layout) full(l, next line) bool {
	margin := l.right
	neighbours := s.pages[l.page].lines
	at := slices.IndexFunc(neighbours, func(n line) bool { return n.base == l.base && n.left == l.left })
	for _, n := range neighbours[max(0, at-6):min(len(neighbours), at+7)] {
		if n.left < l.right && n.right > l.left && math.Abs(n.base-l.base) < 12*l.size && n.code == "" && n.left > l.left-6*l.size {
			// Lines that end alike mark the margin, even if another overshoots it.
			if n.base != l.base && math.Abs(n.right-l.right) < 0.3 && l.right-l.left > 20*l.size {
				return true
			}
			margin = max(margin, n.right)
		}
	}
	word, _, _ := strings.Cut(next.text.Line(), " ")
	return l.right-l.left > 8*l.size && l.right+0.6*l.size*float64(len(word)+3) > margin
}

// resumes reports whether next carries p on in another column or on another page.
func (s *layout) resumes(p, next passage) bool {
	last, first := p.last(), next.lines[0]
	if last.page == first.page && (first.base >= last.base || first.left < last.right) ||
		p.code != next.code || last.rows != nil || first.rows != nil || math.Abs(last.size-first.size) > 0.06*last.size {
		return false
	}
	if p.code {
		return true
	}
	text, before := first.text.Line(), last.text.Line()
	if marker, _ := prose.ItemMarker(text); marker > 0 || last.text.All(prose.Bold) != first.text.All(prose.Bold) {
		return false
	}
	return !prose.EndsSentence(before) && s.full(last, first) || unicode.IsLower(prose.First(text)) && len(p.lines) > 1 && s.full(last, first)
}
