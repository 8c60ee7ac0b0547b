package render

import (
	"bufio"
	"bytes"
	"html"
	"strings"

	"github.com/yuin/goldmark/ast"

	table "github.com/yuin/goldmark/extension/ast"
	mdhtml "github.com/yuin/goldmark/renderer/html"
)

// Plain returns the words that a reader sees, one block or table row to a line.
func Plain(markdown string) string {
	var out strings.Builder
	d := Options{}.parse(markdown, nil)
	d.plain(&out, d.root)
	return strings.TrimSpace(Clean(out.String()))
}

func (d document) plain(out *strings.Builder, parent ast.Node) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Text:
			out.WriteString(d.words(node))
		case *ast.CodeSpan:
			out.WriteString(d.inlineCode(node))
		case *breakNode:
			out.WriteByte(' ')
		case *ast.CodeBlock, *ast.FencedCodeBlock:
			out.WriteString(strings.Join(d.codeLines(node), ""))
		case *table.TableCell:
			d.plain(out, node)
			if node.HasChildren() && node.NextSibling() != nil {
				out.WriteString(" · ")
			}
		case *ast.Paragraph, *ast.TextBlock, *ast.Heading, *table.TableHeader, *table.TableRow:
			d.plain(out, node)
			out.WriteByte('\n')
		default:
			d.plain(out, node)
		}
	}
}

func (d document) words(node *ast.Text) string {
	if node.IsRaw() {
		return string(node.Value(d.source))
	}
	return unescape(node.Value(d.source))
}

// unescape resolves backslashes and entities.
func unescape(markdown []byte) string {
	if !bytes.ContainsAny(markdown, `\&`) {
		return string(markdown)
	}
	var escaped strings.Builder
	buffer := bufio.NewWriterSize(&escaped, len(markdown))
	mdhtml.DefaultWriter.Write(buffer, markdown)
	_ = buffer.Flush() // a strings.Builder cannot fail
	return html.UnescapeString(escaped.String())
}

func (d document) inlineCode(span *ast.CodeSpan) string {
	var code []byte
	for node := span.FirstChild(); node != nil; node = node.NextSibling() {
		if part, ok := node.(*ast.Text); ok {
			code = append(code, part.Value(d.source)...)
		}
	}
	return strings.ReplaceAll(Clean(string(code)), "\n", " ")
}

// codeLines returns the lines of a code block, each with its newline.
func (d document) codeLines(block ast.Node) []string {
	lines := make([]string, block.Lines().Len())
	for i := range lines {
		line := block.Lines().At(i)
		line.ForceNewline = false // would write into the source
		lines[i] = strings.TrimSuffix(Clean(string(line.Value(d.source))), "\n") + "\n"
	}
	return lines
}
