package text

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Locate finds a quote in a text: exactly, case-folded, by its letters and digits
// alone, with a few edits, or by aligning its words. The first step that matches
// decides. The match must be unique and keep the quote's negations and numbers.
func Locate(quote, in string) (Span, bool) {
	quote = strings.TrimSpace(quote)
	if len(Words(quote)) == 0 {
		return Span{}, false
	}
	for _, step := range []func(quote, in string) []Span{exactly, caseFolded, byLetters, withEdits, byWords} {
		if matches := step(quote, in); len(matches) > 0 {
			found := matches[0].Of(in)
			if len(matches) > 1 || Negations(found) != Negations(quote) || !slices.Equal(Numbers(found), Numbers(quote)) {
				break
			}
			return matches[0], true
		}
	}
	return Span{}, false
}

// exactly returns the first two occurrences.
func exactly(quote, in string) []Span {
	first := strings.Index(in, quote)
	if first < 0 {
		return nil
	}
	matches := []Span{{first, first + len(quote)}}
	if gap := strings.Index(in[first+1:], quote); gap >= 0 {
		matches = append(matches, matches[0].Shift(gap+1))
	}
	return matches
}

func caseFolded(quote, in string) []Span {
	all := func(rune) bool { return false }
	return reduce(in, all).find(reduce(quote, all).text, exactly)
}

func byLetters(quote, in string) []Span {
	return reduce(in, isSeparator).find(reduce(quote, isSeparator).text, exactly)
}

func withEdits(quote, in string) []Span {
	const leastCharacters = 40
	if utf8.RuneCountInString(quote) < leastCharacters {
		return nil
	}
	matches := reduce(in, isSeparator).find(reduce(quote, isSeparator).text, nearly)
	for i, match := range matches {
		matches[i] = wholeWords(in, match)
	}
	return matches
}

// reduced is a case-folded text without some of its characters.
type reduced struct {
	text   string
	origin []Span // of each byte
}

func reduce(s string, drop func(rune) bool) reduced {
	folded, origin := make([]byte, 0, len(s)), make([]Span, 0, len(s))
	for at := 0; at < len(s); {
		r, size := utf8.DecodeRuneInString(s[at:])
		if !drop(r) {
			folded = utf8.AppendRune(folded, unicode.ToLower(r))
		}
		for len(origin) < len(folded) {
			origin = append(origin, Span{at, at + size})
		}
		at += size
	}
	return reduced{string(folded), origin}
}

func (r reduced) find(quote string, search func(quote, in string) []Span) []Span {
	matches := search(quote, r.text)
	for i, match := range matches {
		matches[i] = Span{r.origin[match.Start].Start, r.origin[match.End-1].End}
	}
	return matches
}

func wholeWords(s string, span Span) Span {
	inWord := func(r rune) bool { return !isSeparator(r) }
	return Span{len(strings.TrimRightFunc(s[:span.Start], inWord)), len(s) - len(strings.TrimLeftFunc(s[span.End:], inWord))}
}

func nearly(quote, in string) []Span {
	const editShare = 0.08
	return approximate([]byte(quote), []byte(in), int(editShare*float64(len(quote))))
}

// byWords allows for one word in five to be missing, added or changed.
func byWords(quote, in string) []Span {
	const leastWords, wordsPerEdit = 6, 5
	wanted := Words(quote)
	if len(wanted) < leastWords {
		return nil
	}
	var words []string
	var places []Span
	at := 0
	for word := range strings.FieldsFuncSeq(in, isSeparator) {
		at += strings.Index(in[at:], word)
		words, places = append(words, fold(word)), append(places, Span{at, at + len(word)})
		at += len(word)
	}
	matches := approximate(wanted, words, len(wanted)/wordsPerEdit)
	for i, match := range matches {
		matches[i] = Span{places[match.Start].Start, places[match.End-1].End}
	}
	return matches
}

// approximate returns the best match of each place where in holds pattern within
// so many edits. It follows only alignments that are still within them (Ukkonen).
func approximate[T comparable](pattern, in []T, edits int) []Span {
	type cell struct{ cost, start int }
	column := make([]cell, len(pattern)+1)
	for i := range column {
		column[i].cost = i
	}
	var matches []Span
	best, reach := 0, edits
	for at, element := range in {
		diagonal := cell{0, at}
		column[0].start = at + 1
		reach = min(reach+1, len(pattern))
		for i := 1; i <= reach; i++ {
			next := diagonal
			if pattern[i-1] != element {
				next.cost++
			}
			for _, other := range [2]cell{column[i-1], column[i]} {
				if other.cost+1 < next.cost {
					next = cell{other.cost + 1, other.start}
				}
			}
			diagonal, column[i] = column[i], next
		}
		for column[reach].cost > edits {
			reach--
		}
		if reach < len(pattern) {
			continue
		}
		match, cost := Span{column[reach].start, at + 1}, column[reach].cost
		switch last := len(matches) - 1; {
		case last < 0 || matches[last].Overlap(match) <= len(pattern)/2:
			matches, best = append(matches, match), cost
		case cost <= best:
			matches[last], best = match, cost
		}
	}
	return matches
}
