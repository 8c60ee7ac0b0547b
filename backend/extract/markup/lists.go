package markup

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"leitfaden/backend/extract/prose"
)

func (c *converter) list(n *html.Node) {
	number := 0
	if n.DataAtom == atom.Ol {
		number, _ = strconv.Atoi(Attr(n, "start"))
		number = max(1, min(number, 1e6))
	}
	for child := range n.ChildNodes() {
		if child.DataAtom != atom.Li {
			c.node(child, 0)
			continue
		}
		c.flush()
		if content := inside(child, 0); len(content) > 0 {
			c.item(number, nil, content)
			if number > 0 {
				number++
			}
		}
	}
}

func (c *converter) definitions(n *html.Node) {
	var term prose.Text
	for child := range n.ChildNodes() {
		switch child.DataAtom {
		case atom.Dt:
			if !term.Blank() {
				term = append(term, prose.Span{Text: ", "})
			}
			term = append(term, oneLine(inside(child, termStyle(child)))...)
		case atom.Div:
			c.definitions(child)
		default:
			if content := inside(child, 0); term.Blank() {
				c.blocks = append(c.blocks, content...)
			} else if child.DataAtom == atom.Dd {
				c.item(0, term, content)
				term = nil
			}
		}
	}
	c.item(0, term, nil)
}

func termStyle(dt *html.Node) prose.Style {
	if HasClass(dt, "sig") {
		return prose.Mono
	}
	return 0
}

// item puts an entry's opening paragraphs on its line. Lists within it go one
// level deeper; whatever else it holds follows it.
func (c *converter) item(number int, term prose.Text, content []prose.Block) {
	const longLine = 600
	lead, length := 0, 0
	for ; lead < len(content) && content[lead].Kind == prose.Paragraph; lead++ {
		if length += len(content[lead].Text.Line()); lead > 0 && length > longLine {
			break
		}
	}
	if text := prose.Definition(term, oneLine(content[:lead])); !text.Blank() {
		c.blocks = append(c.blocks, prose.Block{Kind: prose.Item, Number: number, Text: text})
	}
	for _, block := range content[lead:] {
		if block.Kind == prose.Item {
			block.Level++
		}
		c.blocks = append(c.blocks, block)
	}
}

// oneLine runs blocks together, for places where Markdown has only one line.
func oneLine(blocks []prose.Block) prose.Text {
	var text prose.Text
	for i, block := range blocks {
		if i > 0 {
			gap := " "
			if before := blocks[i-1]; !prose.EndsSentence(before.Text.Line()) && !strings.ContainsRune(",;", prose.Last(before.Text.Line())) &&
				before.Kind == block.Kind && !before.Text.All(prose.Bold) {
				text, gap = text.TrimEnd(), "; "
			}
			text = append(text, prose.Span{Text: gap})
		}
		if block.Kind == prose.Code {
			block.Text = block.Text.Restyled(prose.Mono, 0)
		}
		text = append(text, block.Text...)
		for _, cell := range slices.Concat(block.Rows...) {
			text = append(append(text, cell...), prose.Span{Text: " "})
		}
	}
	return text
}
