package excerpt

import (
	"strings"

	"leitfaden/backend/text"
)

func (c *cutter) table(block text.Block) {
	content := block.Of(c.passage)
	rows := block.Units(c.passage)
	if len(rows) < 3 || c.foreign(content) || !isHead(rows[0].Of(c.passage)) {
		c.breakOff()
		return
	}
	head, rest := text.Span{Start: block.Start, End: rows[1].End}, rows[2:]
	if (Length(content) <= c.longestWhole() || len(rows) <= shortTable && Length(content) <= longestProcedure/2) && !pointsAway(withoutAsides(content)) {
		head, rest = block.Span, nil
	}
	var further []Excerpt
	for _, row := range rest {
		if cleaned := withoutAsides(row.Of(c.passage)); Length(cleaned) > 0 && !pointsAway(cleaned) {
			further = append(further, Excerpt{Span: row.Span, Text: cleaned})
		}
	}
	switch cleaned := withoutAsides(head.Of(c.passage)); {
	case pointsAway(cleaned) || len(rest) > 0 && len(further) == 0:
		c.breakOff()
	case c.introduced():
		c.extend(head.End, "\n\n", cleaned)
	default:
		c.add(Excerpt{head, cleaned, true})
	}
	for _, row := range further {
		c.add(row)
	}
	c.breakOff()
}

// isHead reports whether a row names a few columns.
func isHead(row string) bool {
	columns := strings.Count(row, "|") - strings.Count(row, `\|`) - 1
	return columns > 1 && columns <= mostColumns && Length(row) >= columns-1 && Length(row) <= 5*columns
}
