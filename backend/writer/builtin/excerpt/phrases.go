package excerpt

import (
	"slices"
	"strings"
)

// phrases holds word sequences by their first word. Each later place lists the words that may stand there.
type phrases map[string][][][]string

const (
	atStart = "^"
	atEnd   = "$"
)

// phrasesOf reads one phrase a line, with | between alternatives. ^ and $ stand
// for the start and the end. Matching words is many times faster than one large
// regular expression.
func phrasesOf(list string) phrases {
	all := phrases{}
	for line := range strings.Lines(strings.TrimSpace(list)) {
		var places [][]string
		for place := range strings.FieldsSeq(line) {
			places = append(places, strings.Split(place, "|"))
		}
		for _, first := range places[0] {
			all[first] = append(all[first], places[1:])
		}
	}
	return all
}

// in reports whether one of the phrases occurs in words.
func (p phrases) in(words []string) bool {
	if p.follow(atStart, words) {
		return true
	}
	for i, word := range words {
		if p.follow(word, words[i+1:]) {
			return true
		}
	}
	return false
}

func (p phrases) follow(first string, words []string) bool {
	return slices.ContainsFunc(p[first], func(places [][]string) bool {
		for i, place := range places {
			word := atEnd
			if i < len(words) {
				word = words[i]
			}
			if !slices.Contains(place, word) {
				return false
			}
		}
		return true
	})
}
