package markup

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

var (
	hiddenStyle = regexp.MustCompile(`(?i)display\s*:\s*none|visibility\s*:\s*hidden`)
	anchorText  = regexp.MustCompile(`^([¶§#↩↑^🔗\x{FE0E}\x{FE0F}]+|\[\^?\w{1,3}\]|\[link\])$`)
	noteText    = regexp.MustCompile(`^[\[(]?(\d{1,3}|[a-z*†‡])[\])]?$`)
)

// Strip removes what no reader takes for the text: scripts, media, controls,
// hidden parts, tables of contents, note marks and lists of references.
func Strip(root *html.Node) {
	Remove(root, func(n *html.Node) bool { return isMachinery(n) || isHidden(n) || isApparatus(n) || isMark(n) })
}

func isMachinery(n *html.Node) bool {
	switch n.DataAtom {
	case atom.Head, atom.Title, atom.Script, atom.Style, atom.Template, atom.Noscript, atom.Noframes, atom.Nav, atom.Dialog,
		atom.Svg, atom.Canvas, atom.Iframe, atom.Object, atom.Video, atom.Audio, atom.Map, atom.Rt, atom.Rp,
		atom.Select, atom.Textarea, atom.Input:
		return true
	case atom.Button:
		return HeadingRank(n.Parent) == 0
	default:
		return false
	}
}

// isHidden spares formulas, whose readable form is often the hidden one, and
// larger parts, which a script or a click reveals.
func isHidden(n *html.Node) bool {
	hidden := slices.ContainsFunc(n.Attr, func(a html.Attribute) bool {
		return a.Key == "hidden" && a.Val != "until-found" || a.Key == "aria-hidden" && a.Val == "true" ||
			a.Key == "style" && hiddenStyle.MatchString(a.Val)
	})
	return hidden && n.DataAtom != atom.Body && Find(n, Is(atom.Math, atom.Pre, atom.H1, atom.Main, atom.Article)) == nil
}

func isApparatus(n *html.Node) bool {
	switch Attr(n, "role") + Attr(n, "epub:type") {
	case "navigation", "search", "doc-toc", "doc-noteref", "doc-backlink", "doc-pagebreak", "doc-bibliography",
		"toc", "noteref", "pagebreak":
		return true
	}
	if n.DataAtom == atom.Td && HasClass(n, "linenos", "gutter", "rouge-gutter") {
		return true
	}
	if n.DataAtom == atom.Body || n.DataAtom == atom.Html {
		return false
	}
	return HasClass(n,
		"sr-only", "visually-hidden", "screen-reader-text", "katex-html", "MathJax_Preview",
		"toc", "toctree-wrapper", "table-of-contents", "navheader", "navfooter", "docnav",
		"headerlink", "anchor-section", "hash-link", "viewcode-link", "linenos", "lineno", "line-numbers-rows", "lnt",
		"footnote-ref", "footnote-reference", "footnote-back", "footnote-backref", "fn-bracket", "backrefs", "csl-bib-body",
		"mw-editsection", "mw-ref", "mw-references", "mw-references-wrap", "reflist", "navbox", "hatnote", "ambox",
		"noprint", "sistersitebox", "shortdescription", "catlinks", "printfooter",
	) && Find(n, Is(atom.H1, atom.Pre)) == nil || Attr(n, "id") == "toc" && HeadingRank(n) == 0
}

// isMark recognises footnote marks and heading anchors that no class names.
func isMark(n *html.Node) bool {
	switch n.DataAtom {
	case atom.A:
		if !strings.Contains(Attr(n, "href"), "#") {
			return false
		}
		text := Words(n)
		return anchorText.MatchString(text) ||
			noteText.MatchString(text) && (Find(n, Is(atom.Sup)) != nil || HasClass(n.Parent, "label") || n.Parent.DataAtom == atom.Label)
	case atom.Sup:
		link := Find(n, Is(atom.A))
		return link != nil && len(Words(n)) < 25 && strings.Contains(Attr(link, "href"), "#") || anchorText.MatchString(Words(n))
	default:
		return false
	}
}
