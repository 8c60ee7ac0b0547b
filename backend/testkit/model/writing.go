package model

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"leitfaden/backend/text"
)

const wordsASection = 270

var (
	noteStart    = regexp.MustCompile(`(?m)^\[\^\d+\]`)
	markerRun    = regexp.MustCompile(`(?:\s*\[(?:\^\d+|ok)\])+`)
	digits       = regexp.MustCompile(`\d+`)
	conflictNote = regexp.MustCompile(` ?\(Source: (.*)\. Conflicts with (?:\[\^\d+\])+\.\)$`)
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

// claim is what a text says for one fact: sentences, list items and code blocks.
type claim []string

// claims states each fact. Where the prompt has none, or one that its quote does
// not back, it takes the quote itself, as far as a section has room.
func (p Prompt) claims() []claim {
	var claims []claim
	for _, n := range notes(p.Input("FACTS")) {
		said := claim{n.fact}
		if n.fact == "" || !p.backs(n.quote, n.fact) {
			said = partsOf(n.quote)
		}
		if n.source != "" && len(said) > 0 {
			said[0] = p.inLanguage("Laut ", "According to ") + n.source + ": " + leadingMark.ReplaceAllString(said[0], "")
		}
		claims = append(claims, said)
	}
	words := func(c claim) (count int) {
		for _, part := range c {
			if !strings.HasPrefix(part, "```") {
				count += len(text.Words(part))
			}
		}
		return count
	}
	for words(slices.Concat(claims...)) > wordsASection {
		longest := ranked(len(claims), func(i int) float64 { return float64(min(1, len(claims[i])-1) * words(claims[i])) })[0]
		if len(claims[longest]) <= 1 {
			break
		}
		claims[longest] = claims[longest][:len(claims[longest])-1]
	}
	return claims
}

func partsOf(quote string) (parts claim) {
	for _, unit := range text.Units(quote) {
		switch said := unit.Of(quote); unit.Kind {
		case text.Row:
			parts = append(parts, "- "+asSentence(said))
		case text.Heading:
			parts = append(parts, text.HeadingText(said))
		default:
			parts = append(parts, said)
		}
	}
	return parts
}

func asSentence(line string) string {
	if strings.HasPrefix(line, "|") {
		return strings.ReplaceAll(strings.Trim(line, "| "), " | ", ": ")
	}
	return leadingMark.ReplaceAllString(line, "")
}

// written makes a paragraph of each claim, and of each part that is no sentence.
func written(claims []claim) string {
	paragraphs := make([]string, len(claims))
	for i, said := range claims {
		for j, part := range said {
			switch {
			case j == 0:
			case strings.HasSuffix(said[j-1], ".") && text.Units(part)[0].Kind == text.Sentence:
				paragraphs[i] += " "
			default:
				paragraphs[i] += "\n\n"
			}
			paragraphs[i] += part
		}
		if strings.HasSuffix(paragraphs[i], "```") {
			paragraphs[i] += "\n"
		}
		paragraphs[i] += fmt.Sprintf("[^%d]", i+1)
	}
	return Block("TEXT", strings.Join(paragraphs, "\n\n"))
}

func write(p Prompt) string { return written(p.claims()) }

// fix writes the text anew from its facts, with a reminder for each that repeats another.
func fix(p Prompt) string {
	claims := p.claims()
	if len(claims) == 0 {
		return p.shortened()
	}
	for i, said := range claims {
		whole := strings.Join(said, " ")
		earlier := regexp.MustCompile(fmt.Sprintf(`(?m)^(.*)\[\^%d\]`, i+1)).FindStringSubmatch(p.Input("DRAFT"))
		if earlier != nil && isReminder(earlier[1]) {
			claims[i] = claim{earlier[1]}
		}
		if reminder := p.reminderFor(whole); reminder != "" {
			claims[i] = claim{reminder}
		}
		if strings.Contains(p.rules, "takeaways and stays") {
			claims[i] = claim{"- " + asSentence(strings.Join(said[:min(1, len(said))], ""))}
		}
	}
	return written(claims)
}

// shortened is the repair of a text that comes without its facts.
func (p Prompt) shortened() string {
	var fixed strings.Builder
	draft, read := p.Input("DRAFT"), 0
	for _, run := range markerRun.FindAllStringIndex(draft, -1) {
		if reminder := p.reminderFor(draft[read:run[0]]); reminder != "" {
			fixed.WriteString("\n\n" + reminder + strings.TrimSpace(draft[run[0]:run[1]]))
		} else {
			fixed.WriteString(draft[read:run[1]])
		}
		read = run[1]
	}
	return Block("TEXT", strings.TrimSpace(fixed.String()))
}

// reminderFor returns "" unless a finding says that the claim repeats another.
func (p Prompt) reminderFor(said string) (reminder string) {
	for _, found := range repetition.FindAllStringSubmatch(p.Input("FINDINGS"), -1) {
		if share(p.stems(found[2]), p.stems(said)) >= 0.95 {
			reminder = p.reminder(said, found[1])
		}
	}
	return reminder
}

func (p Prompt) reminder(of, link string) string {
	term := p.titleOf([]string{of}, nil, 2)
	if link != "" {
		term = "[" + term + "](" + link + ")"
	}
	return p.inLanguage("Siehe oben: ", "See above: ") + term + "."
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
