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

// These make a reply about as long as the prompt allows.
const (
	notedShare     = 0.26
	leastNoted     = 1_200
	linesAPoint    = 3
	pointReach     = 3
	titleWords     = 7
	shortestFact   = 5
	wordsAFact     = 25
	longestFact    = 60
	longestExample = 200
)

var (
	leadingMark = regexp.MustCompile(`^(?:[-*+]|\d{1,3}[.)]) +`)
	// What would point at nothing outside its source, or break a line of Markdown.
	unfit      = regexp.MustCompile(`(?i)\b(?:abschnitt|abbildung|tabelle|kapitel|anhang|beispiel|section|figure|table|chapter|appendix|example|fig\.) +\d|\[\^|\?$|^[#>]`)
	pointsBack = regexp.MustCompile(`^(?:Dies|Das |Es |Sie |Dazu|Damit|Aber|This|These|It |They|But|However)`)
	manPage    = regexp.MustCompile(`\(\d\)`)
	// The verbs of a definition.
	defines = regexp.MustCompile(`(?i)\b(?:bezeichnet|bedeutet|heißt|dient|enthält|besteht|refers to|is called|known as|defined as|is the|is a)\b`)
)

// line is a numbered unit of a passage.
type line struct {
	number        int
	text          string
	heading       string // the last one above it
	code          bool
	stems         []string
	announcesCode bool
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
		lines[i].announcesCode = strings.HasSuffix(l.text, ":") && i+1 < len(lines) && lines[i+1].code && len(lines[i+1].text) < longestExample
	}
	return lines
}

// statement returns a line as a sentence of a guide, or "" if it cannot be one.
func (p Prompt) statement(l line) string {
	said := asSentence(l.text)
	words, lang := len(strings.Fields(said)), text.Language(said)
	if l.code || len(text.Words(said)) < 2 || words < shortestFact || words > longestFact || unfit.MatchString(said) ||
		lang != "" && lang != p.lang || strings.Count(said, "`")%2 == 1 {
		return ""
	}
	return said
}

// mentionsTopic wants a word with a short stem spelt out: such a stem is part of
// too many other words.
func (p Prompt) mentionsTopic(passage string) bool {
	const tellingStem = 5
	topic := p.field("Topic")
	telling := slices.DeleteFunc(strings.Fields(topic), func(word string) bool {
		stems := text.Stems(word, p.lang)
		return len(stems) == 1 && len(stems[0]) < tellingStem && !slices.Contains(text.Words(passage), text.Words(word)[0])
	})
	rest := strings.Join(telling, " ")
	return (len(text.Stems(rest, p.lang)) > 0 || rest == topic) && text.TopicShare(rest, passage, p.lang) > 0
}

func readPoints(p Prompt) string {
	lines := p.lines()
	if !p.mentionsTopic(p.field("Source")+"\n"+p.Input("PASSAGE")) && len(lines) > 1 {
		return Block("POINTS")
	}
	sets := make([][]string, len(lines))
	for i, l := range lines {
		sets[i] = l.stems
	}
	counts := frequencies(sets)
	var reply []string
	for _, point := range neighbours(p.salient(lines, counts), pointReach, linesAPoint) {
		about := []string{point[0].heading}
		for _, l := range point {
			about = append(about, l.text)
		}
		reply = append(reply, "# ! "+p.titleOf(about, counts, titleWords))
		if p.Task == "point-listing" {
			reply = append(reply, fmt.Sprintf("%d:", point[0].number))
		} else {
			reply = append(reply, p.cite(point)...)
		}
	}
	return Block("POINTS", reply...)
}

// salient returns the weightiest lines of a passage, in its order.
func (p Prompt) salient(lines []line, counts map[string]float64) []line {
	usable := slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return p.statement(l) == "" })
	room := max(leastNoted, int(notedShare*float64(len(p.Input("PASSAGE")))))
	var chosen []int
	for _, i := range ranked(len(usable), func(i int) float64 { return p.salience(usable[i], counts) }) {
		if room > 0 {
			chosen, room = append(chosen, i), room-len(usable[i].text)
		}
	}
	slices.Sort(chosen)
	return pick(usable, chosen)
}

// salience favours what the passage and the heading speak of, and the forms in
// which authors set down terms: emphasis, code, lists and tables.
func (p Prompt) salience(l line, counts map[string]float64) float64 {
	score := math.Log(float64(len(l.stems)+1)) + 2*share(p.stems(l.heading), l.stems)
	for _, stem := range l.stems {
		score += math.Log(counts[stem]) / float64(len(l.stems))
	}
	for _, sign := range []struct {
		shows  bool
		weight float64
	}{
		{strings.Contains(l.text, "`"), 1},
		{strings.Contains(l.text, "*"), 1},
		{defines.MatchString(l.text), 0.5},
		{leadingMark.MatchString(l.text), 2},
		{l.text[0] == '|', 4},
		{pointsBack.MatchString(l.text), -1.5},
		{digits.MatchString(manPage.ReplaceAllString(asSentence(l.text), "")), -1.5},
	} {
		if sign.shows {
			score += sign.weight
		}
	}
	return score
}

// neighbours groups up to so many lines that lie within reach of each other.
func neighbours(lines []line, reach, most int) (groups [][]line) {
	for i, l := range lines {
		if i == 0 || l.number-lines[i-1].number > reach || l.heading != lines[i-1].heading || len(groups[len(groups)-1]) == most {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], l)
	}
	return groups
}

// cite makes one fact of lines in a row, with the example that they announce.
func (p Prompt) cite(lines []line) (facts []string) {
	for _, run := range neighbours(lines, 1, linesAPoint) {
		numbers, last := strconv.Itoa(run[0].number), run[len(run)-1]
		if last.announcesCode {
			last.number++
		}
		if last.number > run[0].number {
			numbers += "-" + strconv.Itoa(last.number)
		}
		words := strings.Fields(p.statement(run[0]))
		for len(words) > wordsAFact || strings.Count(strings.Join(words, " "), "`")%2 == 1 {
			words = words[:len(words)-1]
		}
		facts = append(facts, numbers+": "+strings.Join(words, " "))
	}
	return facts
}

func fillGap(p Prompt) string {
	const enough = 0.3
	point := p.stems(p.Input("POINT"))
	lines := slices.DeleteFunc(p.lines(), func(l line) bool { return p.statement(l) == "" || share(point, l.stems) < enough })
	if len(lines) == 0 {
		return Block("POINTS")
	}
	best := ranked(len(lines), func(i int) float64 { return share(point, lines[i].stems) })
	return Block("POINTS", append([]string{"# " + p.Input("POINT")}, p.cite(pick(lines, best[:1]))...)...)
}

func planQueries(p Prompt) string {
	var queries []string
	for lens := range strings.Lines(p.Input("LENSES")) {
		queries = append(queries, p.field("Topic")+" "+strings.TrimSpace(lens))
	}
	return Block("QUERIES", queries...)
}
