package model

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"leitfaden/backend/llm"
	"leitfaden/backend/skill"
	"leitfaden/backend/text"
)

// Prompt is one call as the stand-in reads it.
type Prompt struct {
	// Task is the name of the task skill.
	Task, System, User string
	// Seat counts from 0; Try counts from 1.
	Seat, Try int

	rules  string // what precedes the inputs
	inputs skill.Blocks
	lang   string
}

var (
	seatNote     = regexp.MustCompile(`\n\(You hold seat (\d+)`)
	tryNote      = regexp.MustCompile(`\n\(Try (\d+)`)
	askedCount   = regexp.MustCompile(`about (\d+) (?:themes|learning)`)
	numberedLine = regexp.MustCompile(`(?m)^\d+[AB]?: (.*)$`)
	itemHeading  = regexp.MustCompile(`(?m)^## (?:Point|Question|Text) \d+: `)
)

func readPrompt(system, user string) Prompt {
	p := Prompt{System: system, User: user, Seat: max(1, numberAfter(seatNote, user)) - 1, Try: max(1, numberAfter(tryNote, user))}
	if rest, found := strings.CutPrefix(user, skill.TaskHeading); found {
		p.Task, _, _ = strings.Cut(rest, "\n")
	}
	inputs, _, _ := strings.Cut(user, "\n"+skill.End)
	p.rules, _, _ = strings.Cut(inputs, "\n===")
	p.inputs = skill.Split(inputs)
	switch instructions, _, _ := strings.Cut(p.rules, "\nTopic: "); {
	case strings.Contains(instructions, "in German") || strings.Contains(system, "Deutsch"):
		p.lang = "de"
	case strings.Contains(instructions, "in English") || strings.Contains(system, "English"):
		p.lang = "en"
	default:
		p.lang = cmp.Or(text.Language(inputs[len(p.rules):]), "en")
	}
	return p
}

func numberAfter(pattern *regexp.Regexp, s string) (number int) {
	if found := pattern.FindStringSubmatch(s); found != nil {
		number, _ = strconv.Atoi(found[1])
	}
	return number
}

// Input returns the text of an input block, such as PASSAGE.
func (p Prompt) Input(name string) string {
	input, _ := p.inputs.Text(name)
	return input
}

// field returns the rest of a line such as "Topic: …".
func (p Prompt) field(name string) string {
	_, rest, _ := strings.Cut(p.rules, "\n"+name+": ")
	line, _, _ := strings.Cut(rest, "\n")
	return line
}

func (p Prompt) stems(s string) []string { return text.Stems(s, p.lang) }

func (p Prompt) stemsOfEach(texts []string) [][]string {
	stems := make([][]string, len(texts))
	for i, s := range texts {
		stems[i] = p.stems(s)
	}
	return stems
}

func (p Prompt) inLanguage(german, english string) string {
	if p.lang == "de" {
		return german
	}
	return english
}

// entries returns the texts of a numbered list.
func entries(list string) (texts []string) {
	for _, found := range numberedLine.FindAllStringSubmatch(list, -1) {
		texts = append(texts, found[1])
	}
	return texts
}

// item is what stands in and below a heading such as "## Point 3: …".
type item struct{ title, body string }

func items(list string) (all []item) {
	for _, part := range itemHeading.Split(list, -1)[1:] {
		title, body, _ := strings.Cut(part, "\n")
		all = append(all, item{title, body})
	}
	return all
}

// Block is a whole reply that has one block, for overrides.
func Block(name string, lines ...string) string {
	return "===" + name + "===\n" + cmp.Or(strings.Join(lines, "\n"), "none") + "\n" + skill.End
}

// blocks joins replies of one block each into one reply.
func blocks(first, second string) string { return strings.TrimSuffix(first, skill.End) + second }

func verdicts[I any](all []I, judge func(I) string) string {
	lines := make([]string, len(all))
	for i, one := range all {
		lines[i] = fmt.Sprintf("%d: %s", i+1, judge(one))
	}
	return Block("VERDICTS", lines...)
}

// numberList writes places, which count from 0, as a prompt's numbers.
func numberList(places []int) string {
	numbers := make([]string, len(places))
	for i, place := range places {
		numbers[i] = strconv.Itoa(place + 1)
	}
	return strings.Join(numbers, ", ")
}

func upTo(n int) []int {
	places := make([]int, n)
	for i := range places {
		places[i] = i
	}
	return places
}

// ranked returns the places 0 to n-1, the highest score first.
func ranked(n int, score func(int) float64) []int {
	scores := make([]float64, n)
	for i := range scores {
		scores[i] = score(i)
	}
	places := upTo(n)
	slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	return places
}

func answer(p Prompt) (reply string, known bool) {
	if p.User == llm.CheckPrompt {
		return "OK", true
	}
	task, known := map[string]func(Prompt) string{
		"research-plan": planQueries, "point-extraction": readPoints, "point-listing": readPoints,
		"fact-extraction": readPoints, "gap-extraction": fillGap,
		"point-themes": nameThemes, "point-sorting": sortPoints, "point-consensus": groupPoints,
		"point-evidence": chooseQuotes, "anchor-fix": chooseQuotes, "merge-verdict": comparePairs,
		"fact-mapping": assignFacts, "fact-choice": chooseFacts, "gap-waiver": waiveGap,
		"goals": setGoals, "sections": groupSections, "chapter-split": splitChapters, "order": orderChapters,
		"write": write, "chapter-intro": introduce, "fix": fix, "diagnose": diagnose,
		"review": review, "repeat-verdict": judgeRepeats, "tie-break": breakTie, "quiz": quiz,
	}[p.Task]
	if !known {
		return "", false
	}
	return task(p), true
}
