package model

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"leitfaden/backend/text"
)

const sentencesAParagraph = 3

var (
	noteStart    = regexp.MustCompile(`(?m)^\[\^\d+\]`)
	markerRun    = regexp.MustCompile(`(?:\s*\[(?:\^\d+|ok)\])+`)
	digits       = regexp.MustCompile(`\d+`)
	conflictNote = regexp.MustCompile(` ?\(Source: (.*)\. Conflicts with \[\^\d+\]\.\)$`)
	repetition   = regexp.MustCompile(`(?m)^- repetition (?:of section (#\d+)|within[^:]*): (.*)$`)
)

// note is a fact with its quote.
type note struct{ number, fact, source, quote string }

func notes(list string) (all []note) {
	numbers := noteStart.FindAllString(list, -1)
	for i, part := range noteStart.Split(list, -1)[1:] {
		fact, rest, _ := strings.Cut(part, "\n")
		n := note{number: digits.FindString(numbers[i]), fact: strings.TrimSpace(conflictNote.ReplaceAllString(fact, ""))}
		if found := conflictNote.FindStringSubmatch(fact); found != nil {
			n.source = found[1]
		}
		for row := range strings.Lines(rest) {
			if quote, found := strings.CutPrefix(row, "> "); found {
				n.quote += quote
			}
		}
		all = append(all, n)
	}
	return all
}

// claim states a fact. Where the prompt has none, or one that its quote does not
// back, it is the quote itself.
func (p Prompt) claim(n note, number int) string {
	said, marker := n.fact, fmt.Sprintf("[^%d]", number)
	if said == "" || !p.backs(n.quote, said) {
		said = asProse(n.quote)
	}
	if n.source != "" {
		said = p.inLanguage("Laut ", "According to ") + n.source + ": " + said
	}
	if strings.HasSuffix(said, "```") {
		return said + "\n" + marker + "\n\n"
	}
	return said + marker + " "
}

// asProse turns a quote into running text, in which code blocks stand apart.
func asProse(quote string) string {
	var prose strings.Builder
	for _, unit := range text.Units(quote) {
		switch said := unit.Of(quote); {
		case unit.Kind != text.Code:
			prose.WriteString(asSentence(text.HeadingText(said)) + " ")
		case strings.HasSuffix(said, "\n```"):
			prose.WriteString("\n\n" + said + "\n\n")
		}
	}
	return strings.TrimSpace(strings.ReplaceAll(prose.String(), " \n", "\n"))
}

func asSentence(line string) string {
	if cells := strings.Split(strings.Trim(line, "| "), " | "); strings.HasPrefix(line, "|") {
		return cells[0] + ": " + cells[len(cells)-1]
	}
	return leadingMark.ReplaceAllString(line, "")
}

func paragraphs(claims []string) string {
	var written []string
	for paragraph := range slices.Chunk(claims, sentencesAParagraph) {
		written = append(written, strings.TrimSpace(strings.Join(paragraph, "")))
	}
	return Block("TEXT", strings.Join(written, "\n\n"))
}

func write(p Prompt) string {
	var claims []string
	for i, n := range notes(p.Input("FACTS")) {
		claims = append(claims, p.claim(n, i+1))
	}
	return paragraphs(claims)
}

// fix writes the text anew from its facts, with a reminder for each that repeats another.
func fix(p Prompt) string {
	var claims []string
	for i, n := range notes(p.Input("FACTS")) {
		marker, claim := fmt.Sprintf("[^%d]", i+1), p.claim(n, i+1)
		if earlier := regexp.MustCompile(`(?:Siehe|See) [^^\n]*?\.` + regexp.QuoteMeta(marker)).FindString(p.Input("DRAFT")); isReminder(earlier) {
			claim = earlier + " "
		}
		for _, found := range repetition.FindAllStringSubmatch(p.Input("FINDINGS"), -1) {
			if share(p.stems(found[2]), p.stems(claim)) < 0.95 {
				continue
			}
			term := p.titleOf([]string{claim}, nil, 2)
			if found[1] != "" {
				term = "[" + term + "](" + found[1] + ")"
			}
			claim = p.inLanguage("Siehe oben: ", "See above: ") + term + "." + marker + " "
		}
		if strings.Contains(p.rules, "takeaways and stays") {
			claim = "- " + strings.TrimSpace(claim) + "\n"
		}
		claims = append(claims, claim)
	}
	return paragraphs(claims)
}

func isReminder(claim string) bool {
	return strings.HasPrefix(claim, "Siehe oben: ") || strings.HasPrefix(claim, "See above: ")
}

func introduce(p Prompt) string {
	facts := notes(p.Input("FACTS"))
	shortest := ranked(len(facts), func(i int) float64 { return -float64(len(facts[i].fact)) })
	var takeaways []string
	for _, i := range shortest[:min(3, len(shortest))] {
		takeaways = append(takeaways, fmt.Sprintf("- %s[^%d]", facts[i].fact, i+1))
	}
	intro := fmt.Sprintf(p.inLanguage("Hier geht es um: %s. Dazu gehören: %s.", "The subject here is: %s. It includes: %s."),
		p.field("Chapter"), p.field("Its sections"))
	return blocks(Block("INTRO", intro), Block("TAKEAWAYS", takeaways...))
}

func diagnose(Prompt) string {
	return Block("CAUSE", "The text strays from its quotes. State each fact in the words of its own quote.")
}

// backs reports whether a quote holds a claim's words and numbers, and the
// quote's closest sentence has as many negations.
func (p Prompt) backs(quote, claim string) bool {
	stems, units := p.stems(claim), text.Units(quote)
	if strings.Contains(strings.Join(text.Words(asProse(quote)), " "), strings.Join(text.Words(claim), " ")) {
		return true
	}
	if share(stems, p.stems(quote)) < 0.8 || !keepsNumbers(claim, quote) {
		return false
	}
	closest := ranked(len(units), func(i int) float64 { return share(stems, p.stems(units[i].Of(quote))) })
	return units[closest[0]].Kind != text.Sentence || text.Negations(claim) == text.Negations(units[closest[0]].Of(quote))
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
