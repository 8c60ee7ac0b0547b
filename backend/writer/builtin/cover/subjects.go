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
func (s *selection) subjectsOf(corpus *study.Study) []concept {
	const termWeight, codeWeight, ownSupport = 30, 14, 0.5
	phrases, ids := corpus.Phrases(), map[string]int{}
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
		if s.sole || slices.ContainsFunc(phrase.Parts, func(part *study.Part) bool { return part.Document.Primary }) {
			support += ownSupport
		}
		subjects[id].weight = termWeight * math.Sqrt(support+s.support(&subjects[id])) * phrase.Rarity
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
	title := strings.Fields(c.part.Key)
	var named, whole float64
	for _, term := range slices.DeleteFunc(slices.Clone(title), corpus.NamesTopic) {
		if whole += corpus.Rarity(term); slices.Contains(c.terms, term) {
			named += corpus.Rarity(term)
		}
	}
	c.onTitle = named >= 0.45*whole || excerpt.Commonplace(c.part.Title)
	c.abrupt = c.defines == "" && len(c.sentences) > 0 && !c.bringsTerm &&
		!slices.ContainsFunc(c.sentences[0], func(term string) bool { return slices.Contains(title, term) && !corpus.NamesTopic(term) })
}
