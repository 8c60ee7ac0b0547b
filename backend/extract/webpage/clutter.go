package webpage

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"leitfaden/backend/extract/markup"
)

// Notices that are clutter wherever they stand, if they are short.
var notice = regexp.MustCompile(`(?i)^(` +
	`(anzeige|werbung|advertisement|sponsored|teilen|share|tweet|drucken|print|weiterlesen|read more|mehr|zurück|back to top|nach oben|loading|wird geladen)\W*$|` +
	`(zurück zu[mr]?|back to|jetzt abonnieren|subscribe (now|to)|social share|short-?url|lesen sie (auch|mehr|hier)|lies auch|auch interessant|mehr zum thema|read (also|more|next)|related|share (this|on)|folgen sie uns|follow .{0,30}on (twitter|facebook|instagram)|follow us|hier geht.{1,3}s zu[mr]?|click here|hier klicken)\b|` +
	`(fotos?|(titel|beitrags)?bild(er|quelle|nachweis)?|photos?|image|credit|tags?|schlagw(ort|orte|örter)|kategorien?|categor(y|ies)|themen) ?:|` +
	`(posted|filed|published|tagged|veröffentlicht|gepostet|(zuletzt )?aktualisiert|(last )?updated|geschrieben|abgelegt) (in|on|by|under|with|am|von|unter)\b|` +
	`(this entry was|dieser (beitrag|eintrag) wurde)|©|copyright ©)|` +
	`all rights reserved|alle rechte vorbehalten|\bnewsletter\b.*\b(abonn|anmeld|subscri|sign up)|\b(abonnier|subscribe|sign up).*\bnewsletter`)

func (s selection) isClutter(p *part) bool {
	switch {
	case p.holds(s.core) || s.title != nil && p.holds(s.title) || p.text == 0 || p.hasCode && p.hint < talk:
		return false
	case p.hint >= clutter:
		return (markup.IsBlock(p.node) || p.parent.ownProse() < p.text+shortestProse && p.parent.node.DataAtom != atom.Code) && !s.isMisnamed(p)
	case p.hint == aside && p.text < shortArticle && p.parent.ownProse() == 0 && (p.linked > 0 || markup.Find(p.node, markup.Is(atom.Img)) != nil):
		return true
	case !markup.IsBlock(p.node):
		// A link that stands between blocks is a button.
		return p.linked == p.text && p.parent.ownProse() == 0 && p.parent.ownText-p.parent.ownLinked < 10 && p.parent.prose > 0
	}
	return p.isLinkList() || p.node.DataAtom == atom.Form && p.prose < shortArticle || p.isTeaser() || p.text < 250 && p.text == p.ownText && p.node.DataAtom != atom.Pre && notice.MatchString(markup.Words(p.node))
}

// isMisnamed spares a large share of the core.
func (s selection) isMisnamed(p *part) bool {
	return p.hint == clutter && s.core.holds(p) && 2*p.prose > s.core.prose
}

func (p *part) isLinkList() bool {
	switch p.node.DataAtom {
	case atom.Li, atom.Td, atom.Th, atom.Tr, atom.Tbody, atom.Thead, atom.Dt, atom.Dd, atom.Pre:
		return false
	case atom.P, atom.Table:
		return 10*p.linked > 8*p.text && p.prose == 0 && !p.isDataTable()
	default:
		return 10*p.linked > 6*p.text && p.prose < 3*shortestProse && (markup.HeadingRank(p.node) == 0 || !linksToItself(p.node))
	}
}

// isDataTable recognises a table whose cells count even if they are mere links.
func (p *part) isDataTable() bool {
	const shortRow = 300
	if p.node.DataAtom != atom.Table || markup.Find(p.node, markup.Is(atom.Table)) != nil {
		return false
	}
	rows := 0
	for _, section := range p.children {
		rows += len(section.children)
	}
	return markup.Find(p.node, markup.Is(atom.Th)) != nil || rows > 1 && p.text < rows*shortRow && 2*p.linked < p.text
}

// isTeaser recognises a few lines below a heading that links to another page.
func (p *part) isTeaser() bool {
	if p.text > 600 || p.linked == 0 || markup.HeadingRank(p.node) > 0 {
		return false
	}
	heading := p.firstHeading()
	return heading != nil && heading.linked == heading.text && !linksToItself(heading.node) ||
		p.node.DataAtom == atom.Article && slices.ContainsFunc(p.parent.children, func(o *part) bool { return o != p && o.node.DataAtom == atom.Article })
}

func (p *part) firstHeading() *part {
	for _, child := range p.children {
		if markup.HeadingRank(child.node) > 0 && child.text > 0 {
			return child
		}
		if heading := child.firstHeading(); heading != nil {
			return heading
		}
	}
	return nil
}

func linksToItself(heading *html.Node) bool {
	link := markup.Find(heading, markup.Is(atom.A))
	return link != nil && strings.HasPrefix(markup.Attr(link, "href"), "#")
}
