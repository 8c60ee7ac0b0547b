package cover

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"leitfaden/backend/writer/builtin/excerpt"
	"leitfaden/backend/writer/builtin/study"
)

// subjectsOf returns a concept for each phrase that is a heading, in bold or code.
// To mention it is not enough: its holders stress it, open a sentence with it, or
// come first under it.
func (s *selection) subjectsOf() []concept {
	const agreedWeight, ownWeight, codeWeight, ownSupport = 12_000, 600, 68, 0.5
	phrases, ids := s.corpus.Phrases(), map[string]int{}
	subjects := make([]concept, len(phrases))
	for id, phrase := range phrases {
		ids[phrase.Key] = id
	}
	for i := range s.pool {
		for _, key := range s.pool[i].subjectKeys() {
			if id, known := ids[key]; known {
				subjects[id].meet(i)
			}
		}
	}
	for id, phrase := range phrases {
		support := float64(phrase.Publishers() - 1)
		if phrase.Code {
			subjects[id].weight = codeWeight * support * phrase.Rarity
			continue
		}
		weight := float64(agreedWeight)
		if s.sole || slices.ContainsFunc(phrase.Parts, func(part *study.Part) bool { return part.Document.Primary }) {
			weight, support = ownWeight, support+ownSupport // where all count, each counts less
		}
		subjects[id].weight = weight * math.Sqrt(support+s.support(&subjects[id])) * phrase.Rarity
	}
	return subjects
}

func (c *candidate) subjectKeys() (keys []string) {
	const longestPhrase = 3
	for _, sentence := range c.sentences {
		for length := 1; length <= min(longestPhrase, len(sentence)); length++ {
			keys = append(keys, strings.Join(distinct(sentence[:length]), " "))
		}
	}
	for _, stress := range c.part.StressedIn(c.Evidence.Span) {
		keys = append(keys, stress.Key)
	}
	if c.atTop {
		keys = append(keys, c.part.Key)
	}
	return keys
}

var definition = regexp.MustCompile(`^([^,.(]{2,50}?)(?: \([^)]*\))?\** (?:(?:is|are) (?:an?|the) |refers? to |(?:ist|sind) (?:eine?|der|die|das) |bezeichnet )`)

// readOpening notes what a candidate defines, and whether its first words say what it is about.
func (c *candidate) readOpening(corpus *study.Study) {
	if match := definition.FindStringSubmatch(c.text); match != nil {
		c.defines = corpus.Key(match[1], c.part)
	}
	c.bringsTerm = slices.ContainsFunc(c.part.StressedIn(c.Evidence.Span), func(s study.Stress) bool { return !s.Code && !excerpt.Commonplace(s.Phrase) })
	const named = 0.45 // of the title
	c.onTitle = corpus.Names(c.part, c.terms) >= named
	c.namesSubject = c.defines != "" || c.text[0] == '|' || excerpt.BoxTitle(c.part.Document.Text[c.part.Start:c.Evidence.Start]) != "" ||
		c.bringsTerm && c.part.Document.Lang != "de" || len(c.sentences) > 0 && corpus.Names(c.part, c.sentences[0]) >= named
}
