package model

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"leitfaden/backend/text"
)

// These give a full passage about as many points and facts as the prompt asks for.
const (
	bytesAPoint    = 1_300
	bytesAFact     = 520
	titleWords     = 7
	shortestFact   = 6
	longestFact    = 42
	longestExample = 400
)

var (
	leadingMark = regexp.MustCompile(`^(?:[-*+]|\d{1,3}[.)]) +`)
	// What would point at nothing outside its source, or break a line of Markdown.
	unfit = regexp.MustCompile(`(?i)\b(?:abschnitt|abbildung|tabelle|kapitel|anhang|beispiel|section|figure|table|chapter|appendix|example|fig\.) +\d|\[\^|\?$|^[#>]`)
	// The verbs of a definition.
	defines = regexp.MustCompile(`(?i)\b(?:bezeichnet|bedeutet|heißt|dient|enthält|besteht|refers to|is called|known as|defined as|is the|is a)\b`)
)

// line is a numbered unit of a passage.
type line struct {
	number   int
	text     string
	heading  string // the last one above it
	code     bool
	stems    []string
	nextCode bool // a short code block follows
}

func (p Prompt) lines() []line {
	var lines []line
	heading := ""
	for row := range strings.Lines(p.Input("PASSAGE")) {
		rest, starts := strings.CutPrefix(strings.TrimRight(row, "\n"), strconv.Itoa(len(lines)+1)+":")
		if !starts {
			if len(lines) > 0 {
				lines[len(lines)-1].text += row
			}
			continue
		}
		if strings.HasPrefix(rest, " #") {
			heading = text.HeadingText(rest[1:])
		}
		lines = append(lines, line{number: len(lines) + 1, text: strings.TrimSpace(rest), heading: heading, code: rest == ""})
	}
	for i, l := range lines {
		lines[i].stems = p.stems(l.text)
		lines[i].nextCode = i+1 < len(lines) && lines[i+1].code && len(lines[i+1].text) < longestExample
	}
	return lines
}

// statement returns a line as a sentence of a guide, or "" if it cannot be one.
func (p Prompt) statement(l line) string {
	said := asSentence(l.text)
	words, lang := len(strings.Fields(said)), text.Language(said)
	if l.code || words < shortestFact || words > longestFact || unfit.MatchString(said) ||
		lang != "" && lang != p.lang || strings.Count(said, "`")%2 == 1 {
		return ""
	}
	return said
}

// stretches cuts a passage at headings, and wherever it has run on for a point's length.
func stretches(lines []line) (all [][]line) {
	size := 0
	for i, l := range lines {
		if i == 0 || size >= bytesAPoint || size >= bytesAPoint/2 && l.heading != lines[i-1].heading {
			all, size = append(all, nil), 0
		}
		all[len(all)-1] = append(all[len(all)-1], l)
		if !l.code {
			size += len(l.text)
		}
	}
	return all
}

func readPoints(p Prompt) string {
	lines := p.lines()
	sets := make([][]string, len(lines))
	for i, l := range lines {
		sets[i] = l.stems
	}
	background := frequencies(sets)
	if text.TopicShare(p.field("Topic"), p.field("Source")+"\n"+p.Input("PASSAGE"), p.lang) == 0 && len(lines) > 1 {
		return Block("POINTS")
	}
	var reply []string
	for _, stretch := range stretches(lines) {
		facts := p.salient(stretch)
		if len(facts) == 0 {
			continue
		}
		about := []string{facts[0].heading, facts[0].heading, facts[0].text}
		for _, l := range facts {
			about = append(about, l.text)
		}
		reply = append(reply, "# ! "+p.titleOf(about, background, titleWords))
		if p.Task == "point-listing" {
			reply = append(reply, fmt.Sprintf("%d:", facts[0].number))
		} else {
			reply = append(reply, p.cite(facts, lines)...)
		}
	}
	return Block("POINTS", reply...)
}

// salient picks the lines that use most of what their stretch and its heading speak of.
func (p Prompt) salient(stretch []line) []line {
	size := 0
	var sets [][]string
	var usable []line
	for _, l := range stretch {
		if sets = append(sets, l.stems); p.statement(l) != "" {
			usable = append(usable, l)
		}
		if !l.code {
			size += len(l.text)
		}
	}
	counts := frequencies(sets)
	var chosen []line
	for len(usable) > 0 && len(chosen) < min(4, max(2, size/bytesAFact+1)) {
		best := ranked(len(usable), func(i int) float64 { return p.salience(usable[i], counts) })[0]
		for _, stem := range usable[best].stems {
			counts[stem] = math.Sqrt(counts[stem])
		}
		chosen, usable = append(chosen, usable[best]), slices.Delete(usable, best, best+1)
	}
	return chosen
}

func (p Prompt) salience(l line, counts map[string]float64) float64 {
	score := 0.0
	for _, stem := range l.stems {
		score += math.Log(counts[stem] + 0.5)
	}
	score = score / math.Sqrt(float64(len(l.stems))+4) * (1 + share(p.stems(l.heading), l.stems))
	if defines.MatchString(l.text) || strings.Contains(l.text, "**") || strings.Contains(l.text, "`") {
		score *= 1.5
	}
	return score
}

// cite takes in the next line where it is an example and, as a model would, now and then besides.
func (p Prompt) cite(facts, lines []line) (cited []string) {
	for i, l := range facts {
		numbers := strconv.Itoa(l.number)
		if l.nextCode || i == 0 && l.number < len(lines) && p.statement(lines[l.number]) != "" &&
			!slices.ContainsFunc(facts, func(other line) bool { return other.number == l.number+1 }) {
			numbers += "-" + strconv.Itoa(l.number+1)
		}
		cited = append(cited, numbers+": "+p.statement(l))
	}
	return cited
}

func fillGap(p Prompt) string {
	const enough = 0.3
	point, all := p.stems(p.Input("POINT")), p.lines()
	lines := slices.DeleteFunc(slices.Clone(all), func(l line) bool { return p.statement(l) == "" || share(point, l.stems) < enough })
	if len(lines) == 0 {
		return Block("POINTS")
	}
	best := ranked(len(lines), func(i int) float64 { return share(point, lines[i].stems) })
	return Block("POINTS", append([]string{"# " + p.Input("POINT")}, p.cite(pick(lines, best[:min(2, len(best))]), all)...)...)
}

func planQueries(p Prompt) string {
	var queries []string
	for lens := range strings.Lines(p.Input("LENSES")) {
		queries = append(queries, p.field("Topic")+" "+strings.TrimSpace(lens))
	}
	return Block("QUERIES", queries...)
}
