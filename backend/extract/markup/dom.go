package markup

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"leitfaden/backend/fault"
)

// Limits on one HTML or Markdown document. The depth is the parser's own.
const (
	MaxTags  = 500_000
	MaxDepth = 512
)

var styleTag = regexp.MustCompile(`<(?i)(/?)(b|big|code|em|font|i|nobr|s|small|strike|strong|tt|u)(?:[\s/][^>]*)?>`)

// Parse parses an HTML document or fragment.
func Parse(source string) (*html.Node, error) {
	const usualStyles = 4 // open at once in a sound page
	tags := strings.Count(source, "<")
	if tags > MaxTags {
		return nil, errTooManyTags()
	}
	// A parser reopens every unclosed style in each new paragraph. Where that
	// could fill the memory, the text goes without its styles.
	if tags*MaxDepth > 4*MaxTags && tags*(unclosedStyles(source)-usualStyles) > 4*MaxTags {
		source = styleTag.ReplaceAllString(source, "")
	}
	root, err := html.ParseWithOptions(strings.NewReader(source), html.ParseOptionEnableScripting(false))
	if err != nil {
		return nil, ErrTooDeep()
	}
	return root, nil
}

func unclosedStyles(source string) (most int) {
	open := map[string]int{}
	total := 0
	for _, tag := range styleTag.FindAllStringSubmatch(source, -1) {
		if name := strings.ToLower(tag[2]); tag[1] == "" {
			open[name], total = open[name]+1, total+1
		} else if open[name] > 0 {
			open[name], total = open[name]-1, total-1
		}
		most = max(most, total)
	}
	return most
}

func errTooManyTags() error {
	return fault.New(fault.TooLarge, "the document has more than %d tags or marks: split it", MaxTags)
}

// ErrTooDeep is the refusal past MaxDepth.
func ErrTooDeep() error {
	return fault.New(fault.TooLarge, "the document is nested more than %d levels deep", MaxDepth)
}

// Attr returns the value of an attribute, or "".
func Attr(n *html.Node, key string) string {
	for _, attr := range n.Attr {
		if attr.Key == key {
			return attr.Val
		}
	}
	return ""
}

// HasClass reports whether n has one of the classes.
func HasClass(n *html.Node, classes ...string) bool {
	for class := range strings.FieldsSeq(Attr(n, "class")) {
		if slices.Contains(classes, class) {
			return true
		}
	}
	return false
}

// Find returns the first element below n that matches, or nil.
func Find(n *html.Node, match func(*html.Node) bool) *html.Node {
	for below := range n.Descendants() {
		if below.Type == html.ElementNode && match(below) {
			return below
		}
	}
	return nil
}

// Is returns a match for elements with one of the tags.
func Is(tags ...atom.Atom) func(*html.Node) bool {
	return func(n *html.Node) bool { return slices.Contains(tags, n.DataAtom) }
}

// Remove takes the elements below n that match out of the tree.
func Remove(n *html.Node, match func(*html.Node) bool) {
	for child := n.FirstChild; child != nil; {
		next := child.NextSibling
		if child.Type == html.ElementNode {
			if match(child) {
				n.RemoveChild(child)
			} else {
				Remove(child, match)
			}
		}
		child = next
	}
}

// Words returns the text below n with its white space collapsed.
func Words(n *html.Node) string {
	var b strings.Builder
	for below := range n.Descendants() {
		if below.Type == html.TextNode {
			b.WriteString(below.Data)
		}
	}
	return strings.Join(strings.Fields(b.String()), " ")
}

// HeadingRank returns 1 to 6 for a heading, else 0.
func HeadingRank(n *html.Node) int {
	return slices.Index([]atom.Atom{atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6}, n.DataAtom) + 1
}

// IsBlock reports whether n starts on a line of its own.
func IsBlock(n *html.Node) bool {
	switch n.DataAtom {
	case atom.P, atom.Div, atom.Li, atom.Ul, atom.Ol, atom.Dl, atom.Dt, atom.Dd, atom.Menu,
		atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Hgroup, atom.Hr, atom.Pre, atom.Blockquote,
		atom.Table, atom.Caption, atom.Thead, atom.Tbody, atom.Tfoot, atom.Tr, atom.Td, atom.Th,
		atom.Html, atom.Body, atom.Main, atom.Article, atom.Section, atom.Aside, atom.Header, atom.Footer, atom.Nav,
		atom.Figure, atom.Figcaption, atom.Details, atom.Summary, atom.Address, atom.Center,
		atom.Form, atom.Fieldset, atom.Legend:
		return true
	default:
		return false
	}
}
