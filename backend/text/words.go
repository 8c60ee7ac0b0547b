package text

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/blevesearch/snowballstem"
	"github.com/blevesearch/snowballstem/english"
	"github.com/blevesearch/snowballstem/german"
)

// Words returns the case-folded runs of letters and digits.
func Words(s string) []string { return strings.FieldsFunc(fold(s), isSeparator) }

func fold(s string) string { return strings.ReplaceAll(strings.ToLower(s), "ß", "ss") }

func isSeparator(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }

// Stems returns the sorted, distinct stems of the content words.
func Stems(s, lang string) []string {
	words := Words(s)
	stems := words[:0]
	for _, word := range words {
		if !IsStopWord(word, lang) {
			stems = append(stems, Stem(word, lang))
		}
	}
	return sortedSet(stems)
}

// Stem returns the stem of a case-folded word: a German one for "de", else an English one.
func Stem(word, lang string) string {
	if lang == "de" {
		return germanStem(word)
	}
	return englishStem(word)
}

var germanStem, englishStem = remembering(german.Stem), remembering(english.Stem)

// remembering spares the stemmer the words that it has seen, up to a bound.
func remembering(stemmer func(*snowballstem.Env) bool) func(string) string {
	const capacity = 200_000
	var lock sync.RWMutex
	known := map[string]string{}
	return func(word string) string {
		lock.RLock()
		stem, found := known[word]
		lock.RUnlock()
		if found {
			return stem
		}
		word = strings.Clone(word) // or the key would keep its whole text alive
		env := snowballstem.NewEnv(word)
		stemmer(env)
		lock.Lock()
		defer lock.Unlock()
		if len(known) >= capacity {
			clear(known)
		}
		known[word] = env.Current()
		return env.Current()
	}
}

// Jaccard returns the share of two sorted sets' elements that are in both.
func Jaccard(a, b []string) float64 { return jaccard(a, b) }

func jaccard[T string | int](a, b []T) float64 {
	shared := 0
	for i, j := 0, 0; i < len(a) && j < len(b); {
		switch {
		case a[i] == b[j]:
			shared, i, j = shared+1, i+1, j+1
		case a[i] < b[j]:
			i++
		default:
			j++
		}
	}
	return float64(shared) / float64(max(1, len(a)+len(b)-shared))
}

func sortedSet(elements []string) []string {
	slices.Sort(elements)
	return slices.Compact(elements)
}

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}
