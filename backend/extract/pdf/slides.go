package pdf

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"leitfaden/backend/extract/prose"
)

var agenda = regexp.MustCompile(`(?i)^(agenda|outline|overview|gliederung|übersicht|überblick)$`)

// markSlides takes wide pages for slides, unless they are a few in an upright
// document, or as full as those of a report.
func markSlides(pages []page) {
	const fullest = 1500 // bytes
	wide := 0
	for _, p := range pages {
		if p.width > p.height && p.size() < fullest {
			wide++
		}
	}
	for i, p := range pages {
		pages[i].slide = p.width > p.height && 2*wide > len(pages)
	}
}

// title returns the first line of words in a page's largest type.
func (p page) title() (largest line) {
	for _, l := range p.lines {
		if l.size > largest.size && strings.ContainsFunc(l.text.String(), unicode.IsLetter) {
			largest = l
		}
	}
	return largest
}

// A spot is some text at a place on a slide.
type spot struct {
	text       string
	left, base int
}

func spotOf(l line) spot { return spot{l.text.Line(), int(l.left), int(l.base)} }

// dropTheme removes what a theme writes in small type on most slides, such as a
// sidebar. It counts titles, not pages, since overlays repeat everything.
func dropTheme(pages []page) {
	titles, under := map[string]bool{}, map[spot]map[string]bool{}
	for _, p := range pages {
		if !p.slide {
			continue
		}
		title := p.title()
		name := title.text.Line()
		titles[name] = true
		for _, l := range p.lines {
			if at := spotOf(l); l.size < 0.6*title.size && l.size < p.height/36 {
				if under[at] == nil {
					under[at] = map[string]bool{}
				}
				under[at][name] = true
			}
		}
	}
	for i, p := range pages {
		if p.slide {
			pages[i].lines = slices.DeleteFunc(p.lines, func(l line) bool { return len(under[spotOf(l)]) > max(2, len(titles)/2) })
		}
	}
}

// atRim reports whether l lies above or below the part of a slide that holds its content.
func (p page) atRim(l line) bool { return math.Abs(math.Abs(l.base)/p.height-0.5) > 0.35 }

// dropOverlays empties a slide that the next one repeats and adds to.
func dropOverlays(pages []page) {
	for i := 1; i < len(pages); i++ {
		if !pages[i].slide {
			continue
		}
		shown := tally[string]{}
		for _, l := range pages[i].lines {
			shown[l.text.Line()]++
		}
		if pages[i-1].title().text.Line() == pages[i].title().text.Line() && !slices.ContainsFunc(pages[i-1].lines, func(l line) bool {
			shown[l.text.Line()]--
			return shown[l.text.Line()] < 0
		}) {
			pages[i-1].lines = nil
		}
	}
}

// unseen returns a slide's title, and what it adds to earlier ones of that title.
// An agenda that is shown again leaves nothing.
func (s *layout) unseen(slide page, onSlide []passage) (kept []passage) {
	title, repeats := spotOf(slide.title()), false
	for _, p := range onSlide {
		at := spotOf(p.lines[0])
		isTitle := at == title
		at.text = title.text
		for _, l := range p.lines {
			at.text += fmt.Sprintln(l.text.Line(), l.rows)
		}
		if !s.seen[at] || isTitle {
			kept = append(kept, p)
		}
		repeats, s.seen[at] = repeats || s.seen[at] && !isTitle, true
	}
	if repeats && len(kept) == 1 && (agenda.MatchString(title.text) || prose.IsContentsTitle(title.text)) {
		return nil
	}
	return kept
}
