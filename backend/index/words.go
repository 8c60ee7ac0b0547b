package index

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"leitfaden/backend/text"
)

// word is a run of letters and digits, with the signs that end names like C++ and C#.
type word struct {
	text.Span
	lower string
	glued bool // only punctuation joins it to the word before, as in a path or a command
}

func wordsOf(s string) []word {
	words := make([]word, 0, len(s)/6)
	for at := 0; ; {
		gap := strings.IndexFunc(s[at:], inWord)
		if gap < 0 {
			return words
		}
		start, end := at+gap, len(s)
		if length := strings.IndexFunc(s[start:], func(r rune) bool { return !inWord(r) }); length >= 0 {
			end = start + length
		}
		end += len(signs(s[end:]))
		glued := at > 0 && strings.Trim(s[at:start], `-_./\:'’@`) == ""
		words = append(words, word{text.Span{Start: start, End: end}, strings.ToLower(s[start:end]), glued})
		at = end
	}
}

func inWord(r rune) bool {
	return unicode.IsLetter(r) || unicode.IsNumber(r) || r >= utf8.RuneSelf && unicode.IsMark(r)
}

func signs(rest string) string {
	if strings.HasPrefix(rest, "++") {
		return "++"
	}
	if after, ok := strings.CutPrefix(rest, "#"); ok {
		if next, _ := utf8.DecodeRuneInString(after); !inWord(next) {
			return "#"
		}
	}
	return ""
}

// language is "de" or "en". Each has fields of its own in the index.
type language string

var languages = [...]language{"de", "en"}

func languageOf(lang string) language {
	if lang == "de" {
		return "de"
	}
	return "en"
}

// fold gives all spellings of a word one form: Größe, Groesse and grosse.
func (l language) fold(lower string) string {
	if strings.ContainsFunc(lower, func(r rune) bool { return r >= utf8.RuneSelf }) {
		lower = strings.Map(func(r rune) rune {
			if unicode.Is(unicode.Mn, r) {
				return -1
			}
			return r
		}, norm.NFKD.String(strings.ReplaceAll(lower, "ß", "ss")))
	}
	if l != "de" || !strings.Contains(lower, "ae") && !strings.Contains(lower, "oe") && !strings.Contains(lower, "ue") {
		return lower
	}
	folded := make([]byte, 0, len(lower))
	for i := range len(lower) {
		umlaut := i > 0 && lower[i] == 'e' && strings.IndexByte("aou", lower[i-1]) >= 0
		// "Quelle" and "neuen" have no umlaut; "Gebaeude" has one.
		if umlaut && lower[i-1] == 'u' && i > 1 && strings.IndexByte("aeq", lower[i-2]) >= 0 {
			umlaut = false
		}
		if !umlaut {
			folded = append(folded, lower[i])
		}
	}
	return string(folded)
}

func (l language) stem(folded string) string { return text.Stem(folded, string(l)) }

func (l language) isStopWord(lower string) bool {
	return text.IsStopWord(strings.ReplaceAll(lower, "ß", "ss"), string(l))
}

// pair is the term for two glued words.
func pair(first, second string) string { return first + "·" + second }
