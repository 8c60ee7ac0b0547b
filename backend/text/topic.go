package text

import (
	"regexp"
	"slices"
	"strings"
)

// Such a name is more than its letters: C++, C#, .NET.
var symbolTerm = regexp.MustCompile(`\pL+(?:\+\+|#)|(?:^|\s)\.\pL+`)

const shortestPart = 4

// TopicShare returns the share of the topic's content words that a text uses at
// all: in any form, within a compound, or as the parts of one.
func TopicShare(topic, markdown, lang string) float64 {
	topic, markdown = fold(topic), fold(markdown)
	var used, total float64
	for _, term := range symbolTerm.FindAllString(topic, -1) {
		total++
		if strings.Contains(markdown, strings.TrimSpace(term)) {
			used++
		}
	}
	vocabulary := sortedSet(Words(markdown))
	// The stemmer cuts deeper into a compound than into its parts, so the words count too.
	for _, word := range vocabulary {
		vocabulary = append(vocabulary, Stem(word, lang))
	}
	vocabulary = sortedSet(vocabulary)
	for _, stem := range titleCore(symbolTerm.ReplaceAllString(topic, " "), lang) {
		total++
		used += usedShare(stem, vocabulary, lang)
	}
	if total == 0 {
		return 1
	}
	return used / total
}

// usedShare returns 1 if the vocabulary has the stem or both parts of it, and half for one long part.
func usedShare(stem string, vocabulary []string, lang string) float64 {
	if slices.ContainsFunc(vocabulary, func(word string) bool {
		return HasPart(word, stem) || lang == "de" && len(stem) >= shortestPart && strings.Contains(word, stem)
	}) {
		return 1
	}
	has := func(part string) bool {
		_, found := slices.BinarySearch(vocabulary, Stem(part, lang))
		_, asNoun := slices.BinarySearch(vocabulary, part+"ung")
		return found || asNoun
	}
	var share float64
	for cut := shortestPart; lang == "de" && cut <= len(stem)-shortestPart; cut++ {
		head, tail := has(stem[:cut]) || has(strings.TrimSuffix(stem[:cut], "s")), has(stem[cut:])
		switch {
		case head && tail:
			return 1
		case head && cut > shortestPart, tail && len(stem)-cut > shortestPart:
			share = 0.5
		}
	}
	return share
}

// HasPart reports whether a stem is the part, or a compound that starts or ends with it.
func HasPart(stem, part string) bool {
	return stem == part || len(part) >= shortestPart && (strings.HasPrefix(stem, part) || strings.HasSuffix(stem, part))
}
