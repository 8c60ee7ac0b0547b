package webpage

import (
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"leitfaden/backend/extract/markup"
)

// A part is an element with the amounts of text in it, in letters.
type part struct {
	node     *html.Node
	parent   *part
	children []*part
	hint     hint
	hasCode  bool
	order    int // in the document
	end      int // the order of its last descendant

	text, linked       int // all of it, and that in links
	ownText, ownLinked int // the same, outside of the blocks below
	prose              int // in paragraphs that read like sentences
}

// shortestProse is the length below which a paragraph may be a mere label.
const shortestProse = 50

type surveyor struct {
	hints *hints
	parts []*part
}

// survey returns the parts of a page in document order.
func survey(root *html.Node) []*part {
	s := surveyor{hints: newHints()}
	s.visit(root, nil, false)
	return s.parts
}

func (s *surveyor) visit(n *html.Node, parent *part, inLink bool) *part {
	p := &part{node: n, parent: parent, hint: s.hints.of(n), order: len(s.parts), hasCode: n.DataAtom == atom.Pre}
	s.parts = append(s.parts, p)
	inLink = inLink || n.DataAtom == atom.A && markup.Attr(n, "href") != "" && !showsAddress(n)
	for child := range n.ChildNodes() {
		if child.Type == html.TextNode {
			p.ownText += letters(child.Data)
		}
	}
	if inLink {
		p.ownLinked = p.ownText
	}
	p.text, p.linked = p.ownText, p.ownLinked
	for child := range n.ChildNodes() {
		if child.Type != html.ElementNode {
			continue
		}
		below := s.visit(child, p, inLink)
		p.children, p.hasCode = append(p.children, below), p.hasCode || below.hasCode
		p.text, p.linked, p.prose = p.text+below.text, p.linked+below.linked, p.prose+below.prose
		if !markup.IsBlock(child) {
			p.ownText, p.ownLinked = p.ownText+below.ownText, p.ownLinked+below.ownLinked
		}
	}
	p.prose += p.ownProse()
	p.end = len(s.parts) - 1
	return p
}

func (p *part) ownProse() int {
	plain := p.ownText - p.ownLinked
	if !markup.IsBlock(p.node) || markup.HeadingRank(p.node) > 0 && plain < 3*shortestProse || plain < p.ownLinked ||
		plain < shortestProse && p.node.DataAtom != atom.Pre {
		return 0
	}
	return plain
}

func (p *part) holds(other *part) bool { return p.order <= other.order && other.order <= p.end }

// showsAddress tells a link that an author cites from one that navigates.
func showsAddress(link *html.Node) bool {
	text := link.FirstChild
	return text != nil && (strings.HasPrefix(text.Data, "http") || strings.HasPrefix(text.Data, "www."))
}

func letters(s string) (count int) {
	for _, r := range s {
		switch {
		case r <= ' ' || r == '\u00a0':
		case r > 0x2E80 && unicode.IsLetter(r):
			count += 3 // an ideograph says as much as a short word
		default:
			count++
		}
	}
	return count
}
