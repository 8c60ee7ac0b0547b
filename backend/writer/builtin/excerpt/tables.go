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
	further := c.rows(rest)
	switch cleaned := withoutAsides(head.Of(c.passage)); {
	case pointsAway(cleaned) || len(rest) > 0 && len(further) == 0:
		c.breakOff()
	case c.introduced():
		c.extend(head.End, "\n\n", cleaned)
	default:
		c.add(Excerpt{head, cleaned, true})
	}
	if c.unbroken {
		c.excerpts, c.taking = append(c.excerpts, further...), underLead
	}
	c.breakOff()
}

// rows returns the rows that can be quoted.
func (c *cutter) rows(rows []text.Unit) (quoted []Excerpt) {
	for _, row := range rows {
		if cleaned := withoutAsides(row.Of(c.passage)); Length(cleaned) > 0 && !pointsAway(cleaned) {
			quoted = append(quoted, Excerpt{Span: row.Span, Text: cleaned})
		}
	}
	return quoted
}

// isHead reports whether a row names a few columns.
func isHead(row string) bool {
	columns := strings.Count(row, "|") - strings.Count(row, `\|`) - 1
	return columns > 1 && columns <= mostColumns && Length(row) >= columns-1 && Length(row) <= 5*columns
}
