package excerpt

import (
	"strings"

	"leitfaden/backend/text"
)

var (
	exampleAhead = phrasesOf(`
		following|next example|examples|program|code|listing|script|snippet
		folgende|folgenden|folgendes|folgendem|nächste|nächsten|nachfolgende|nachfolgenden beispiel|beispiele|programm|skript|listing`)
	exampleBehind = phrasesOf(`
		this|these|our|previous example|examples|program|code|run|snippet
		run|running the code|program
		diesem|dieses|unserem|unser beispiel|skript`)
)

// Examples reports whether a text speaks of an example that comes after it, or before it, without showing one.
func Examples(markdown string) (ahead, behind bool) {
	prose, rest, shows := strings.Cut(markdown, "```")
	words := text.Words(text.WithoutCode(prose))
	showsOutput := strings.Contains(prose, "output") || strings.HasPrefix(rest, "console")
	return !shows && exampleAhead.in(words) && !strings.Contains(prose, ":"), (!shows || showsOutput) && exampleBehind.in(words)
}
