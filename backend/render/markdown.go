package render

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	table "github.com/yuin/goldmark/v2/extension/ast"
)

var (
	// Markup in CommonMark, or in what GitHub, Forgejo and Obsidian add to it:
	// mathematics, tags, highlights and comments.
	markup = regexp.MustCompile("[\\\\`*\\[\\]<~$#|]|&#?\\w+;|==+|%%+|\\b_+|_+\\b")
	// Markup only where a line begins.
	lineMarkup  = regexp.MustCompile(`(?m)^(?:([-+=>:])|(\d+)([.)](?:\s|$)))`)
	indentation = regexp.MustCompile(`(?m)^[ \t]+`)
	backticks   = regexp.MustCompile("`+")
)

// Escape returns Markdown that shows a line of text as it is.
func Escape(line string) string { return escapeLineStarts(escapeInline(Line(line))) }

func escapeInline(s string) string {
	return markup.ReplaceAllStringFunc(s, func(match string) string {
		if match[0] == '&' {
			return `\` + match
		}
		return strings.Repeat(`\`+match[:1], len(match))
	})
}

func escapeLineStarts(s string) string {
	return lineMarkup.ReplaceAllString(indentation.ReplaceAllString(s, ""), `${2}\${1}${3}`)
}

// Indent puts prefix before each line of a block but the first.
func Indent(block, prefix string) string {
	lines := strings.Split(block, "\n")
	for i := 1; i < len(lines); i++ {
		if lines[i] == "" {
			lines[i] = strings.TrimRight(prefix, " ")
		} else {
			lines[i] = prefix + lines[i]
		}
	}
	return strings.Join(lines, "\n")
}

type markdownWriter struct{ document }

func (w markdownWriter) blocks(parent ast.Node, gap string) string {
	var blocks []string
	for node := range parent.Children() {
		blocks = append(blocks, w.block(node))
	}
	return strings.Join(blocks, gap)
}

func (w markdownWriter) block(node ast.Node) string {
	switch node := node.(type) {
	case *ast.Heading:
		return emphasised(w.inlines(node, " "), 2)
	case *ast.Blockquote:
		return "> " + Indent(w.blocks(node, "\n\n"), "> ")
	case *ast.List:
		return w.list(node)
	case *ast.ThematicBreak:
		return "___"
	case *ast.CodeBlock:
		code := strings.Join(w.codeLines(node), "")
		fence := fenceFor(code, 3)
		return fence + w.language(node) + "\n" + code + fence
	case *table.Table:
		return w.table(node)
	}
	return escapeLineStarts(w.inlines(node, "  \n"))
}

func (w markdownWriter) list(list *ast.List) string {
	gap := "\n\n"
	if list.IsTight {
		gap = "\n"
	}
	var items []string
	for item := range list.Children() {
		bullet := string(list.Marker) + " "
		if list.IsOrdered() {
			bullet = fmt.Sprint(list.Start+len(items)) + bullet
		}
		items = append(items, bullet+Indent(w.blocks(item, gap), strings.Repeat(" ", len(bullet))))
	}
	return strings.Join(items, gap)
}

func (w markdownWriter) table(node *table.Table) string {
	rules := map[table.Alignment]string{table.AlignRight: "--:", table.AlignCenter: ":-:", table.AlignLeft: "---", table.AlignNone: "---"}
	var lines []string
	for i, row := range tableRows(node) {
		var cells, rule []string
		for cell := range row.Children() {
			cells = append(cells, w.inlines(cell, "<br>"))
			if cell, ok := cell.(*table.TableCell); ok {
				rule = append(rule, rules[cell.Alignment])
			}
		}
		lines = append(lines, "| "+strings.Join(cells, " | ")+" |")
		if i == 0 {
			lines = append(lines, "| "+strings.Join(rule, " | ")+" |")
		}
	}
	return strings.Join(lines, "\n")
}

func (w markdownWriter) inlines(parent ast.Node, hardBreak string) string {
	var out, words strings.Builder
	// Text is escaped as a whole, since markup may form where two pieces meet.
	put := func(markup string) {
		text := escapeInline(strings.ReplaceAll(Clean(words.String()), "\n", " "))
		if strings.HasSuffix(out.String(), "]") && strings.IndexAny(text, "(:") == 0 {
			text = `\` + text
		}
		if strings.HasSuffix(text, "!") && strings.HasPrefix(markup, "[") {
			text = text[:len(text)-1] + `\!`
		}
		out.WriteString(text + markup)
		words.Reset()
	}
	for _, node := range unwrapped(parent) {
		switch node := node.(type) {
		case *ast.Text:
			words.WriteString(node.Value.Value(w.source))
		case *codeNode:
			put(w.codeSpan(node))
		case *ast.Emphasis:
			put(emphasised(w.inlines(node, hardBreak), 1))
		case *ast.Strong:
			put(emphasised(w.inlines(node, hardBreak), 2))
		case *ast.Link:
			put("[" + w.inlines(node, hardBreak) + "](" + node.Destination.Value(w.source) + ")")
		case *referenceNode:
			put("[^" + node.Note + "]")
		case *breakNode:
			if node.hard {
				put(hardBreak)
			} else {
				words.WriteByte(' ') // Obsidian would show a line break
			}
		}
	}
	put("")
	return out.String()
}

// emphasised keeps spaces outside the stars, which would otherwise show.
func emphasised(markdown string, level int) string {
	core, stars := strings.TrimSpace(markdown), strings.Repeat("*", level)
	if core == "" {
		return markdown
	}
	return strings.Replace(markdown, core, stars+core+stars, 1)
}

// unwrapped returns a node's children with each claimNode replaced by its own.
func unwrapped(parent ast.Node) (nodes []ast.Node) {
	for node := range parent.Children() {
		if _, ok := node.(*claimNode); ok {
			nodes = slices.AppendSeq(nodes, node.Children())
		} else {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

func (w markdownWriter) codeSpan(node *codeNode) string {
	code := w.inlineCode(node)
	if node.inCell {
		code = strings.ReplaceAll(code, "|", `\|`)
	}
	if strings.Trim(code, "` ") != code && strings.TrimSpace(code) != "" || code == "" {
		code = " " + code + " "
	}
	fence := fenceFor(code, 1)
	return fence + code + fence
}

// fenceFor returns more backticks than code has in a row.
func fenceFor(code string, atLeast int) string {
	for _, run := range backticks.FindAllString(code, -1) {
		atLeast = max(atLeast, len(run)+1)
	}
	return strings.Repeat("`", atLeast)
}
