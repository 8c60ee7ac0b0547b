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
	code   bool // markup says so
}

func newLine(raw string) line {
	raw = strings.TrimRightFunc(strings.ReplaceAll(prose.Clean(raw), "\u00a0", " "), unicode.IsSpace)
	words := strings.TrimLeftFunc(raw, unicode.IsSpace)
	lead := raw[:len(raw)-len(words)]
	return line{indent: utf8.RuneCountInString(lead) + 7*strings.Count(lead, "\t"), text: words, raw: raw}
}

// saying returns a line with other words at the same indentation.
func (l line) saying(words string) line { return newLine(strings.TrimSuffix(l.raw, l.text) + words) }

func (l line) end() int { return l.indent + utf8.RuneCountInString(l.text) }

func (r run) indent() int {
	return slices.MinFunc(r.lines, func(a, b line) int { return a.indent - b.indent }).indent
}

func split(text string) (runs []run) {
	var current run
	var lines []line
	for raw := range strings.SplitSeq(text+"\n", "\n") {
		lines = append(lines, newLine(raw))
	}
	for _, l := range append(resolved(lines), line{}) {
		words := l.text
		isRule := len(words) >= 3 && strings.ContainsRune("=-~*_^#─═", prose.First(words)) && strings.Trim(words, string(prose.First(words))) == ""
		if l.code || words != "" && !isRule {
			current.lines = append(current.lines, l)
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
// In a grid that has a rule below each row, a cell may take several lines.
func table(current run) (rows [][]prose.Text) {
	rules, open := 0, false
	for _, l := range current.lines {
		if isGridRule(l) {
			rules++
		}
	}
	for _, l := range current.lines {
		if strings.Trim(l.text, "+-=|: ") == "" {
			open = open && !isGridRule(l)
			continue
		}
		if strings.HasPrefix(l.text, "|") {
			l.text = strings.ReplaceAll(strings.Trim(l.text, "|"), "|", "\t")
		}
		row := strings.Split(l.text, "\t")
		if marker, _ := prose.ItemMarker(l.text); marker > 0 || len(row) < 2 || len(rows) > 0 && len(row) != len(rows[0]) {
			return nil
		}
		if !open {
			rows = append(rows, make([]prose.Text, len(row)))
		}
		for i, words := range row {
			cell := &rows[len(rows)-1][i]
			*cell = append(*cell, styled(prose.Plain(" "+strings.TrimSpace(words)))...)
		}
		open = rules > 3
	}
	if len(rows) < 2 {
		return nil
	}
	return rows
}

func isGridRule(l line) bool {
	return strings.HasPrefix(l.text, "+-") || strings.HasPrefix(l.text, "+=")
}
