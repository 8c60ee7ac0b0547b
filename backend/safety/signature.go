package safety

import (
	"regexp"
	"strings"

	"leitfaden/backend/text"
)

const maxSignature = 200

var (
	address = regexp.MustCompile(`\b[a-z]+://\S+`)
	word    = regexp.MustCompile(`[\pL\d_]+(?:[-:.,+][\pL\d_]+)*`)
	// A run of hex letters is an id that happens to have no digit.
	particular = regexp.MustCompile(`\d|^[a-f]{8,}$`)
)

// Signature is an error's first line without its ids, numbers, times and
// addresses, so that one cause has one signature wherever it strikes.
func Signature(message string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(message), "\n")
	line = word.ReplaceAllStringFunc(address.ReplaceAllString(line, "#"), func(found string) string {
		if particular.MatchString(found) {
			return "#"
		}
		return found
	})
	return text.Shorten(text.OneLine(line), maxSignature)
}
