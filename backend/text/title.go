package text

import (
	"slices"
	"strings"
	"unicode"
)

// SameTitle reports whether two titles name the same thing: they have the same
// content words, nearly the same spelling, or one is the other's acronym.
func SameTitle(a, b, lang string) bool {
	const leastSimilarity = 0.85
	coreA, coreB := titleCore(a, lang), titleCore(b, lang)
	switch {
	case Negations(a) != Negations(b) || !slices.Equal(Numbers(a), Numbers(b)):
		return false
	case slices.Equal(coreA, coreB):
		return true
	case abbreviates(a, b, lang) || abbreviates(b, a, lang):
		return true
	default:
		return min(len(coreA), len(coreB)) >= 2 && similarity(strings.Join(coreA, " "), strings.Join(coreB, " ")) >= leastSimilarity
	}
}

// TitleKeys returns the keys under which titles that may be the same meet.
func TitleKeys(title, lang string) []string {
	core := titleCore(title, lang)
	keys := append(core, strings.Join(core, " "))
	return sortedSet(append(append(keys, initials(title, lang)...), acronym(title)...))
}

// titleCore returns the stems of a title, or its words if none has content.
func titleCore(title, lang string) []string {
	if stems := Stems(title, lang); len(stems) > 0 {
		return stems
	}
	return Words(title)
}

func abbreviates(short, long, lang string) bool {
	letters := acronym(short)
	return len(letters) > 0 && slices.Contains(initials(long, lang), letters[0])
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

// similarity returns the share of both strings' bytes in their longest common subsequence.
func similarity(a, b string) float64 {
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
	return 2 * float64(common[len(b)]) / float64(len(a)+len(b))
}
