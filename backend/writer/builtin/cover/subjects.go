package cover

import (
	"math"
	"slices"
	"strings"

	"leitfaden/backend/writer/builtin/study"
)

// subjectsOf returns a concept for each phrase that is a heading or set in bold.
// To mention it is not enough: its holders set it in bold, open a sentence with
// it, or come first under it.
func subjectsOf(s *study.Study, pool []candidate, sole bool) []concept {
	var subjects []concept
	ids := map[string]int{}
	for _, phrase := range s.Phrases() {
		ids[phrase.Key] = len(subjects)
		subjects = append(subjects, concept{})
	}
	for i := range pool {
		c := &pool[i]
		keys := c.leadingKeys()
		for _, stress := range c.part.Stressed {
			if !stress.Code && stress.At.Overlap(c.Evidence.Span) > 0 && strings.Contains(c.text, "**"+stress.Phrase+"**") {
				keys = append(keys, s.Key(stress.Phrase, c.part))
			}
		}
		if i == 0 || pool[i-1].part != c.part {
			keys = append(keys, s.Key(c.part.Title, c.part))
		}
		for _, key := range keys {
			if id, known := ids[key]; known {
				subjects[id].meet(i)
			}
		}
	}
	for id, phrase := range s.Phrases() {
		support := 0.0
		for _, part := range phrase.Parts {
			if sole || part.Document.Primary {
				support = study.T("defown", 0.5)
			}
		}
		support += float64(phrase.Publishers() - 1)
		if len(subjects[id].holders) > 0 {
			support += subjects[id].support(pool, sole)
		}
		subjects[id].weight = study.T("def", 30) * math.Sqrt(support) * phrase.Rarity
	}
	return subjects
}

// leadingKeys returns the keys of each sentence's first one, two and three terms.
func (c *candidate) leadingKeys() (keys []string) {
	for _, sentence := range c.sentences {
		for length := 1; length <= min(3, len(sentence)); length++ {
			keys = append(keys, strings.Join(slices.Compact(slices.Sorted(slices.Values(sentence[:length]))), " "))
		}
	}
	return keys
}
