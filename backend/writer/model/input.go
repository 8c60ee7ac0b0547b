package model

import (
	"fmt"
	"regexp"
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/text"
)

// longestQuote bounds what one quote may cost; only code blocks get this long.
const longestQuote = 2_000

var (
	// A reader needs neither a link's target nor a source's footnotes, which look like markers.
	linkOrCode = regexp.MustCompile("`[^`\n]*`|!?\\[([^\\[\\]\n]*)\\]\\([^()\\s]*\\)|\\[\\^\\w+\\]")
	padding    = regexp.MustCompile(`(\S) {3,}|([-=.─]{4})[-=.─]{4,}`)
)

// lean drops from source text what costs tokens and says nothing. Code stays as it is.
func lean(markdown string) string {
	return outsideFences(markdown, func(prose string) string {
		// The patterns are slow, and most text has no use for them.
		if strings.Contains(prose, "[") {
			prose = linkOrCode.ReplaceAllStringFunc(prose, withoutTarget)
		}
		if strings.Contains(prose, "   ") || hasRule(prose) {
			prose = padding.ReplaceAllString(prose, "$1$2 ")
		}
		return prose
	})
}

func withoutTarget(found string) string {
	if found[0] == '`' {
		return found
	}
	return linkOrCode.FindStringSubmatch(found)[1]
}

// hasRule reports whether a text has a line of dashes or dots that padding shortens.
func hasRule(prose string) bool {
	for rule := range strings.FieldsFuncSeq(prose, func(r rune) bool { return r != '-' && r != '=' && r != '.' && r != '─' }) {
		if len(rule) >= 8 {
			return true
		}
	}
	return false
}

// clip shortens a text to about so many bytes, at white space.
func clip(s string, most int) string {
	if len(s) <= most {
		return s
	}
	if at := strings.LastIndexAny(s[:most], " \n"); at > 0 {
		return s[:at] + " …"
	}
	return text.Prefix(s, most) + " …"
}

// quoted sets source text apart, line by line. Blank lines count only in code.
func quoted(source string) string {
	source = outsideFences(lean(strings.TrimSpace(source)), func(prose string) string { return strings.ReplaceAll(prose, "\n\n", "\n") })
	return "> " + strings.ReplaceAll(clip(source, longestQuote), "\n", "\n> ")
}

// numbered lists items from 1, one to a line.
func numbered[I any](items []I, show func(I) string) string {
	return joined(items, "\n", func(n int, item I) string { return fmt.Sprintf("%d: %s", n, text.OneLine(show(item))) })
}

// headed lists items from 1, each below a heading such as "## Point 3".
func headed[I any](name string, items []I, show func(I) string) string {
	return joined(items, "\n", func(n int, item I) string { return fmt.Sprintf("## %s %d: %s", name, n, show(item)) })
}

func joined[I any](items []I, between string, show func(n int, item I) string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = show(i+1, item)
	}
	return strings.Join(parts, between)
}

func mapped[I, O any](items []I, convert func(I) O) []O {
	converted := make([]O, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func itself(s string) string { return s }

func factText(fact guide.Fact) string { return fact.Text }

func factID(fact guide.Fact) string { return fact.ID }
