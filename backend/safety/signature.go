package safety

import (
	"regexp"
	"strings"
)

const maxSignature = 200

var (
	address = regexp.MustCompile(`\b[a-z]+://\S+`)
	// A run of hex letters is an id that happens to have no digit.
	particular = regexp.MustCompile(`[\pL_]*\d[\pL\d_]*(?:[-:.,+][\pL_]*\d[\pL\d_]*)*|\b[a-f]{8,}\b`)
)

// Signature is an error's first line without its ids, numbers, times and
// addresses, so that one cause has one signature wherever it strikes.
func Signature(message string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(message), "\n")
	line = particular.ReplaceAllString(address.ReplaceAllString(line, "#"), "#")
	signature := []rune(strings.Join(strings.Fields(line), " "))
	return string(signature[:min(len(signature), maxSignature)])
}
