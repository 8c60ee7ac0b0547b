package markup

import (
	"slices"
	"strconv"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"leitfaden/backend/extract/prose"
)

type cell struct {
	node    *html.Node
	content []prose.Block
}

// table returns a table of data as one, and the bare content of a table that
// only lays out a page.
func table(n *html.Node) []prose.Block {
	var blocks []prose.Block
	var rows [][]cell
	for part := range n.ChildNodes() {
		if part.DataAtom == atom.Caption {
			blocks = inside(part, prose.Bold)
			continue
		}
		for tr := range part.ChildNodes() {
			if row := cells(tr); len(row) > 0 {
				rows = append(rows, row)
			}
		}
	}
	if !holdsData(n, rows) {
		for _, cell := range slices.Concat(rows...) {
			blocks = append(blocks, cell.content...)
		}
		return blocks
	}
	// A lone cell above the columns is the table's title.
	if len(rows) > 2 && len(rows[0]) == 1 && len(rows[1]) > 1 {
		blocks, rows = append(blocks, prose.Block{Text: oneLine(rows[0][0].content).Restyled(prose.Bold, 0)}), rows[1:]
	}
	return append(blocks, prose.Block{Kind: prose.Table, Rows: grid(rows)})
}

func cells(tr *html.Node) (row []cell) {
	for td := range tr.ChildNodes() {
		if td.DataAtom == atom.Td || td.DataAtom == atom.Th {
			row = append(row, cell{td, inside(td, 0)})
		}
	}
	return row
}

func holdsData(n *html.Node, rows [][]cell) bool {
	const longCell = 1500
	columns, headed, structured := 0, false, false
	for i, row := range rows {
		filled := 0
		for _, cell := range row {
			filled += min(1, len(cell.content))
			structured = structured || len(oneLine(cell.content).String()) > longCell ||
				slices.ContainsFunc(cell.content, func(b prose.Block) bool {
					return b.Kind == prose.Heading || b.Kind == prose.Code || b.Kind == prose.Table
				})
		}
		columns = max(columns, filled)
		headed = headed || i == 0 && row[len(row)-1].node.DataAtom == atom.Th
	}
	return len(rows) > 1 && (columns > 1 || Find(n, Is(atom.Thead)) != nil) && columns <= prose.MaxColumns && Attr(n, "role") != "presentation" && (headed || !structured)
}

// grid repeats a cell in each row that it spans, so that a row stands alone.
func grid(rows [][]cell) [][]prose.Text {
	out := make([][]prose.Text, len(rows))
	var above [prose.MaxColumns]struct {
		text  prose.Text
		until int
	}
	for y, row := range rows {
		inherit := func() {
			for len(out[y]) < prose.MaxColumns && above[len(out[y])].until > y {
				out[y] = append(out[y], above[len(out[y])].text)
			}
		}
		for _, cell := range row {
			inherit()
			text := oneLine(cell.content)
			for i := range span(cell.node, "colspan") {
				x := len(out[y])
				if i > 0 && x >= prose.MaxColumns {
					break
				}
				if x < prose.MaxColumns {
					above[x].text, above[x].until = text, y+span(cell.node, "rowspan")
				}
				out[y], text = append(out[y], text), nil
			}
		}
		inherit()
	}
	return out
}

func span(td *html.Node, key string) int {
	count, _ := strconv.Atoi(Attr(td, key))
	return max(1, min(count, prose.MaxColumns))
}
