package excerpt

import (
	"regexp"
	"slices"
	"strings"

	"leitfaden/backend/text"
)

var (
	addressing = strings.Fields(`i me my we us our you your ich wir uns unser unsere unserem unseren leider glücklicherweise derzeit currently`)
	narrating  = strings.Fields(`imagine he she his her him participants subjects was were had said told`)
	// English capitalises little but names. One with a year cites a finding.
	name = regexp.MustCompile(`[a-z,] [A-Z][a-z]+(?: [A-Z][a-z]+)*(?: [a-z]|[,.])`)
)

var (
	method = phrasesOf(`participants|subjects|experiment|tested|asked|imagine|probanden|versuchspersonen`)
	result = phrasesOf(`found|showed|show|shows|demonstrated|revealed|concluded|suggests|result|results|better|worse|zeigte|zeigten|ergab|ergebnis`)
)

// SetsUp reports whether a text describes an experiment and stops before its result.
func SetsUp(markdown string) bool {
	words := text.Words(markdown)
	return method.in(words) && !result.in(words)
}

// Chatter counts the signs that a text tells a story or talks to its reader, rather than explains.
func Chatter(markdown, lang string) int {
	prose := text.WithoutCode(markdown)
	count := 3 * (strings.Count(prose, "? ") + strings.Count(prose, "! "))
	words, narrates := text.Words(prose), false
	if side := label.FindString(markdown); side != "" && Frames(side) {
		count += 3 // a tip or a note
	}
	for _, word := range words {
		switch {
		case slices.Contains(addressing, word):
			count++
		case lang == "en" && slices.Contains(narrating, word):
			count, narrates = count+2, true
		}
	}
	if narrates {
		count += 2 * len(name.FindAllStringIndex(prose, -1))
	}
	return count
}
