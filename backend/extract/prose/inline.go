package prose

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var (
	entity     = regexp.MustCompile(`^&#?\w+;`)
	blockStart = regexp.MustCompile(`^(#{1,6}( |$)|>|[-+*]( |$)|[-_* ]{3,}$|\[[^\]]*\]:|\[[ xX]\])`)
	listNumber = regexp.MustCompile(`^\d{1,9}[.)]( |$)`)
	ligatures  = strings.NewReplacer("ﬀ", "ff", "ﬁ", "fi", "ﬂ", "fl", "ﬃ", "ffi", "ﬄ", "ffl", "ﬅ", "st", "ﬆ", "st")
)

// Clean returns s in NFC, without ligatures and invisible characters.
func Clean(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r >= 0x300 || invisible(r) }) {
		return s
	}
	var last rune
	return norm.NFC.String(ligatures.Replace(strings.Map(func(r rune) rune {
		// Joiners are part of the spelling of emoji and of Arabic and Indic scripts.
		joiner := (r == '\u200c' || r == '\u200d') && last >= 0x600 && !invisible(last) && !unicode.IsPunct(last)
		if last = r; invisible(r) && !joiner {
			return -1
		}
		return r
	}, s)))
}

func invisible(r rune) bool {
	if r < 0xAD {
		return unicode.IsControl(r) && r != '\n' && r != '\t'
	}
	return r == 0xAD || r > 0x600 && (r == 0xFFFC || r >= 0xFFFE && r <= 0xFFFF || unicode.In(r, unicode.Cf, unicode.Co))
}

// tidy collapses white space and merges neighbours of one style. A space keeps
// only the styles that the words on both its sides share.
func tidy(text Text) Text {
	var out Text
	var run strings.Builder
	var style Style
	spaced, spaceStyle := false, Mono
	put := func(s string, next Style) {
		if next&style&Mono != 0 {
			style &= next
		} else if next != style {
			if run.Len() > 0 {
				out = append(out, Span{run.String(), style})
				run.Reset()
			}
			style = next
		}
		run.WriteString(s)
	}
	for _, span := range text {
		for rest := Clean(span.Text); rest != ""; {
			if trimmed := strings.TrimLeftFunc(rest, unicode.IsSpace); len(trimmed) < len(rest) {
				spaced, spaceStyle, rest = true, spaceStyle&span.Style, trimmed
				continue
			}
			end := strings.IndexFunc(rest, unicode.IsSpace)
			if end < 0 {
				end = len(rest)
			}
			if spaced && run.Len() > 0 {
				put(" ", style&span.Style&(Bold|Italic|spaceStyle))
			}
			put(rest[:end], span.Style)
			spaced, spaceStyle, rest = false, Mono, rest[end:]
		}
	}
	if run.Len() > 0 {
		out = append(out, Span{run.String(), style})
	}
	return out
}

// inline writes text as one line of Markdown.
func inline(text Text) string {
	// Nested emphasis is hard to read, for people and for parsers.
	text = slices.Clone(text)
	for i := range text {
		if text[i].Style&Bold != 0 {
			text[i].Style &^= Italic
		}
	}
	text = tidy(text)
	line, start := text.String(), 0
	tildes := strings.Count(line, "~") > 1
	for i, span := range text {
		if span.Style&Mono != 0 {
			text[i].Text = codeSpan(span.Text)
		} else {
			text[i].Text = escape(span.Text, line[:start], line[start:], tildes)
		}
		start += len(span.Text)
	}
	return emphasise(emphasise(text, Italic, "*"), Bold, "**").String()
}

// emphasise wraps each run of the style in marker, unless Markdown would not
// read the marker there as emphasis.
func emphasise(text Text, style Style, marker string) Text {
	var out Text
	for i := 0; i < len(text); {
		end := i + 1
		if text[i].Style&style == 0 {
			out, i = append(out, text[i]), end
			continue
		}
		for end < len(text) && text[end].Style&^Mono == text[i].Style&^Mono {
			end++
		}
		run, before, after := text[i:end].String(), ' ', ' '
		if len(out) > 0 {
			before = Last(out[len(out)-1].Text)
		}
		if end < len(text) {
			after = First(text[end].Text)
		}
		if strings.ContainsFunc(run, IsWordRune) && flanks(before, First(run)) && flanks(after, Last(run)) {
			run = marker + run + marker
		}
		out, i = append(out, Span{run, text[i].Style &^ style}), end
	}
	return out
}

func flanks(outside, inside rune) bool {
	return outside != '*' && inside != ' ' &&
		(IsWordRune(inside) || outside == ' ' || unicode.IsPunct(outside) || unicode.IsSymbol(outside))
}

func codeSpan(code string) string {
	ticks := fence(code, 1)
	if len(ticks) > 1 {
		code = " " + code + " "
	}
	return ticks + code + ticks
}

// fence returns a run of backticks that code does not contain.
func fence(code string, least int) string {
	run := 0
	for i := range len(code) {
		if run++; code[i] != '`' {
			run = 0
		}
		least = max(least, run+1)
	}
	return strings.Repeat("`", least)
}

// escape puts a backslash only before what Markdown could read as markup.
// In its line, s follows lead and opens rest.
func escape(s, lead, rest string, tildes bool) string {
	if !strings.ContainsAny(s, "\\`*_<&~(") {
		return s
	}
	var b strings.Builder
	for i, r := range s {
		before, after := Last(s[:i]), First(s[i+1:])
		apart := before == ' ' && after == ' '
		var special bool
		switch r {
		case '`':
			special = true
		case '\\':
			special = after != ' ' && !IsWordRune(after)
		case '*':
			special = !apart
		case '~':
			special = tildes && !apart
		case '_':
			special = !apart && (!IsWordRune(before) || !IsWordRune(after))
		case '<':
			special = after != ' ' && after != '=' && after != '<' && (!unicode.IsDigit(after) || strings.Contains(s, "@"))
		case '&':
			special = entity.MatchString(rest[i:min(len(rest), i+40)])
		case '(':
			special = before == ']' || i == 0 && Last(lead) == ']'
		}
		if special {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return b.String()
}

// escapeStart keeps a line from being read as the start of another block.
func escapeStart(line string) string {
	rest := strings.TrimLeft(line, PageMark+" ")
	marks := strings.ReplaceAll(line[:len(line)-len(rest)], " ", "")
	switch {
	case unicode.IsLetter(First(rest)):
	case blockStart.MatchString(rest):
		rest = `\` + rest
	case listNumber.MatchString(rest):
		digits := strings.IndexAny(rest, ".)")
		rest = rest[:digits] + `\` + rest[digits:]
	}
	return marks + rest
}
