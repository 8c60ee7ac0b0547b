package model

import (
	"fmt"
	"slices"
	"strings"

	"leitfaden/backend/text"
)

// backs reports whether a quote holds a claim's words and numbers, and the
// quote's closest sentence has as many negations.
func (p Prompt) backs(quote, claim string) bool {
	stems, units := p.stems(claim), text.Units(quote)
	if strings.Contains(wording(quote), wording(claim)) {
		return true
	}
	if share(stems, p.stems(quote)) < 0.8 || !keepsNumbers(claim, quote) {
		return false
	}
	closest := ranked(len(units), func(i int) float64 { return share(stems, p.stems(units[i].Of(quote))) })
	return units[closest[0]].Kind != text.Sentence || text.Negations(claim) == text.Negations(units[closest[0]].Of(quote))
}

func wording(markdown string) string {
	parts := partsOf(markdown)
	for i, part := range parts {
		parts[i] = asSentence(part)
	}
	return strings.Join(text.Words(strings.Join(parts, " ")), " ")
}

// unbacked returns the claims of a shown text that their quotes do not back.
func (p Prompt) unbacked(shown string) (claims []string) {
	draft, list, _ := strings.Cut(shown, "\n### Quotes\n")
	quotes, read := notes(list), 0
	for _, run := range markerRun.FindAllStringIndex(draft, -1) {
		claim, quote := leadingMark.ReplaceAllString(strings.TrimSpace(draft[read:run[0]]), ""), ""
		for _, number := range digits.FindAllString(draft[run[0]:run[1]], -1) {
			if n := slices.IndexFunc(quotes, func(q note) bool { return q.number == number }); n >= 0 {
				quote += quotes[n].quote + "\n\n"
				if _, said, attributed := strings.Cut(claim, quotes[n].source+": "); attributed && quotes[n].source != "" {
					claim = said
				}
			}
		}
		if prose, _, _ := strings.Cut(claim, "\n```"); !strings.HasSuffix(draft[:run[1]], "[ok]") && !isReminder(claim) && !p.backs(quote, prose) {
			claims = append(claims, strings.Join(strings.Fields(prose), " "))
		}
		read = run[1]
	}
	return claims
}

func review(p Prompt) string {
	var lines []string
	for i, shown := range items(p.Input("TEXTS")) {
		faults := p.unbacked(shown.body)
		if len(faults) == 0 {
			lines = append(lines, fmt.Sprintf("%d: ok", i+1))
		}
		for _, claim := range faults {
			lines = append(lines, fmt.Sprintf("%d: untrue, %q, its quote says something else", i+1, claim))
		}
	}
	return Block("VERDICTS", lines...)
}

func breakTie(p Prompt) string {
	_, shown, _ := strings.Cut(p.Input("TEXTS"), "\n")
	return Block("VERDICTS", "1: "+yesIf(len(p.unbacked(shown)) > 0))
}
