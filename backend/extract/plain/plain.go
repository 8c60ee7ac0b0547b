// Package plain recovers the structure of plain text from its layout.
package plain

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"leitfaden/backend/extract/prose"
)

var (
	noteMark  = regexp.MustCompile(` ?\^\[\d+\]`)
	titleMark = regexp.MustCompile(`^={1,5} `)
	command   = regexp.MustCompile(`^(\S+@\S+[$#]|[$#%]|>>>) \S`)
	codeSign  = regexp.MustCompile(`\S {3,}\S|[{};]$|\w\(.*\):?$|\w ?= ?\S`)
)

type reader struct {
	width  int // the column at which the text wraps; 0 if it does not
	margin int // the indentation of most text
	words  prose.Vocabulary
	rules  []rune // underlinings in order of appearance
	blocks []prose.Block
}

// Blocks reads a text with LF line ends.
func Blocks(text string) []prose.Block {
	runs := split(text)
	r := reader{words: prose.Vocabulary{}}
	r.measure(runs)
	for i := 0; i < len(runs); i++ {
		current, next := runs[i], run{lines: []line{{}}}
		if i+1 < len(runs) {
			next = runs[i+1]
		}
		rank := r.rank(current, next, i == 0)
		switch {
		case current.lines[0].code:
			r.code(current, false)
		case prose.IsContentsTitle(current.lines[0].text):
			if len(current.lines) == 1 && isContents(next) {
				i++
			}
		case rank > 0:
			current.lines[0].text = titleMark.ReplaceAllString(current.lines[0].text, "")
			r.blocks = append(r.blocks, prose.Block{Kind: prose.Heading, Level: rank, Text: r.join(current.lines)})
		case table(current) != nil:
			r.blocks = append(r.blocks, prose.Block{Kind: prose.Table, Rows: table(current)})
		case r.isCode(current):
			r.code(current, i > 0 && runs[i-1].indent() <= current.indent() && current.indent() > r.margin)
		case isLabel(current) && next.indent() > current.indent() && !next.lines[0].code && !r.isCode(next) && prose.EndsSentence(r.join(next.lines).String()):
			r.blocks = append(r.blocks, prose.Block{Kind: prose.Item, Text: prose.Definition(r.join(current.lines), r.join(next.lines))})
			i++
		default:
			r.paragraphs(current)
		}
	}
	return r.blocks
}

func (r *reader) measure(runs []run) {
	const widestWrap = 130
	var ends []int
	var byIndent [40]int
	for _, run := range runs {
		for _, line := range run.lines {
			if line.code {
				continue
			}
			r.words.Learn(line.text)
			ends = append(ends, line.end())
			byIndent[min(line.indent, len(byIndent)-1)] += len(line.text)
		}
	}
	if len(ends) == 0 {
		return
	}
	r.margin = slices.Index(byIndent[:], slices.Max(byIndent[:]))
	slices.Sort(ends)
	if width := ends[len(ends)*9/10]; width <= widestWrap {
		r.width = max(width, 50)
	}
}

// wraps reports whether the first word of next had no room on the line.
func (r *reader) wraps(l, next line) bool {
	const slack = 8
	word, _, _ := strings.Cut(next.text, " ")
	return r.width > 0 && l.end()+utf8.RuneCountInString(word)+slack >= r.width
}

// rank returns the rank of a heading, or 0 for anything else.
func (r *reader) rank(current, next run, first bool) int {
	const title, unnumbered = 1, 8
	text := prose.Plain(current.lines[0].text).Line()
	depth := prose.SectionDepth(text)
	switch {
	case current.rule != 0 && len(text) < 120:
		if !slices.Contains(r.rules, current.rule) {
			r.rules = append(r.rules, current.rule)
		}
		return title + slices.Index(r.rules, current.rule) + max(depth, 1)
	case len(current.lines) == 1 && titleMark.MatchString(text) && !strings.HasSuffix(text, "="):
		return strings.Index(text, " ")
	case depth > 1 && len(current.lines) <= 3 && current.indent() < r.margin && next.indent() >= r.margin && !command.MatchString(text) && (len(current.lines) == 1 || prose.SectionDepth(current.lines[1].text) == 0):
		return title + depth
	case len(current.lines) > 1 || len(text) > 90 || strings.ContainsRune(".,;:", prose.Last(text)) || command.MatchString(text) || strings.Contains(text, "©"):
		return 0
	case first:
		return title
	case current.indent() > r.margin || r.margin > 0 && current.indent() == r.margin:
		return 0
	case len(r.rules) > 1 && r.margin == 0:
		return 0 // the author underlines headings
	case depth > 1 || depth == 1 && (unicode.IsLetter(prose.First(text)) || prose.SectionDepth(next.lines[0].text) != 1):
		return title + depth
	case isLabel(current) && unicode.IsUpper(prose.First(text)) && (r.margin > 0 || text == strings.ToUpper(text) || len(next.lines) > 1 || len(next.lines[0].text) > 90):
		return unnumbered
	}
	return 0
}

