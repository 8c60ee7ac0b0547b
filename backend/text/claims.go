package text

import (
	"regexp"
	"strings"
)

var negations = setOf(`nicht nichts nie niemals niemand nirgends kein keine keinem keinen keiner keines keinerlei keinesfalls weder ohne
	not no never none nothing nobody nowhere neither cannot without`)

// Negations counts the words that turn a German or English statement around.
func Negations(s string) int {
	s = fold(s)
	count := strings.Count(s, "n't") + strings.Count(s, "n’t")
	for word := range strings.FieldsFuncSeq(s, isSeparator) {
		if negations[word] {
			count++
		}
	}
	return count
}

var (
	listNumber = regexp.MustCompile(`(?m)^[ \t>]*\d{1,3}[.)][ \t]`)
	number     = regexp.MustCompile(`\d{1,3}(?:[\x{a0}\x{2009}\x{202f}]\d{3})+\b|\d+(?:[.,]\d+)*`)
	thousands  = regexp.MustCompile(`^([1-9]\d{0,2}(?:[.,\x{a0}\x{2009}\x{202f}]\d{3})+)([.,]\d{1,2})?$`)
)

// Numbers returns the sorted, distinct numbers, without thousands separators and
// with a decimal point. The numbering of a list is none.
func Numbers(s string) []string {
	if !strings.ContainsAny(s, "0123456789") {
		return nil
	}
	numbers := number.FindAllString(listNumber.ReplaceAllString(s, ""), -1)
	for i, n := range numbers {
		if parts := thousands.FindStringSubmatch(n); parts != nil {
			n = strings.Join(Words(parts[1]), "") + parts[2]
		}
		numbers[i] = strings.ReplaceAll(n, ",", ".")
	}
	return sortedSet(numbers)
}

// CodeIn returns the content of inline code, and the trimmed lines of fences.
func CodeIn(markdown string) []string {
	var code []string
	add := func(s string) {
		if s = strings.TrimSpace(s); s != "" {
			code = append(code, s)
		}
	}
	for _, block := range Blocks(markdown) {
		content := block.Of(markdown)
		if block.Kind != FenceBlock {
			for _, span := range inlineCode(content) {
				add(strings.Trim(span.Of(content), "`"))
			}
			continue
		}
		opening, rest, _ := strings.Cut(content, "\n")
		quoteMarks := strings.TrimSpace(strings.TrimSuffix(opening, unquoted(opening)))
		for line := range strings.Lines(rest) {
			if !strings.HasPrefix(unquoted(line), openingFence(unquoted(opening))) {
				add(strings.TrimPrefix(strings.TrimSpace(line), quoteMarks))
			}
		}
	}
	return code
}

// WithoutCode returns running text with a bare pair of backticks in place of each piece of inline code.
func WithoutCode(s string) string {
	var rest strings.Builder
	read := 0
	for _, span := range inlineCode(s) {
		rest.WriteString(s[read:span.Start] + "``")
		read = span.End
	}
	if read == 0 {
		return s
	}
	return rest.String() + s[read:]
}

func inlineCode(s string) []Span {
	var spans []Span
	for i := 0; i < len(s); i++ {
		switch s[i] {
		case '\\':
			i++
		case '`':
			code := Span{i, codeEnd(s, i)}
			if strings.Trim(code.Of(s), "`") != "" {
				spans = append(spans, code)
			}
			i = code.End - 1
		}
	}
	return spans
}
