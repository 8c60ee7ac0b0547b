package plain

import (
	"regexp"
	"slices"
	"strings"

	"leitfaden/backend/extract/prose"
)

// Much plain text carries the light markup of reStructuredText or AsciiDoc.
var (
	inlineMark = regexp.MustCompile("``(.+?)``" +
		"|:(?:ref|doc|term|dfn|abbr):`([^`<]+?)(?: *<[^`]*>)?`|`([^`<]+?)(?: *<[^`]*>)?`__?" +
		"|(?::[\\w:]+:`[~!]?|`)([^`' ](?:[^`']*?[^`' ])??)(?: <[^`]*>)?`" +
		`|\B\*\*(\pL[^*]*[^*\s])\*\*\B|\B\*(\pL(?:[^*]*[^*\s/])?)\*\B`)
	inlineStyles = []prose.Style{prose.Mono, 0, 0, prose.Mono, prose.Bold, prose.Italic}

	directive       = regexp.MustCompile(`^\.\.(?: ([\w:-]+):: *(.*)| _.*|$)`)
	codeDirective   = regexp.MustCompile(`^(code(-block)?|sourcecode|doctest|parsed-literal)$`)
	silentDirective = regexp.MustCompile(`^(|index|toctree|contents|image|figure|highlight|tabularcolumns|(literal)?include|raw|(current)?module|\w+author)$`)
	option          = regexp.MustCompile(`^:[\w-]+:( |$)`)
	attributes      = regexp.MustCompile(`^(\[\[[\w-]+\]\]|\[(source|verse|listing)\b.*\])$`)
)

// styled turns inline marks into styles, and links into their text.
func styled(text prose.Text) (out prose.Text) {
	line, done := text.String(), 0
	if !strings.ContainsAny(line, "`*") {
		return text
	}
	for _, match := range inlineMark.FindAllStringSubmatchIndex(line, -1) {
		for i, style := range inlineStyles {
			if start, end := match[2*i+2], match[2*i+3]; start >= 0 {
				out, done = append(out, prose.Span{Text: line[done:match[0]]}, prose.Span{Text: line[start:end], Style: style}), match[1]
			}
		}
	}
	return append(out, prose.Span{Text: line[done:]})
}

// resolved returns the lines of a text with its listings marked, and without
// the instructions to a formatter.
func resolved(lines []line) (out []line) {
	for i := 0; i < len(lines); i++ {
		l, rest := lines[i], lines[i+1:]
		match := directive.FindStringSubmatch(l.text)
		switch {
		case attributes.MatchString(l.text):
		case isFence(l, out, rest):
			end := slices.IndexFunc(rest, func(other line) bool { return other.raw == l.raw })
			out, i = append(out, listing(rest[:end])...), i+end+1
		case match != nil:
			body := indented(rest, l.indent)
			skip := 0
			for skip < len(body) && option.MatchString(body[skip].text) {
				skip++
			}
			switch name, argument := match[1], match[2]; {
			case codeDirective.MatchString(name):
				out, skip = append(out, listing(body[skip:])...), len(body)
			case silentDirective.MatchString(name):
				out, skip = append(out, line{}), len(body)
			case prose.IsNoteLabel(name) || strings.HasPrefix(name, "version") || name == "deprecated":
				label := strings.Replace(name, "version", "version ", 1)
				out = append(out, line{}, l.saying(strings.ToUpper(label[:1])+label[1:]+": "+argument))
			default:
				out = append(out, line{}, l.saying(argument))
			}
			i += skip
		case strings.HasSuffix(l.text, "::") && len(rest) > 1 && rest[0].text == "" && rest[1].indent > l.indent:
			body := indented(rest, rest[1].indent-1)
			out, i = append(append(out, l.saying(strings.TrimSuffix(strings.TrimPrefix(l.text, "::"), ":"))), listing(body)...), i+len(body)
		default:
			out = append(out, l)
		}
	}
	return out
}

// isFence tells the rule that opens a listing from one that underlines or frames a title.
func isFence(l line, before, rest []line) bool {
	const shortest, mostLines = "----", 200
	if !strings.HasPrefix(l.raw, shortest) || strings.Trim(l.raw, "-") != "" || len(before) == 0 || len(rest) == 0 || rest[0].text == "" {
		return false
	}
	end := slices.IndexFunc(rest[:min(len(rest), mostLines)], func(other line) bool { return other.raw == l.raw })
	above := before[len(before)-1].text
	if above != "" {
		return end > 0 && strings.HasSuffix(above, ":") && l.raw == shortest && len(above) > len(shortest)+1
	}
	introduced := len(before) > 1 && strings.HasSuffix(before[len(before)-2].text, ":")
	return end > 0 && (introduced || l.raw == shortest || command.MatchString(rest[0].text))
}

// indented returns the first lines that are blank or lie deeper than indent.
func indented(lines []line, indent int) []line {
	if end := slices.IndexFunc(lines, func(l line) bool { return l.text != "" && l.indent <= indent }); end >= 0 {
		return lines[:end]
	}
	return lines
}

// listing sets lines apart as code.
func listing(lines []line) []line {
	for len(lines) > 0 && lines[0].text == "" {
		lines = lines[1:]
	}
	for len(lines) > 0 && lines[len(lines)-1].text == "" {
		lines = lines[:len(lines)-1]
	}
	for i := range lines {
		lines[i].code = true
	}
	return slices.Concat([]line{{}}, lines, []line{{}})
}
