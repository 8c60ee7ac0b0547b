package text

import (
	"slices"
	"strings"
	"unicode"
)

// Title is a title, taken apart once to be compared often.
type Title struct {
	core, numbers, initials, acronym []string
	negations                        int
}

// NewTitle takes a title apart.
func NewTitle(title, lang string) Title {
	return Title{titleCore(title, lang), Numbers(title), initials(title, lang), acronym(title), Negations(title)}
}

// Same reports whether two titles name the same thing: they have the same
// content words, nearly the same spelling, or one is the other's acronym.
func (a Title) Same(b Title) bool {
	const leastSimilarity = 0.85
	switch {
	case a.negations != b.negations || !slices.Equal(a.numbers, b.numbers):
		return false
	case slices.Equal(a.core, b.core), a.abbreviates(b), b.abbreviates(a):
		return true
	default:
		return min(len(a.core), len(b.core)) >= 2 && alike(strings.Join(a.core, " "), strings.Join(b.core, " "), leastSimilarity)
	}
}

// Keys returns the keys under which titles that may be the same meet.
func (a Title) Keys() []string {
	return sortedSet(slices.Concat(a.core, []string{strings.Join(a.core, " ")}, a.initials, a.acronym))
}

func (a Title) abbreviates(long Title) bool {
	return len(a.acronym) > 0 && slices.Contains(long.initials, a.acronym[0])
}

// titleCore returns the stems of a title, or its words if none has content.
func titleCore(title, lang string) []string {
	if stems := Stems(title, lang); len(stems) > 0 {
		return stems
	}
	return Words(title)
}

// acronym returns the title's letters, if it is one word of capitals.
func acronym(title string) []string {
	words := Words(title)
	if len(words) != 1 || len(words[0]) < 2 || strings.ContainsFunc(title, unicode.IsLower) {
		return nil
	}
	return words
}

// initials returns the first letters of all words, and of the content words.
func initials(title, lang string) []string {
	var all, content []rune
	for _, word := range Words(title) {
		first := []rune(word)[0]
		all = append(all, first)
		if !IsStopWord(word, lang) {
			content = append(content, first)
		}
	}
	return slices.DeleteFunc([]string{string(all), string(content)}, func(s string) bool { return len([]rune(s)) < 2 })
}

// alike reports whether so large a share of both strings' bytes is in their longest common subsequence.
func alike(a, b string, least float64) bool {
	enough := func(shared int) bool { return 2*float64(shared)/float64(len(a)+len(b)) >= least }
	return enough(sharedBytes(a, b)) && enough(longestCommon(a, b))
}

// sharedBytes is a quick upper bound of longestCommon.
func sharedBytes(a, b string) (shared int) {
	var left [256]int32
	for i := range len(a) {
		left[a[i]]++
	}
	for i := range len(b) {
		if left[b[i]]--; left[b[i]] >= 0 {
			shared++
		}
	}
	return shared
}

func longestCommon(a, b string) int {
	common := make([]int, len(b)+1)
	for i := range len(a) {
		diagonal := 0
		for j := range len(b) {
			longest := max(common[j], common[j+1])
			if a[i] == b[j] {
				longest = diagonal + 1
			}
			diagonal, common[j+1] = common[j+1], longest
		}
	}
	return common[len(b)]
}
