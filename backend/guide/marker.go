package guide

import (
	"regexp"
	"strings"

	"leitfaden/backend/text"
)

// Marker follows a claim in a draft, and names a fact that backs it. After a
// code block or table it stands on a line of its own.
func Marker(fact string) string { return "⟦" + fact + "⟧" }

var (
	marker    = regexp.MustCompile(`⟦([0-9a-f]{16})⟧`)
	markerRun = regexp.MustCompile(`(?:\s*⟦[0-9a-f]{16}⟧)+`)
	// What stands between one claim and the words of the next.
	claimLead = regexp.MustCompile(`^(?:\s|[.,;:!?]+(?:\s|$)|[-*>] |\d{1,3}\. |\|[ \t]*\n)*`)
)

// Claim is the text between two runs of markers, with the facts of the second.
type Claim struct {
	text.Span
	Facts []string
}

// Unmark returns a draft without its markers, and the claims within that text.
func Unmark(draft string) (markdown string, claims []Claim) {
	var plain strings.Builder
	read := 0
	for _, run := range markerRun.FindAllStringIndex(draft, -1) {
		before := draft[read:run[0]]
		start := plain.Len() + len(claimLead.FindString(before))
		plain.WriteString(before)
		claim := Claim{Start: start, End: plain.Len()}
		for _, match := range marker.FindAllStringSubmatch(draft[run[0]:run[1]], -1) {
			claim.Facts = append(claim.Facts, match[1])
		}
		if claim.Len() > 0 {
			claims = append(claims, claim)
		} else if len(claims) > 0 {
			last := &claims[len(claims)-1]
			last.Facts = append(last.Facts, claim.Facts...)
		}
		read = run[1]
	}
	plain.WriteString(strings.TrimRight(draft[read:], " \t\n"))
	return plain.String(), claims
}

// MarkedFacts returns the facts that a draft's claims name, in order.
func MarkedFacts(draft string) (facts []string) {
	_, claims := Unmark(draft)
	for _, claim := range claims {
		facts = append(facts, claim.Facts...)
	}
	return facts
}
