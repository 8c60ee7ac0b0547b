// Package markup reads HTML and Markdown into blocks.
package markup

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"leitfaden/backend/extract/prose"
)

// Blocks converts all of root. Strip comes first.
func Blocks(root *html.Node) []prose.Block {
	var c converter
	c.node(root, 0)
	c.flush()
	for i, block := range c.blocks {
		// Authors type bullets where they mean a list.
		if length, number := prose.ItemMarker(block.Text.String()); block.Kind == prose.Paragraph && length > 0 && number == 0 &&
			!strings.ContainsAny(block.Text.String()[:length], "–*+") && !block.Text.All(prose.Mono) {
			c.blocks[i] = prose.Block{Kind: prose.Item, Text: block.Text.Cut(length)}
		}
	}
	return slices.DeleteFunc(c.blocks, func(b prose.Block) bool {
		return b.Kind == prose.Heading && prose.IsContentsTitle(b.Text.Line())
	})
}

type converter struct {
	blocks []prose.Block
	text   prose.Text // of the paragraph being read
	broken bool       // a line break precedes the next text
}

func (c *converter) flush() {
	if !c.text.Blank() {
		c.blocks = append(c.blocks, prose.Block{Text: withoutEmptyBrackets(c.text)})
	}
	c.text, c.broken = nil, false
}

// inside returns the blocks that n's children make.
func inside(n *html.Node, style prose.Style) []prose.Block {
	var c converter
	c.children(n, style)
	c.flush()
	return c.blocks
}

func (c *converter) children(n *html.Node, style prose.Style) {
	for child := range n.ChildNodes() {
		c.node(child, style)
	}
}

func (c *converter) node(n *html.Node, style prose.Style) {
	switch {
	case n.Type == html.TextNode:
		c.write(n.Data, style)
	case IsBlock(n):
		c.flush()
		c.block(n, style)
		c.flush()
	default:
		if style&prose.Mono == 0 && c.collides(n) {
			c.write(" ", style)
		}
		c.inline(n, style)
	}
}

// collides reports whether n follows another element so closely that two words
// would run together, which only a style sheet prevents on the page.
func (c *converter) collides(n *html.Node) bool {
	if n.PrevSibling == nil || n.PrevSibling.Type != html.ElementNode || n.FirstChild == nil || n.FirstChild.Type != html.TextNode || len(c.text) == 0 {
		return false
	}
	before := c.text[len(c.text)-1].Text
	return len(before) > 4 && unicode.IsLower(prose.Last(before)) && unicode.IsUpper(prose.First(n.FirstChild.Data))
}

// write ends the paragraph at a line break, unless the sentence runs on.
func (c *converter) write(s string, style prose.Style) {
	if words := strings.TrimSpace(s); c.broken && words != "" {
		if c.broken = false; !unicode.IsLower(prose.First(words)) && !c.endsWithComma() {
			c.flush()
		}
	}
	c.text = append(c.text, prose.Span{Text: s, Style: style})
}

func (c *converter) endsWithComma() bool {
	return strings.HasSuffix(c.text[max(0, len(c.text)-4):].Line(), ",")
}

func (c *converter) block(n *html.Node, style prose.Style) {
	switch {
	case HeadingRank(n) > 0:
		c.heading(HeadingRank(n), inside(n, 0))
	case n.DataAtom == atom.Pre:
		c.blocks = append(c.blocks, codeBlock(n))
	case n.DataAtom == atom.Table:
		c.blocks = append(c.blocks, table(n)...)
	case n.DataAtom == atom.Ul || n.DataAtom == atom.Ol:
		c.list(n)
	case n.DataAtom == atom.Dl:
		c.definitions(n)
	case n.DataAtom == atom.Blockquote || isFootnotes(n):
		for _, block := range inside(n, style) {
			if block.Kind == prose.Paragraph {
				block.Kind = prose.Quote
			}
			c.blocks = append(c.blocks, block)
		}
	case isAdmonition(n):
		c.blocks = append(c.blocks, labelled(inside(n, style))...)
	case isCaption(n):
	default:
		c.children(n, style)
	}
}

// heading tolerates a heading tag that was left open around the text below it.
func (c *converter) heading(rank int, content []prose.Block) {
	var text prose.Text
	for _, block := range content {
		text = append(append(text, block.Text...), prose.Span{Text: " "})
	}
	if len(text.String()) < 300 && !slices.ContainsFunc(content, func(b prose.Block) bool { return b.Kind >= prose.Code }) {
		content = []prose.Block{{Kind: prose.Heading, Level: rank, Text: text}}
	}
	c.blocks = append(c.blocks, content...)
}

// isFootnotes recognises a page's notes. They are set off like quotations, so
// that they do not read as the end of its last section.
func isFootnotes(n *html.Node) bool {
	return n.DataAtom != atom.P && HasClass(n, "footnotes", "footnote-list") || Attr(n, "role") == "doc-endnotes"
}

func isAdmonition(n *html.Node) bool {
	return n.DataAtom != atom.P && HasClass(n, "admonition", "callout", "note", "tip", "caution", "warning", "important")
}

// labelled turns the title of a note or a warning into the label of its text,
// so that it opens no section.
func labelled(blocks []prose.Block) []prose.Block {
	if len(blocks) < 2 || blocks[0].Kind > prose.Heading {
		return blocks
	}
	label := blocks[0].Text.Line()
	if len(label) > 40 || strings.HasSuffix(label, ".") {
		return blocks
	}
	if blocks[1].Kind != prose.Paragraph {
		blocks[0] = prose.Block{Text: prose.Definition(blocks[0].Text, nil)}
		return blocks
	}
	blocks[1].Text = prose.Definition(blocks[0].Text, blocks[1].Text)
	return blocks[1:]
}

// isCaption recognises the caption of a picture, which says little without it.
func isCaption(n *html.Node) bool {
	if n.DataAtom == atom.Figcaption || HasClass(n, "caption", "wp-caption-text", "thumbcaption", "gallerytext") ||
		HasClass(n, "title") && HasClass(n.Parent, "figure") {
		return !captions(n, func(n *html.Node) *html.Node { return n.NextSibling }) && !captions(n, func(n *html.Node) *html.Node { return n.PrevSibling })
	}
	return false
}

// captions reports whether the nearest element in one direction holds text.
func captions(n *html.Node, step func(*html.Node) *html.Node) bool {
	for n = step(n); n != nil && n.Type != html.ElementNode; {
		n = step(n)
	}
	holdsText := Is(atom.Table, atom.Pre, atom.Blockquote)
	return n != nil && (holdsText(n) || Find(n, holdsText) != nil)
}
