package text

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	abbreviations = setOf(`abb abs allg anm bd bspw bzgl bzw ca dt ebd engl evtl franz geb gem ggf griech hrsg inkl insb jh kap lat
		max min mind mio mrd nr prof sog st tab tel vgl zzgl al approx cf ch dr ed eds eg fig ie jr mr mrs ms pp sr viz vol vs`)
	// These end a sentence as often as not, and then a capital follows.
	closingAbbreviations = setOf("etc usw inc ltd co")
	beforeOrdinals       = setOf("am im vom zum zur beim der die das dem den des ab bis seit jeden jedem jeder ins")
	months               = setOf("januar februar märz april mai juni juli august september oktober november dezember jahrhundert jahrhunderts")
)

const (
	sentenceClosers = `"'*_)]”“’»«`
	sentenceOpeners = `"'*_([„“‘‚»«`
)

// Sentences divides the running text within a span of s. Inline code and
// brackets stay whole.
func Sentences(s string, within Span) []Span {
	var sentences []Span
	prose := within.Of(s)
	start := 0
	for i := 0; i < len(prose); i++ {
		switch prose[i] {
		case '\\':
			i++
		case '`':
			i = codeEnd(prose, i) - 1
		case '(':
			i = bracketEnd(prose, i)
		case '.', '!', '?':
			rest := strings.TrimLeft(prose[i+1:], sentenceClosers)
			next := strings.TrimLeft(rest, " \t\r\n>")
			if next != "" && unicode.IsSpace(rune(rest[0])) && endsSentence(prose[start:i], prose[i], next) {
				sentences = append(sentences, Span{start, len(prose) - len(rest)}.Shift(within.Start))
				start = len(prose) - len(next)
				i = start - 1
			}
		}
	}
	if start < len(prose) {
		sentences = append(sentences, Span{start, len(prose)}.Shift(within.Start))
	}
	return sentences
}

// codeEnd returns where the inline code that opens at start ends, or else the end of its backticks.
func codeEnd(s string, start int) int {
	open := len(s) - len(strings.TrimLeft(s[start:], "`"))
	if length := strings.Index(s[open:], s[start:open]); length >= 0 {
		return open + length + open - start
	}
	return open
}

// bracketEnd returns the place just before the end of a short aside, whose own
// last full stop may still end the sentence.
func bracketEnd(s string, start int) int {
	const longestAside = 200
	aside, _, closed := strings.Cut(s[start:min(len(s), start+longestAside)], ")")
	if !closed || strings.Count(aside, "`")%2 == 1 {
		return start
	}
	if strings.ContainsAny(aside[len(aside)-1:], ".!?") && (start < 2 || strings.ContainsAny(s[start-2:start-1], ".!?")) {
		return start + len(aside) - 2
	}
	return start + len(aside)
}

func endsSentence(before string, mark byte, next string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(next, sentenceOpeners))
	if unicode.IsLower(first) || strings.ContainsRune(",;:–—-", first) {
		return false
	}
	if mark != '.' {
		return true
	}
	earlier, last := cutLastWord(before)
	switch {
	case abbreviations[last]:
		return false
	case closingAbbreviations[last]:
		return unicode.IsUpper(first)
	case isInitial(last[strings.LastIndexByte(last, '.')+1:]) && len(last) <= len("a.b.c"):
		return false
	case last != "" && len(last) <= 2 && strings.Trim(last, "0123456789") == "":
		_, article := cutLastWord(earlier)
		following, _, _ := strings.Cut(next, " ")
		return earlier != "" && !beforeOrdinals[article] && !months[strings.ToLower(strings.Trim(following, ".,"))]
	default:
		return true
	}
}

func cutLastWord(s string) (before, word string) {
	cut := strings.LastIndexFunc(s, unicode.IsSpace)
	if cut < 0 {
		return "", strings.ToLower(strings.TrimLeft(s, sentenceOpeners))
	}
	return s[:cut], strings.ToLower(strings.TrimLeft(strings.TrimSpace(s[cut:]), sentenceOpeners))
}

func isInitial(word string) bool {
	letter, size := utf8.DecodeRuneInString(word)
	return size == len(word) && unicode.IsLetter(letter)
}
