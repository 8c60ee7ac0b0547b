package office

import (
	"slices"
	"strconv"

	"leitfaden/backend/extract/prose"
)

func number(s string) int {
	n, _ := strconv.Atoi(s)
	return max(0, min(n, 1e6))
}

// grid reads a table of Word or PowerPoint, and repeats cells merged downwards.
func grid(table *node, read func(cell *node) prose.Text) (rows [][]prose.Text) {
	for tr := range table.all("tr") {
		var row []prose.Text
		for cell := range tr.all("tc") {
			format, text := cell.child("tcPr"), read(cell)
			merged := cell.attr("vMerge") != "" || format.child("vMerge").exists() && format.child("vMerge").attr("val") != "restart"
			if merged && len(rows) > 0 && len(row) < len(rows[len(rows)-1]) {
				text = rows[len(rows)-1][len(row)]
			}
			row = append(row, text)
			row = append(row, make([]prose.Text, max(0, min(number(format.child("gridSpan").attr("val"))-1, prose.MaxColumns-len(row))))...)
		}
		rows = append(rows, row)
	}
	return rows
}

func isCode(text prose.Text) bool {
	return text.All(prose.Mono) && slices.ContainsFunc(text, func(s prose.Span) bool { return s.Style&prose.Mono != 0 })
}

// withCodeLine adds a line to the listing at the end of blocks, or starts one.
func withCodeLine(blocks []prose.Block, line prose.Text) []prose.Block {
	if last := len(blocks) - 1; last >= 0 && blocks[last].Kind == prose.Code {
		blocks[last].Text = append(append(blocks[last].Text, prose.Span{Text: "\n"}), line...)
		return blocks
	}
	return append(blocks, prose.Block{Kind: prose.Code, Text: line})
}

// diagram reads the boxes of a SmartArt graphic, whose text lies in a part of its own.
func (a *archive) diagram(reference *node, parts relations) (blocks []prose.Block) {
	for point := range a.optional(parts.byID[reference.attr("dm")]).all("pt") {
		if text := slideText(point); !text.Blank() {
			blocks = append(blocks, prose.Block{Kind: prose.Item, Text: text})
		}
	}
	return blocks
}
