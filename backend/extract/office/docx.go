package office

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"leitfaden/backend/extract/markup"
	"leitfaden/backend/extract/prose"
)

// Word stores the names of its own styles in English, whatever its language.
var (
	headingStyle = regexp.MustCompile(`^heading (\d)$`)
	codeStyle    = regexp.MustCompile(`code|verbatim|preformatted|listing|quelltext`)
)

type wordReader struct {
	archive  *archive
	parts    relations
	initial  prose.Text // a drop cap, which Word keeps in a paragraph of its own
	styles   map[string]*node
	numbered map[string]int // the start of each numbered list and level
	counts   map[string]int
	blocks   []prose.Block
}

func (a *archive) docx(name string) []prose.Block {
	related := a.related(name)
	parts := related.byType
	r := wordReader{archive: a, parts: related, styles: map[string]*node{}, numbered: numberedLists(a.optional(parts["numbering"])), counts: map[string]int{}}
	for style := range a.optional(parts["styles"]).all("style") {
		r.styles[style.attr("styleId")] = style
	}
	r.body(a.xml(name))
	r.body(a.optional(parts["footnotes"]))
	r.body(a.optional(parts["endnotes"]))
	return r.blocks
}

func numberedLists(numbering *node) map[string]int {
	schemes, starts := map[string]*node{}, map[string]int{}
	for scheme := range numbering.all("abstractNum") {
		schemes[scheme.attr("abstractNumId")] = scheme
	}
	for list := range numbering.all("num") {
		scheme := cmp.Or(schemes[list.child("abstractNumId").attr("val")], &node{})
		for _, level := range scheme.children[:min(len(scheme.children), 20)] {
			if format := level.first("numFmt").attr("val"); format != "" && format != "bullet" && format != "none" {
				starts[list.attr("numId")+"/"+cmp.Or(level.attr("ilvl"), "0")] = max(1, number(level.child("start").attr("val")))
			}
		}
	}
	return starts
}

func (r *wordReader) body(n *node) {
	for child := range n.all("p", "tbl", "sdt", "del", "moveFrom") {
		switch child.name {
		case "p":
			r.paragraph(child)
			for box := range child.all("txbxContent") {
				r.body(box)
			}
			for reference := range child.all("relIds") {
				r.blocks = append(r.blocks, r.archive.diagram(reference, r.parts)...)
			}
		case "tbl":
			r.table(child)
		case "sdt":
			if child.child("sdtPr").first("docPartGallery").attr("val") != "Table of Contents" {
				r.body(child)
			}
		}
	}
}

// table unwraps a table that only frames its content.
func (r *wordReader) table(table *node) {
	rows := grid(table, func(cell *node) (text prose.Text) {
		for p := range cell.all("p") {
			text = append(append(text, r.text(p, 0)...), prose.Span{Text: " "})
		}
		return text
	})
	if len(rows) < 2 || !slices.ContainsFunc(rows, func(row []prose.Text) bool { return len(row) > 1 }) {
		r.body(table)
		return
	}
	r.blocks = append(r.blocks, prose.Block{Kind: prose.Table, Rows: rows})
}

// inherited returns a style and those it is based on.
func (r *wordReader) inherited(id string) (chain []*node) {
	for style := r.styles[id]; style != nil && len(chain) < 10; style = r.styles[style.child("basedOn").attr("val")] {
		chain = append(chain, style)
	}
	return chain
}

