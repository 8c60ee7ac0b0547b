package render

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	mdtext "github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	table "github.com/yuin/goldmark/v2/extension/ast"

	"leitfaden/backend/guide"
)

// grammar is CommonMark with tables, less all that would take text out of
// sight: raw HTML, link definitions, and "links" such as <xsl:template>.
var grammar = parser.New(
	parser.WithDefaultParsers(false),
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
		util.Prioritized[parser.InlineParser](codeParser{parser.NewCodeSpanParser()}, 100),
		util.Prioritized(parser.NewLinkParser(), 200),
		util.Prioritized[parser.InlineParser](angleParser{}, 300),
		util.Prioritized(parser.NewEmphasisParser(), 500),
	),
	parser.WithExtensions(extension.NewTableParser()),
)

// document is a parsed text with its links checked and its claims marked.
type document struct {
	root   ast.Node
	source []byte
	claims []Claim
}

func (o Options) parse(markdown string, claims []Claim) document {
	d := document{source: []byte(markdown)}
	d.root = grammar.Parse(d.source)
	o.checkLinks(d.root, d.source, false)
	d.mark(claims, o.Note)
	return d
}

// checkLinks leaves only links to sections and to the web. Of other links, and
// of images, the words remain.
func (o Options) checkLinks(parent ast.Node, source []byte, inLink bool) {
	for node := range parent.Children() {
		address := ""
		link, isLink := node.(*ast.Link)
		if isLink && !inLink {
			address = o.address(link.Destination.Value(source))
			link.Destination = mdtext.NewSingleLineValue(address, mdtext.IdentityDecoder)
		}
		o.checkLinks(node, source, inLink || address != "")
		if isLink && address == "" || node.Kind() == ast.KindImage {
			for child := range node.Children() {
				parent.InsertBefore(node, child)
			}
			parent.RemoveChild(node)
		}
	}
}

func (o Options) address(destination string) string {
	if section, ok := strings.CutPrefix(destination, guide.LinkTo("")); ok && o.Link != nil {
		return o.Link(section)
	}
	return WebAddress(destination)
}

// codeParser reads inline code into a codeNode. A CodeSpan in a table would
// lose its place in the source, and so its claim, once its pipes are unescaped.
type codeParser struct{ parser.InlineParser }

func (p codeParser) Parse(parent ast.Node, block mdtext.Reader, context parser.Context) ast.Node {
	node := p.InlineParser.Parse(parent, block, context)
	if span, ok := node.(*ast.CodeSpan); ok {
		return newNode(&codeNode{value: span.Value, inCell: parent.Kind() == table.KindTableCell})
	}
	return node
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
		link := ast.NewLink(mdtext.NewSingleLineValue(match[1:len(match)-1], block.Decoder()))
		link.AppendChild(ast.NewText(mdtext.NewSingleLineValue(mdtext.NewIndex(at.Start+1, at.Start+len(match)-1), mdtext.IdentityDecoder)))
		return link
	}
	if match := cellBreak.Find(line); match != nil && parent.Kind() == table.KindTableCell {
		block.Advance(len(match))
		return newNode(&breakNode{at: at.Start, hard: true})
	}
	return nil
}
