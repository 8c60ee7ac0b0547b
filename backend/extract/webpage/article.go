package webpage

import (
	"cmp"
	"slices"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"leitfaden/backend/extract/markup"
)

// article prunes an arbitrary page down to its main content. It finds the
// densest prose, widens from there while that adds more prose than clutter, and
// takes in the lead between the headline and the text.
func article(root, headline *html.Node) {
	parts := survey(root)
	var title *part
	if at := slices.IndexFunc(parts, func(p *part) bool { return p.node == headline }); at >= 0 {
		title = parts[at]
	}
	s := choose(parts, title)
	// Next to nothing, on a page full of prose: its names have misled.
	if kept := s.kept(s.frame); kept < shortArticle && parts[0].prose > 2*kept+shortArticle || !mainPart(parts).holds(s.core) && !s.core.holds(mainPart(parts)) {
		for _, p := range parts {
			if p.hint != consent && p.prose > shortArticle && p.node.DataAtom != atom.Footer {
				p.hint = neutral
			}
		}
		s = choose(parts, title)
	}
	s.prune(parts[0])
}

// shortArticle is the length, in letters, of the least that is worth a page.
const shortArticle = 400

func choose(parts []*part, title *part) selection {
	s := selection{core: densest(parts, title), title: title}
	s.frame = s.widen()
	return s
}

// mainPart returns what the page declares to be its main content, if there is
// much prose in that, and else the whole page.
func mainPart(parts []*part) *part {
	for _, p := range parts {
		if p.node.DataAtom == atom.Main && p.prose > shortArticle && 3*p.prose > parts[0].prose {
			return p
		}
	}
	return parts[0]
}

// kept returns how much text below p is no clutter.
func (s selection) kept(p *part) (text int) {
	if s.isClutter(p) {
		return 0
	}
	text = p.text
	for _, child := range p.children {
		text += s.kept(child) - child.text
	}
	return text
}

// densest returns the part with the most prose right in it.
func densest(parts []*part, title *part) *part {
	trust, score := make([]float64, len(parts)), make([]float64, len(parts))
	trust[0] = 1
	sinceTitle, main := 0.0, mainPart(parts)
	for _, p := range parts[1:] {
		trust[p.order] = p.trust(trust[p.parent.order], title)
		worth := float64(p.ownProse()) * trust[p.order]
		if !main.holds(p) || title != nil && p.order < title.order {
			worth /= 3
		} else if title != nil {
			// The text that a headline announces comes soon after it.
			sinceTitle += worth
			worth *= 1 + 1000/(1000+sinceTitle)
		}
		holder := p.parent
		if p.node.DataAtom != atom.P && p.ownProse() > 400 {
			holder = p
		}
		for share := 1.0; holder != nil && share > 0.2; holder = holder.parent {
			score[holder.order] += worth * share
			if holder.parent != nil && holder.parent.text > holder.text {
				share /= 2
			}
		}
	}
	best := 0
	for i := range parts {
		if score[i] > score[best] || score[i] == score[best] && score[i] > 0 {
			best = i
		}
	}
	if title != nil && score[best] < shortestProse {
		return title
	}
	return parts[best]
}

// trust is the factor by which names change the worth of the prose in p.
func (p *part) trust(inherited float64, title *part) float64 {
	const named, doubted, ruledOut = 1.4, 0.25, 0.03
	switch {
	case inherited == ruledOut:
		return inherited
	case p.hint == body && inherited < 1:
		return 0.8
	case p.hint == body:
		return named
	case p.hint < clutter || title != nil && p.holds(title):
		return inherited
	case p.hint > clutter:
		return ruledOut
	}
	return doubted
}

type selection struct {
	core  *part
	frame *part // holds the core and the rest of the text
	title *part // nil if the page has no headline
}

func (s selection) widen() *part {
	best, gain := s.core, 0
	if s.core.prose < shortArticle {
		return s.sparseFrame()
	}
	for inner := s.core; inner.parent != nil; inner = inner.parent {
		if s.isWhole(inner) {
			break
		}
		gain += inner.parent.ownProse()
		for _, sibling := range inner.parent.children {
			if sibling != inner {
				gain += s.worth(sibling)
			}
		}
		// A part that is named the article's body is meant whole.
		if gain > best.prose/6 || inner.parent.hint == body && inner.parent.text < 3*best.text {
			best, gain = inner.parent, 0
		}
	}
	return best
}

// isWhole reports whether the markup says that the article ends with p.
func (s selection) isWhole(p *part) bool {
	return p.node.DataAtom == atom.Main || p.node.DataAtom == atom.Article && (s.title == nil || p.holds(s.title) || p.prose > 1500)
}

// sparseFrame serves pages of lists, tables or short lines: there is too little
// prose to go by.
func (s selection) sparseFrame() *part {
	frame := cmp.Or(s.title, s.core)
	for frame.parent != nil && (!s.isWhole(frame) || !frame.holds(s.core)) && s.kept(frame) < shortArticle {
		frame = frame.parent
	}
	return frame
}

// worth is the prose that p would add, less the other text that comes with it.
func (s selection) worth(p *part) int {
	if s.isClutter(p) {
		return -min(p.text, 400) / 4
	}
	total := p.ownProse()
	if total == 0 && markup.IsBlock(p.node) {
		switch p.node.DataAtom {
		case atom.Li, atom.Td, atom.Dd, atom.P, atom.H2, atom.H3, atom.H4:
			total = p.ownText - 2*p.ownLinked
		default:
			total = -p.ownText / 2
		}
	}
	for _, child := range p.children {
		total += s.worth(child)
	}
	return total
}

// prune removes everything below p but the headline, the lead and the frame.
func (s selection) prune(p *part) {
	inside := s.frame.holds(p)
	for _, child := range p.children {
		switch {
		case child == s.title:
		case child.holds(s.frame) || s.title != nil && child.holds(s.title):
			s.prune(child)
		case s.isClutter(child) || s.isBeforeTitle(child) || !inside && !s.isLead(child):
			p.node.RemoveChild(child.node)
		case child.node.DataAtom != atom.Pre && !child.isDataTable() && (inside || child.ownProse() == 0):
			s.prune(child)
		}
	}
	for text := range p.node.ChildNodes() {
		if !inside && text.Type == html.TextNode {
			text.Data = ""
		}
	}
}

func (s selection) isBeforeTitle(p *part) bool {
	return s.title != nil && p.end < s.title.order && s.title.order < s.core.order && markup.IsBlock(p.node)
}

func (s selection) isLead(p *part) bool {
	return s.title != nil && p.order > s.title.end && p.end < s.frame.order && (p.prose > 0 || p.order == s.title.end+1 && p.text > shortestProse)
}
