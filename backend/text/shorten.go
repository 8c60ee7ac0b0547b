package text

import (
	"strings"
	"unicode/utf8"
)

// OneLine turns each run of white space into one space, and trims the ends.
func OneLine(s string) string { return strings.Join(strings.Fields(s), " ") }

// Shorten returns s in at most so many characters, the last of which marks a cut.
func Shorten(s string, most int) string {
	if utf8.RuneCountInString(s) <= most {
		return s
	}
	if most < 1 {
		return ""
	}
	return string([]rune(s)[:most-1]) + "…"
}

// Prefix returns the whole characters within the first maxBytes of s.
func Prefix(s string, maxBytes int) string {
	if len(s) <= maxBytes {
		return s
	}
	for maxBytes > 0 && !utf8.RuneStart(s[maxBytes]) {
		maxBytes--
	}
	return s[:maxBytes]
}