func isLabel(r run) bool {
	text := r.lines[0].text
	marker, _ := prose.ItemMarker(text)
	return len(r.lines) == 1 && marker == 0 && len(text) < 60 && !prose.EndsSentence(text)
}

func isContents(r run) bool {
	return !slices.ContainsFunc(r.lines, func(l line) bool { return strings.HasSuffix(l.text, ".") })
}

func (r *reader) isCode(current run) bool {
	first, last := current.lines[0], current.lines[len(current.lines)-1]
	if command.MatchString(first.text) {
		return true
	}
	if marker, _ := prose.ItemMarker(first.text); marker > 0 {
		return false
	}
	signs, short := 0, 0
	for i, l := range current.lines {
		if codeSign.MatchString(l.text) {
			signs++
		}
		if i > 0 && (l.indent != current.lines[i-1].indent || !r.wraps(current.lines[i-1], l)) {
			short++
		}
	}
	if current.indent() == 0 || prose.EndsSentence(last.text) && short == 0 {
		return signs > 1 && 2*signs > len(current.lines) && !strings.HasSuffix(last.text, ".")
	}
	deeper := current.indent() > r.margin && current.indent() <= r.margin+8
	return 2*signs > len(current.lines) || short > 0 && 2*short >= len(current.lines)-1 ||
		deeper && len(current.lines) == 1 && unicode.IsLower(prose.First(first.text))
}

// code adds a listing, or more of the last one after a blank line.
func (r *reader) code(current run, continues bool) {
	margin := current.lines[0].raw[:len(current.lines[0].raw)-len(current.lines[0].text)]
	for _, l := range current.lines {
		for l.raw != "" && !strings.HasPrefix(l.raw, margin) {
			margin = strings.TrimSuffix(margin, string(prose.Last(margin)))
		}
	}
	var lines []string
	for _, l := range current.lines {
		lines = append(lines, strings.TrimPrefix(l.raw, margin))
	}
	code := strings.Join(lines, "\n")
	if last := len(r.blocks) - 1; continues && r.blocks[last].Kind == prose.Code {
		r.blocks[last].Text = append(r.blocks[last].Text, prose.Span{Text: "\n\n" + code})
		return
	}
	r.blocks = append(r.blocks, prose.Block{Kind: prose.Code, Text: prose.Plain(code)})
}

// paragraphs splits a run at list markers and at lines that end early.
func (r *reader) paragraphs(current run) {
	start := 0
	for i, l := range current.lines {
		if i+1 < len(current.lines) && !r.parts(current.lines[start], l, current.lines[i+1]) {
			continue
		}
		block := prose.Block{Text: r.join(current.lines[start : i+1])}
		if length, number := prose.ItemMarker(block.Text.String()); length > 0 {
			block = prose.Block{Kind: prose.Item, Level: current.lines[start].indent, Number: number, Text: block.Text.Cut(length)}
		}
		r.blocks, start = append(r.blocks, block), i+1
	}
}

func (r *reader) parts(first, l, next line) bool {
	inList, _ := prose.ItemMarker(first.text)
	if marker, _ := prose.ItemMarker(next.text); marker > 0 && (inList > 0 || strings.HasSuffix(l.text, ":") || !r.wraps(l, next)) {
		return true
	}
	return !r.wraps(l, next) && !unicode.IsLower(prose.First(next.text)) && (r.width == 0 || prose.EndsSentence(l.text) || l.end() < r.width*2/3)
}

func (r *reader) join(lines []line) (text prose.Text) {
	for _, l := range lines {
		text = r.words.Join(text, prose.Plain(noteMark.ReplaceAllString(l.text, "")))
	}
	return styled(text)
}
