package render

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	mdtext "github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	table "github.com/yuin/goldmark/extension/ast"

	"leitfaden/backend/guide"
)

// grammar is CommonMark with tables, less all that would take text out of
// sight: raw HTML, link definitions, and "links" such as <xsl:template>.
var grammar = parser.NewParser(
	parser.WithBlockParsers(
		util.Prioritized(parser.NewSetextHeadingParser(), 100),
		util.Prioritized(parser.NewThematicBreakParser(), 200),
		util.Prioritized(parser.NewListParser(), 300),
		util.Prioritized(parser.NewListItemParser(), 400),
		util.Prioritized(parser.NewCodeBlockParser(), 500),
		util.Prioritized(parser.NewATXHeadingParser(), 600),
		util.Prioritized(parser.NewFencedCodeBlockParser(), 700),
		util.Prioritized(parser.NewBlockquoteParser(), 800),
		util.Prioritized(parser.NewParagraphParser(), 1000),
	),
	parser.WithInlineParsers(
		util.Prioritized(parser.NewCodeSpanParser(), 100),
		util.Prioritized(parser.NewLinkParser(), 200),
		util.Prioritized(angleParser{}, 300),
		util.Prioritized(parser.NewEmphasisParser(), 500),
	),
	parser.WithParagraphTransformers(util.Prioritized(extension.NewTableParagraphTransformer(), 200)),
	parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0)),
)

// document is a parsed text with its links checked and its claims marked.
type document struct {
	root   ast.Node
	source []byte
	claims []Claim
}

func (o Options) parse(markdown string, claims []Claim) document {
	d := document{source: []byte(markdown)}
	d.root = grammar.Parse(mdtext.NewReader(d.source))
	o.checkLinks(d.root, false)
	d.mark(claims, o.Note)
	return d
}

// checkLinks leaves only links to sections and to the web. Of other links, and
// of images, the words remain.
func (o Options) checkLinks(parent ast.Node, inLink bool) {
	for _, node := range children(parent) {
		address := ""
		link, isLink := node.(*ast.Link)
		if isLink && !inLink {
			address = o.address(unescape(link.Destination))
			link.Destination = []byte(address)
		}
		o.checkLinks(node, inLink || address != "")
		if isLink && address == "" || node.Kind() == ast.KindImage {
			for _, child := range children(node) {
				parent.InsertBefore(parent, node, child)
			}
			parent.RemoveChild(parent, node)
		}
	}
}

func (o Options) address(destination string) string {
	if section, ok := strings.CutPrefix(destination, guide.LinkTo("")); ok && o.Link != nil {
		return o.Link(section)
	}
	return WebAddress(destination)
}

// children returns a list that stays valid while the tree changes.
func children(parent ast.Node) []ast.Node {
	nodes := make([]ast.Node, 0, parent.ChildCount())
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		nodes = append(nodes, node)
	}
	return nodes
}

// angleParser reads the two things in angle brackets that are not plain text:
// a web address, and the line break of a table cell.
type angleParser struct{}

var (
	bareAddress = regexp.MustCompile(`^<https?://[^\s<>]+>`)
	cellBreak   = regexp.MustCompile(`^<br ?/?>`)
)

func (angleParser) Trigger() []byte { return []byte{'<'} }

func (angleParser) Parse(parent ast.Node, block mdtext.Reader, _ parser.Context) ast.Node {
	line, at := block.PeekLine()
	if match := bareAddress.Find(line); match != nil {
		block.Advance(len(match))
		link := ast.NewLink()
		link.Destination = match[1 : len(match)-1]
		link.AppendChild(link, ast.NewRawTextSegment(mdtext.NewSegment(at.Start+1, at.Start+len(match)-1)))
		return link
	}
	if match := cellBreak.Find(line); match != nil && parent.Kind() == table.KindTableCell {
		block.Advance(len(match))
		return &breakNode{at: at.Start, hard: true}
	}
	return nil
}
