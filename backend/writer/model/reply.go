package model

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"leitfaden/backend/skill"
	"leitfaden/backend/text"
)

const numberList = `\d{1,5}(?:(?: *[-–,;] *| +)\d{1,5})*`

var (
	numberedLine = regexp.MustCompile(`(?m)^[-* \t]*(?:[A-Za-z]+ )?(\d{1,5})\**[ \t]*[:.)][* \t]*(.*)$`)
	groupLine    = regexp.MustCompile(`(?m)^(.*\S) *:[* ]*(` + numberList + `)[,. \t]*$`)
	leadingList  = regexp.MustCompile(`^\W*(` + numberList + `)`)
	numberRange  = regexp.MustCompile(`(\d{1,5})(?: *[-–] *(\d{1,5}))?`)
	listMark     = regexp.MustCompile(`^\s*(?:[-*#]+|\d{1,2}[.)])\s+`)
)

// readVerdicts hands each item the lines of the reply that bear its number.
func readVerdicts[I, V any](reply skill.Blocks, items []I, read func(item I, lines []string) (V, error)) ([]V, error) {
	block, err := textOf(reply, "VERDICTS")
	if err != nil {
		return nil, err
	}
	lines := numberedLines(block)
	answers := make([]V, len(items))
	for i, item := range items {
		if len(lines[i+1]) == 0 {
			return nil, fmt.Errorf("there is no line for number %d", i+1)
		}
		if answers[i], err = read(item, lines[i+1]); err != nil {
			return nil, fmt.Errorf("in the line for number %d, %w", i+1, err)
		}
	}
	return answers, nil
}

func numberedLines(block string) map[int][]string {
	lines := map[int][]string{}
	for _, found := range numberedLine.FindAllStringSubmatch(block, -1) {
		number, _ := strconv.Atoi(found[1])
		lines[number] = append(lines[number], strings.TrimSpace(found[2]))
	}
	return lines
}

// numbersIn expands a list such as "3, 7-9", without repeats.
func numbersIn(list string) []int {
	const longestRange = 500
	var numbers []int
	seen := map[int]bool{}
	for _, found := range numberRange.FindAllStringSubmatch(list, -1) {
		first, _ := strconv.Atoi(found[1])
		last, _ := strconv.Atoi(found[2])
		for n := first; n <= max(first, min(last, first+longestRange)); n++ {
			if !seen[n] {
				seen[n], numbers = true, append(numbers, n)
			}
		}
	}
	return numbers
}

// readNumbers reads the list that opens a line; its numbers must not exceed most.
func readNumbers(line string, most int) ([]int, error) {
	numbers := numbersIn(leadingList.FindString(line))
	if len(numbers) == 0 || slices.Max(numbers) > most {
		return nil, fmt.Errorf("a number up to %d is expected", most)
	}
	return numbers, nil
}

// readChoice reads the number of one of so many candidates, or 0 for none.
func readChoice(line string, candidates int) (int, error) {
	if isNone(line) {
		return 0, nil
	}
	numbers, err := readNumbers(line, candidates)
	if err != nil {
		return 0, err
	}
	return numbers[0], nil
}

// readWord returns which of the allowed words opens a line, and the rest of it.
func readWord(line string, allowed ...string) (word, rest string, err error) {
	inGerman := map[string]string{"ja": "yes", "nein": "no"}
	if words := text.Words(line); len(words) > 0 {
		if word = words[0]; inGerman[word] != "" {
			word = inGerman[word]
		}
		if slices.Contains(allowed, word) {
			rest = strings.TrimLeft(line, "*_` ")
			return word, strings.TrimLeft(rest[min(len(rest), len(words[0])):], "*_`,.:;-– "), nil
		}
	}
	return "", "", errors.New("the verdict must be " + strings.Join(allowed, " or "))
}

func readYes[I any](_ I, line string) (bool, error) {
	word, rest, err := readWord(line, "yes", "no")
	if strings.HasPrefix(rest, "or no") {
		return false, errors.New("the verdict must be one word")
	}
	return word == "yes", err
}

func isNone(block string) bool {
	words := text.Words(block)
	return len(words) == 1 && slices.Contains([]string{"none", "keine", "keiner", "nichts"}, words[0])
}

// group is a titled list of items.
type group[I any] struct {
	title string
	items []I
}

// readGroups reads lines of "title: 3, 1, 2". An item goes to the first group
// that names it; rest holds those that none does.
func readGroups[I any](reply skill.Blocks, items []I) (groups []group[I], rest []I, err error) {
	block, err := textOf(reply, "GROUPS")
	if err != nil {
		return nil, nil, err
	}
	taken := make([]bool, len(items))
	for _, found := range groupLine.FindAllStringSubmatch(block, -1) {
		next := group[I]{title: cleanTitle(found[1])}
		for _, n := range numbersIn(found[2]) {
			if n < 1 || n > len(items) {
				return nil, nil, fmt.Errorf("there is no number %d", n)
			}
			if !taken[n-1] {
				taken[n-1], next.items = true, append(next.items, items[n-1])
			}
		}
		if next.title == "" || next.title == "title" {
			return nil, nil, errors.New("each group needs a title of its own")
		}
		if len(next.items) > 0 {
			groups = append(groups, next)
		}
	}
	if len(groups) == 0 && !isNone(block) {
		return nil, nil, errors.New("each group must be one line: its title, a colon and numbers")
	}
	for i, item := range items {
		if !taken[i] {
			rest = append(rest, item)
		}
	}
	return groups, rest, nil
}

// readLines returns the entries of a block that holds one to a line.
func readLines(reply skill.Blocks, name string) ([]string, error) {
	block, err := textOf(reply, name)
	var entries []string
	for line := range strings.Lines(block) {
		if entry := cleanTitle(line); entry != "" && !slices.Contains(entries, entry) {
			entries = append(entries, entry)
		}
	}
	return entries, err
}

// cleanTitle makes plain text of a line that a model may have decorated.
func cleanTitle(line string) string {
	title := text.OneLine(strings.NewReplacer("**", "", "`", "").Replace(listMark.ReplaceAllString(line, "")))
	if len(title) > 1 && title[0] == '"' && strings.Index(title[1:], `"`) == len(title)-2 {
		return title[1 : len(title)-1]
	}
	return title
}
