package render

import (
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	table "github.com/yuin/goldmark/v2/extension/ast"
	mdhtml "github.com/yuin/goldmark/v2/renderer/html"
)

type htmlWriter struct {
	document
	// A snapshot keeps its headings and has its one claim in <mark>. It may be a
	// whole book, so its code goes without colours.
	snapshot bool

	out   *strings.Builder
	begun map[int]bool // claims
}

func (w htmlWriter) String() string {
	w.out, w.begun = &strings.Builder{}, map[int]bool{}
	w.inside("", w.root, "")
	return sanitiser.Sanitize(Clean(w.out.String()))
}

func (w htmlWriter) inside(before string, parent ast.Node, after string) {
	w.out.WriteString(before)
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		if isInline(node) {
			w.inline(node)
		} else {
			w.block(node)
		}
	}
	w.out.WriteString(after)
}

func (w htmlWriter) block(node ast.Node) {
	switch node := node.(type) {
	case *ast.Paragraph:
		if _, onlyReferences := node.FirstChild().(*referenceNode); onlyReferences {
			w.inside(`<p class="references">`, node, "</p>\n")
		} else if mdhtml.IsInTightBlock(node) {
			w.inside("", node, "")
		} else {
			w.inside("<p>", node, "</p>\n")
		}
	case *ast.Heading:
		if level := min(node.Level+1, 6); w.snapshot {
			w.inside(fmt.Sprintf("<h%d>", level), node, fmt.Sprintf("</h%d>\n", level))
		} else { // the contents list every heading, so a text adds none
			w.inside(`<p class="subhead">`, node, "</p>\n")
		}
	case *ast.Blockquote:
		w.inside("<blockquote>\n", node, "</blockquote>\n")
	case *ast.List:
		if node.IsOrdered() {
			w.inside(fmt.Sprintf("<ol start=\"%d\">\n", node.Start), node, "</ol>\n")
		} else {
			w.inside("<ul>\n", node, "</ul>\n")
		}
	case *ast.ListItem:
		w.inside("<li>", node, "</li>\n")
	case *ast.ThematicBreak:
		w.out.WriteString("<hr/>\n")
	case *ast.CodeBlock:
		w.code(node)
	case *table.Table:
		w.table(node)
	default:
		w.inside("", node, "")
	}
}

func (w htmlWriter) inline(node ast.Node) {
	switch node := node.(type) {
	case *ast.Text:
		w.out.WriteString(html.EscapeString(node.Value.Value(w.source)))
	case *codeNode:
		w.out.WriteString("<code>" + html.EscapeString(w.inlineCode(node)) + "</code>")
	case *ast.Emphasis:
		w.inside("<em>", node, "</em>")
	case *ast.Strong:
		w.inside("<strong>", node, "</strong>")
	case *ast.Link:
		tag, address := `<a href="`, node.Destination.Value(w.source)
		if strings.HasPrefix(address, "http") {
			tag = `<a class="outside" rel="noopener noreferrer" href="`
		}
		w.inside(tag+html.EscapeString(address)+`">`, node, "</a>")
	case *breakNode:
		if node.hard {
			w.out.WriteString("<br/>")
		}
		w.out.WriteByte('\n')
	case *claimNode:
		before, after := w.claimTags(node.claim)
		w.inside(before, node, after)
	case *referenceNode:
		fmt.Fprintf(w.out, `<a class="reference" role="doc-noteref" id="to-%[1]s" href="#%[1]s">%s</a>`,
			html.EscapeString(node.Note), html.EscapeString(node.Label))
	}
}

// claimTags makes the first part of a claim the one to scroll or tab to.
func (w htmlWriter) claimTags(claim int) (before, after string) {
	first := !w.begun[claim]
	w.begun[claim] = true
	switch {
	case claim == noClaim:
		return "", ""
	case w.snapshot && first:
		return `<mark id="quote">`, "</mark>"
	case w.snapshot:
		return "<mark>", "</mark>"
	case first:
		return fmt.Sprintf(`<span class="claim" data-claim="%d" tabindex="0">`, w.claims[claim].Index), "</span>"
	}
	return fmt.Sprintf(`<span class="claim" data-claim="%d">`, w.claims[claim].Index), "</span>"
}

func (w htmlWriter) code(block *ast.CodeBlock) {
	language, colours := w.language(block), ""
	if language == "" {
		w.out.WriteString(`<pre tabindex="0"><code>`)
	} else {
		w.out.WriteString(`<pre data-lang="` + language + `" tabindex="0"><code>`)
	}
	if !w.snapshot {
		colours = language
	}
	lines := highlight(w.codeLines(block), colours)
	for start, end := 0, 0; start < len(lines); start = end {
		claim := w.claimOfLine(block, start)
		for end < len(lines) && w.claimOfLine(block, end) == claim {
			end++
		}
		before, after := w.claimTags(claim)
		w.out.WriteString(before + strings.Join(lines[start:end], "\n") + after)
		if end < len(lines) {
			w.out.WriteByte('\n')
		}
	}
	w.out.WriteString("</code></pre>\n")
}

func (w htmlWriter) table(node *table.Table) {
	w.out.WriteString(`<div class="table-scroll" tabindex="0"><table>`)
	rows := tableRows(node)
	for cell := range rows[0].Children() {
		if cell.HasChildren() { // Markdown cannot leave the head out, only empty
			w.rows("thead", "th", rows[:1])
			break
		}
	}
	w.rows("tbody", "td", rows[1:])
	w.out.WriteString("</table></div>\n")
}

// tableRows returns a table's head, and then the rows of its body if it has one.
func tableRows(node *table.Table) []ast.Node {
	rows := []ast.Node{node.FirstChild()}
	if body := rows[0].NextSibling(); body != nil {
		rows = slices.AppendSeq(rows, body.Children())
	}
	return rows
}

func (w htmlWriter) rows(group, tag string, rows []ast.Node) {
	w.out.WriteString("<" + group + ">\n")
	for _, row := range rows {
		w.out.WriteString("<tr>")
		for node := range row.Children() {
			class := ""
			if cell, ok := node.(*table.TableCell); ok && (cell.Alignment == table.AlignRight || cell.Alignment == table.AlignCenter) {
				class = ` class="align-` + cell.Alignment.String() + `"`
			}
			w.inside("<"+tag+class+">", node, "</"+tag+">")
		}
		w.out.WriteString("</tr>\n")
	}
	w.out.WriteString("</" + group + ">")
}