func (r *wordReader) paragraph(p *node) {
	styles := r.inherited(p.child("pPr").child("pStyle").attr("val"))
	property := func(name string) string {
		for _, holder := range append([]*node{p}, styles...) {
			if found := holder.child("pPr").first(name); found.exists() {
				return found.attr("val")
			}
		}
		return ""
	}
	name, style := "", prose.Style(0)
	if len(styles) > 0 {
		name, style = strings.ToLower(styles[0].child("name").attr("val")), r.style(styles[0].child("rPr"))&prose.Mono
	}
	block := prose.Block{Text: append(r.initial, r.text(p, style)...)}
	if r.initial = nil; cmp.Or(p.child("pPr").child("framePr").attr("dropCap"), "none") != "none" {
		r.initial = block.Text
		return
	}
	outline, list := property("outlineLvl"), property("numId")
	switch heading := headingStyle.FindStringSubmatch(name); {
	case strings.HasPrefix(name, "toc ") || name == "table of figures" || prose.IsFigureCaption(block.Text.Line()) || prose.IsContentsTitle(block.Text.Line()):
		return
	case name == "title":
		block.Kind = prose.Heading
	case heading != nil:
		block.Kind, block.Level = prose.Heading, number(heading[1])
	case outline != "" && number(outline) < 9:
		block.Kind, block.Level = prose.Heading, number(outline)+1
	case list != "" && list != "0":
		block.Kind, block.Level = prose.Item, max(number(property("ilvl")), number(name[strings.LastIndexByte(name, ' ')+1:])-1)
		block.Number = r.count(list, number(property("ilvl")))
	case codeStyle.MatchString(name) || isCode(block.Text):
		r.blocks = withCodeLine(r.blocks, block.Text)
		return
	case strings.Contains(name, "quote") || name == "block text":
		block.Kind = prose.Quote
	default:
		block = typed(block)
	}
	if !block.Text.Blank() {
		r.blocks = append(r.blocks, block)
	}
}

// count returns the number of a list's next item, or 0 for a bullet.
func (r *wordReader) count(list string, level int) int {
	key := func(level int) string { return list + "/" + strconv.Itoa(level) }
	delete(r.counts, key(level+1))
	if r.numbered[key(level)] == 0 {
		return 0
	}
	r.counts[key(level)]++
	return r.numbered[key(level)] + r.counts[key(level)] - 1
}

// typed recognises the headings and lists of a writer who uses no styles.
func typed(block prose.Block) prose.Block {
	const belowStyled = 10
	line := block.Text.Line()
	length, number := prose.ItemMarker(block.Text.String())
	switch {
	case block.Text.All(prose.Bold) && len(line) < 80 && !prose.EndsSentence(line):
		block.Kind, block.Level = prose.Heading, belowStyled+cmp.Or(prose.SectionDepth(line), belowStyled)
	case length > 0:
		block = prose.Block{Kind: prose.Item, Number: number, Text: block.Text.Cut(length)}
	}
	return block
}

// text reads a paragraph as it stands with all tracked changes accepted.
func (r *wordReader) text(p *node, base prose.Style) (text prose.Text) {
	for run := range p.all("r", "del", "moveFrom", "oMath") {
		if run.name == "oMath" {
			text = append(text, prose.Span{Text: formula(run)})
		}
		format := run.child("rPr")
		if run.name != "r" || isOn(format.child("vanish")) {
			continue
		}
		var words strings.Builder
		for _, part := range run.children {
			words.WriteString(map[string]string{"t": part.text, "tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}[part.name])
		}
		span := prose.Span{Text: words.String(), Style: base | r.style(format)}
		switch format.child("vertAlign").attr("val") {
		case "superscript":
			span.Text = markup.Raised(span.Text)
		case "subscript":
			span.Text = markup.Lowered(span.Text)
		}
		text = append(text, span)
	}
	return text
}

func (r *wordReader) style(format *node) (style prose.Style) {
	formats := []*node{format}
	for _, named := range r.inherited(format.child("rStyle").attr("val")) {
		formats = append(formats, named.child("rPr"))
	}
	for _, format := range formats {
		style |= prose.FontStyle(format.child("rFonts").attr("ascii")) & prose.Mono
		if isOn(format.child("b")) {
			style |= prose.Bold
		}
		if isOn(format.child("i")) {
			style |= prose.Italic
		}
	}
	return style
}

func isOn(toggle *node) bool {
	return toggle.exists() && toggle.attr("val") != "0" && toggle.attr("val") != "false"
}
