package pdf

import (
	"cmp"
	"regexp"
	"slices"
	"unicode"

	"leitfaden/backend/extract/prose"
)

var marginTag = regexp.MustCompile(`^(\[.*\]|\([\d.]+\))?$`)

// foldTables replaces the lines of each table on a page by one that holds its
// rows. A table is a run of lines that all leave the same gutters free.
func (s *layout) foldTables(lines []line) (out []line) {
	for i := 0; i < len(lines); {
		end, columns := tableAt(lines, i)
		rows := s.rows(lines[i:end], columns)
		if len(rows) < 2 || i > 0 && s.interrupts(lines[i-1], lines[i]) {
			out, i = append(out, lines[i]), i+1
			continue
		}
		table := lines[i]
		table.rows, table.code = rows, ""
		out, i = append(out, table), end
	}
	return out
}

// interrupts reports whether l is the next line of a sentence in running text.
func (s *layout) interrupts(before, l line) bool {
	return len(before.pieces) == 1 && before.left == l.left && !prose.EndsSentence(before.text.Line()) &&
		unicode.IsLower(prose.First(l.text.Line())) && s.full(before, l) && s.continues(passage{lines: []line{before}}, l)
}

func tableAt(lines []line, start int) (end int, columns []piece) {
	const tallestCell = 8 // lines
	end = start
	var found []piece
	for i := start; i < len(lines); i++ {
		l := lines[i]
		beside := len(l.pieces) > 1
		if i > start {
			step := (l.base - lines[i-1].base) / l.size
			if step > 3 || step < -tallestCell || l.size > 1.15*lines[start].size || i-end > tallestCell {
				break
			}
			beside = beside || step < 0.5 && l.left > lines[i-1].right
		}
		if marker, _ := prose.ItemMarker(l.text.String()); marker > 0 && len(l.pieces) == 2 && len(l.pieces[0].text.Line()) <= marker {
			break
		}
		wider := merged(slices.Concat(columns, l.pieces))
		if len(wider) < len(columns) || i == start && !beside || l.code != "" && (i == start || lines[i-1].code != "" && len(found) < 2) {
			break
		}
		// Below its last full row, a table goes on only with a cell's further lines.
		if columns = wider; beside || i == end && l.left > columns[0].right {
			end, found = i+1, columns
		}
	}
	return end, found
}

// merged returns the stretches of the page's width that pieces cover.
func merged(pieces []piece) (columns []piece) {
	slices.SortFunc(pieces, func(a, b piece) int { return cmp.Compare(a.left, b.left) })
	for _, p := range pieces {
		if last := len(columns) - 1; last >= 0 && p.left < columns[last].right+2 {
			columns[last].right = max(columns[last].right, p.right)
		} else {
			columns = append(columns, piece{left: p.left, right: p.right})
		}
	}
	return columns
}

// rows starts a new row whenever the text returns to the first column.
func (s *layout) rows(lines []line, columns []piece) (rows [][]prose.Text) {
	if len(columns) < 2 {
		return nil
	}
	previous, filled := len(columns), 0
	for _, l := range lines {
		for i, p := range l.pieces {
			column := max(0, slices.IndexFunc(columns, func(c piece) bool { return p.left <= c.right }))
			if rows == nil || column == 0 && (previous > 0 || i == 0 && len(l.pieces) > 1) {
				rows = append(rows, make([]prose.Text, len(columns)))
			}
			cell := &rows[len(rows)-1][column]
			if *cell == nil {
				filled++
			}
			*cell, previous = s.words.Join(*cell, p.text), column
		}
	}
	// Numbers of formulas and tags in the margin are no column.
	if !slices.ContainsFunc(rows, func(row []prose.Text) bool { return !marginTag.MatchString(row[len(row)-1].Line()) }) {
		return nil
	}
	// Wide spaces in justified text and scattered labels make no full grid.
	if 3*filled < 2*len(rows)*len(columns) || prose.SectionDepth(lines[0].text.Line()) > 0 && len(columns) == 2 && lines[0].text.All(prose.Bold) {
		return nil
	}
	return rows
}
