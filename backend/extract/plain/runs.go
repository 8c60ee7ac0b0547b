package plain

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"leitfaden/backend/extract/prose"
)

// A run is lines of text between blank lines.
type run struct {
	lines []line
	rule  rune // the character that underlines it, if any
}

type line struct {
	indent int
	text   string // without the indentation
	raw    string
}

func (l line) end() int { return l.indent + utf8.RuneCountInString(l.text) }

func (r run) indent() int {
	return slices.MinFunc(r.lines, func(a, b line) int { return a.indent - b.indent }).indent
}

func split(text string) (runs []run) {
	var current run
	for raw := range strings.SplitSeq(text+"\n", "\n") {
		raw = strings.TrimRightFunc(strings.ReplaceAll(prose.Clean(raw), "\u00a0", " "), unicode.IsSpace)
		words := strings.TrimLeftFunc(raw, unicode.IsSpace)
		lead := raw[:len(raw)-len(words)]
		isRule := len(words) >= 3 && strings.ContainsRune("=-~*_^#─═", prose.First(words)) && strings.Trim(words, string(prose.First(words))) == ""
		if words != "" && !isRule {
			current.lines = append(current.lines, line{utf8.RuneCountInString(lead) + 7*strings.Count(lead, "\t"), words, raw})
			continue
		}
		if isRule && len(current.lines) == 1 {
			current.rule = prose.First(words)
		}
		if len(current.lines) > 0 {
			runs, current = append(runs, current), run{}
		}
	}
	return runs
}

// table returns the rows of a run whose lines all have as many tabs or bars.
func table(current run) (rows [][]prose.Text) {
	for _, l := range current.lines {
		if strings.Trim(l.text, "+-=|: ") == "" {
			continue
		}
		var row []prose.Text
		if strings.HasPrefix(l.text, "|") {
			l.text = strings.ReplaceAll(strings.Trim(l.text, "|"), "|", "\t")
		}
		for cell := range strings.SplitSeq(l.text, "\t") {
			row = append(row, prose.Plain(cell))
		}
		if marker, _ := prose.ItemMarker(l.text); marker > 0 || len(row) < 2 || len(rows) > 0 && len(row) != len(rows[0]) {
			return nil
		}
		rows = append(rows, row)
	}
	if len(rows) < 2 {
		return nil
	}
	return rows
}
