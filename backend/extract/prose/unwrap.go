package prose

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var addressEnd = regexp.MustCompile(`^[a-z][\w-]*(/|\.\w\w)`)

// Vocabulary counts a document's words. It tells a hyphen that belongs to a
// word from one that only breaks it at the end of a line.
type Vocabulary map[string]int

// Learn counts the words of a line.
func (v Vocabulary) Learn(line string) {
	for word := range strings.FieldsFuncSeq(strings.ToLower(line), outsideWord) {
		v[word]++
	}
}

func outsideWord(r rune) bool { return r != '-' && !IsWordRune(r) }

// Join appends the next line of a paragraph to text.
func (v Vocabulary) Join(text, next Text) Text {
	if len(text) == 0 {
		return slices.Clone(next)
	}
	last := &text[len(text)-1]
	line, following := strings.TrimRight(last.Text, " "), strings.TrimLeft(next.String(), PageMark)
	stem, hyphenated := strings.CutSuffix(line, "-")
	word := line[strings.LastIndexByte(line, ' ')+1:]
	switch {
	case Last(line) == '\u00ad':
	case hyphenated && (IsWordRune(Last(stem)) || stem == "" && len(text) > 1):
		head, tail := stem[len(strings.TrimRightFunc(stem, func(r rune) bool { return !outsideWord(r) })):], following
		if end := strings.IndexFunc(following, outsideWord); end >= 0 {
			tail = following[:end]
		}
		if slices.Contains([]string{"und", "oder", "bzw", "sowie", "and", "or"}, tail) && v[strings.ToLower(head+tail)] == 0 {
			text = append(text, Span{Text: " "})
		} else if v.broken(head, tail, last.Style&Mono != 0 || strings.Contains(word, "://")) {
			last.Text = stem
		}
	case strings.Contains(word, "://") && strings.HasSuffix(word, "/-"):
		last.Text = stem
	case strings.Contains(word, "://") && Last(word) == '.' && addressEnd.MatchString(following):
	case strings.HasPrefix(following, "//") && Last(word) == ':':
	case len(word) > 1 && (Last(word) == '/' || Last(word) == '—' && unicode.IsLetter(First(word))):
	default:
		text = append(text, Span{" ", last.Style})
	}
	return append(text, next...)
}

func (v Vocabulary) broken(head, tail string, literal bool) bool {
	whole, compound := v[strings.ToLower(head+tail)], v[strings.ToLower(head+"-"+tail)]
	switch {
	case head == "" || tail == "":
		return false
	case whole != compound:
		return whole > compound
	case literal || !unicode.IsLower(First(tail)) || !unicode.IsLower(Last(head)):
		return false
	}
	return true
}
