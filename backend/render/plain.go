package render

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	table "github.com/yuin/goldmark/v2/extension/ast"
)

// Plain returns the words that a reader sees, one block or table row to a line.
func Plain(markdown string) string {
	var out strings.Builder
	d := Options{}.parse(markdown, nil)
	d.plain(&out, d.root)
	return strings.TrimSpace(Clean(out.String()))
}

func (d document) plain(out *strings.Builder, parent ast.Node) {
	for node := range parent.Children() {
		switch node := node.(type) {
		case *ast.Text:
			out.WriteString(node.Value.Value(d.source))
		case *codeNode:
			out.WriteString(d.inlineCode(node))
		case *breakNode:
			out.WriteByte(' ')
		case *ast.CodeBlock:
			out.WriteString(strings.Join(d.codeLines(node), ""))
		case *table.TableCell:
			d.plain(out, node)
			if node.HasChildren() && node.NextSibling() != nil {
				out.WriteString(" · ")
			}
		case *ast.Paragraph, *ast.Heading, *table.TableHeader, *table.TableRow:
			d.plain(out, node)
			out.WriteByte('\n')
		default:
			d.plain(out, node)
		}
	}
}

func (d document) inlineCode(span *codeNode) string {
	code := span.value.Value(d.source)
	if span.inCell {
		code = strings.ReplaceAll(code, `\|`, "|")
	}
	return Clean(code)
}

// codeLines returns the lines of a code block, each with its newline.
func (d document) codeLines(block *ast.CodeBlock) (lines []string) {
	for _, line := range block.Value.Segments() {
		lines = append(lines, strings.TrimSuffix(Clean(line.Str(d.source)), "\n")+"\n")
	}
	return lines
}
