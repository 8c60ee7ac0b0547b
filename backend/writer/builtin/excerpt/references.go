package excerpt

import (
	"regexp"
	"strings"

	"leitfaden/backend/text"
)

// Turns of phrase that count on text which may not be picked.
var backReferences = []phrases{
	phrasesOf(`
		a|the|one third|fourth|fifth|final
		der|die|das|ein|eine dritte|dritter|vierte
		fall|variante|schritt eins|zwei|drei
		im ersten|zweiten schritt|fall
		on one side
		erstens|zweitens|drittens|firstly|secondly|thirdly`),
	phrasesOf(`
		as before|above
		the previous|preceding|earlier
		^ again|next|recall|remember
		to sum|summarize|summarise|recap
		hold on
		in this|that|our example|study|experiment
		the resulting
		wie zuvor|gehabt|vorher
		vorherigen|vorigen|vorangegangenen beispiel|aufruf|schritt|befehl
		in diesem|unserem beispiel
		^ ein ähnliches
		^ beispiele sind`),
	phrasesOf(`
		we will|ll
		wir beschreiben|zeigen|erklären
		hier dargestellten|verwendeten
		gerade lesen`),
}

// BackReferences counts the signs that a text counts on more than it holds.
func BackReferences(markdown string) (count int) {
	prose, _, shows := strings.Cut(markdown, "```")
	words := text.Words(text.WithoutCode(prose))
	for _, list := range backReferences {
		if list.in(words) {
			count++
		}
	}
	if announcing.in(words) && !shows && !strings.Contains(prose, ":") || strings.Contains(prose, " []") || strings.Contains(prose, ". . ") {
		count++
	}
	return count
}

var runningCase = regexp.MustCompile(`\b\p{Lu}\. ?\p{Lu}\.|\b[Ii]n this case`)

// GoesOnWithCase reports whether a text speaks of a case, or of somebody by initials, as if they were known.
func GoesOnWithCase(markdown string) bool { return runningCase.MatchString(markdown) }
