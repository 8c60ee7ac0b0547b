package prose

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Render writes blocks as Markdown, and returns the offset of each PageMark.
func Render(blocks []Block) (markdown string, pages []int) {
	var w writer
	for _, block := range blocks {
		w.write(block)
	}
	return cutPageMarks(norm.NFC.String(w.out.String()))
}

type writer struct {
	out      strings.Builder
	headings []int      // ranks of the open headings
	lists    []openList // around the last item
}

type openList struct {
	level, indent int
	numbered      bool
}

func (w *writer) write(block Block) {
	if block.Kind != Table && block.Text.Blank() {
		return
	}
	switch block.Kind {
	case Item:
		w.item(block)
		return
	case Heading:
		w.heading(block)
	case Code:
		code := cleanCode(block.Text.String())
		ticks := fence(code, 3)
		w.put("\n", ticks+block.Language+"\n"+code+"\n"+ticks)
	case Table:
		w.table(block.Rows)
	case Quote:
		w.put("\n", "> "+escapeStart(inline(block.Text)))
	case Paragraph:
		w.put("\n", escapeStart(inline(block.Text)))
	}
	w.lists = nil
}

// cleanCode keeps zero-width spaces, with which manuals let long lines wrap:
// code stays byte for byte what the source shows.
func cleanCode(code string) string {
	parts := strings.Split(code, "\u200b")
	for i, part := range parts {
		parts[i] = Clean(part)
	}
	return strings.TrimRight(strings.Join(parts, "\u200b"), "\n")
}

func (w *writer) put(gap, lines string) {
	if w.out.Len() > 0 {
		w.out.WriteString(gap)
	}
	w.out.WriteString(lines)
	w.out.WriteByte('\n')
}

// heading closes gaps in the ranks: a heading is one level below its parent.
func (w *writer) heading(block Block) {
	w.headings = append(slices.DeleteFunc(w.headings, func(rank int) bool { return rank >= block.Level }), block.Level)
	line := inline(block.Text.Restyled(0, Bold|Italic))
	if bare := strings.TrimRight(line, "#"); bare == "" || Last(bare) == ' ' {
		line = bare + `\` + line[len(bare):]
	}
	w.put("\n", strings.Repeat("#", min(len(w.headings), 6))+" "+line)
}

func (w *writer) item(block Block) {
	marker, numbered := "- ", block.Number > 0
	if numbered {
		marker = strconv.Itoa(block.Number) + ". "
	}
	gap := ""
	if len(w.lists) == 0 || block.Level <= w.lists[0].level && numbered != w.lists[0].numbered {
		gap = "\n"
	}
	// Markdown lets a list begin right below text only with the number 1.
	if block.Number > 1 && len(w.lists) > 0 && block.Level > w.lists[len(w.lists)-1].level {
		gap = "\n"
	}
	w.lists = slices.DeleteFunc(w.lists, func(l openList) bool { return l.level >= block.Level })
	indent := 0
	if len(w.lists) > 0 {
		indent = w.lists[len(w.lists)-1].indent
	}
	w.lists = append(w.lists, openList{block.Level, indent + len(marker), numbered})
	w.put(gap, strings.Repeat(" ", indent)+marker+escapeStart(inline(block.Text)))
}

// table leaves out the rows and columns that hold nothing.
func (w *writer) table(rows [][]Text) {
	var filled []bool
	for _, row := range rows {
		for i, cell := range row {
			if i == len(filled) {
				filled = append(filled, false)
			}
			filled[i] = filled[i] || !cell.Blank()
		}
	}
	var lines []string
	for _, row := range rows {
		if !slices.ContainsFunc(row, func(cell Text) bool { return !cell.Blank() }) {
			continue
		}
		var cells []string
		for i := range filled {
			var cell Text
			if i < len(row) {
				cell = row[i]
			}
			if len(lines) == 0 {
				cell = cell.Restyled(0, Bold)
			}
			if filled[i] {
				cells = append(cells, strings.ReplaceAll(inline(cell), "|", `\|`))
			}
		}
		lines = append(lines, "| "+strings.Join(cells, " | ")+" |")
		if len(lines) == 1 {
			lines = append(lines, "|"+strings.Repeat(" --- |", len(cells)))
		}
	}
	if len(lines) > 0 {
		w.put("\n", strings.Join(lines, "\n"))
	}
}

// cutPageMarks lets a page that opens with a block start at the block's marker.
func cutPageMarks(marked string) (string, []int) {
	parts := strings.Split(marked, PageMark)
	var pages []int
	var out strings.Builder
	for _, part := range parts[:len(parts)-1] {
		out.WriteString(part)
		start := out.Len()
		if at := strings.LastIndexFunc(out.String(), func(r rune) bool { return r == '\n' || unicode.IsLetter(r) }); at < 0 || out.String()[at] == '\n' {
			start = at + 1
		}
		pages = append(pages, start)
	}
	out.WriteString(parts[len(parts)-1])
	return out.String(), pages
}
