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
	spelled string
	glued   bool // to the word before
}

func wordsOf(s string) []word {
	words := make([]word, 0, len(s)/6)
	for at := 0; ; {
		start := skip(s, at, false)
		if start == len(s) {
			return words
		}
		end := skip(s, start, true)
		end += len(signs(s[end:]))
		words = append(words, word{text.Span{Start: start, End: end}, s[start:end], at > 0 && glues(s[at:start])})
		at = end
	}
}

// glues reports whether a gap lies within a path or a name, or before a command's option.
func glues(gap string) bool {
	return gap == " -" || gap == " --" || gap != " " && strings.Trim(gap, `-_./\:'’@`) == ""
}

// skip returns the end of the word, or of the gap, that goes on at an offset.
func skip(s string, at int, word bool) int {
	for i, r := range s[at:] {
		if inWord(r) != word {
			return at + i
		}
	}
	return len(s)
}

func inWord(r rune) bool {
	if r < utf8.RuneSelf {
		return 'a' <= r|0x20 && r|0x20 <= 'z' || '0' <= r && r <= '9'
	}
	return unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark)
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
func (l language) fold(spelled string) string { return string(l.appendFolded(nil, spelled)) }

func (l language) appendFolded(folded []byte, spelled string) []byte {
	var last, before rune
	for i, r := range spelled {
		r = unicode.ToLower(r)
		switch {
		case r == 'e' && l == "de" && isUmlautBase(before, last):
		case r < utf8.RuneSelf:
			folded = append(folded, byte(r))
		case r == 'ß':
			folded = append(folded, "ss"...)
		case !unicode.Is(unicode.Mn, r):
			if parts := norm.NFD.PropertiesString(spelled[i:]).Decomposition(); parts != nil {
				r, _ = utf8.DecodeRune(parts)
				r = unicode.ToLower(r)
			}
			folded = utf8.AppendRune(folded, r)
		}
		last, before = r, last
	}
	return folded
}

// isUmlautBase reports whether an e after two letters spells an umlaut: in
// "Gebaeude", but not in "Quelle" or "neuen".
func isUmlautBase(before, last rune) bool {
	return last == 'a' || last == 'o' || last == 'u' && before != 'a' && before != 'e' && before != 'q'
}

// stem keeps a letter more where a German word would turn into a stop word: "Seite" is not "seit".
func (l language) stem(folded string) string {
	stem := text.Stem(folded, string(l))
	if l == "de" && len(stem) < len(folded) && l.isStopWord(stem) && !l.isStopWord(folded) {
		return folded[:len(stem)+1]
	}
	return stem
}

func (l language) isStopWord(spelled string) bool {
	return text.IsStopWord(strings.ReplaceAll(strings.ToLower(spelled), "ß", "ss"), string(l))
}

// pair is the term for two glued words.
func pair(first, second string) string { return first + "·" + second }
