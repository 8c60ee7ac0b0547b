package study

import (
	"slices"
	"strings"

	"leitfaden/backend/writer/builtin/excerpt"
)

// Phrase is something that sources have as a heading or set in bold.
type Phrase struct {
	Key    string
	Rarity float64 // of its rarest term
	Parts  []*Part // that have it, and are on the topic
}

// Key is the same for phrases that have the same terms.
func (s *Study) Key(phrase string, in *Part) string {
	return strings.Join(slices.Compact(slices.Sorted(slices.Values(s.WithHalves(Terms(phrase, in.Document.Lang))))), " ")
}

// Phrases returns them in the order in which they first appear.
func (s *Study) Phrases() []*Phrase { return s.phrases }

// Publishers counts those who have the phrase.
func (p *Phrase) Publishers() int {
	publishers := map[string]bool{}
	for _, part := range p.Parts {
		publishers[part.Document.Publisher] = true
	}
	return len(publishers)
}

// PublishersOf counts those who have the phrase with that key.
func (s *Study) PublishersOf(key string) int {
	if s.byKey[key] == nil {
		return 0
	}
	return s.byKey[key].Publishers()
}

func (s *Study) collectPhrases() {
	s.byKey = map[string]*Phrase{}
	for _, part := range s.Parts {
		phrases := []string{part.Title}
		for _, stress := range part.Stressed {
			if !stress.Code {
				phrases = append(phrases, stress.Phrase)
			}
		}
		for _, phrase := range phrases {
			key := s.Key(phrase, part)
			if key == "" || excerpt.Commonplace(phrase) || part.Relevance < OnTopic {
				continue
			}
			if s.byKey[key] == nil {
				s.byKey[key] = &Phrase{Key: key}
				s.phrases = append(s.phrases, s.byKey[key])
				for term := range strings.FieldsSeq(key) {
					s.byKey[key].Rarity = max(s.byKey[key].Rarity, s.Rarity(term))
				}
			}
			s.byKey[key].Parts = append(s.byKey[key].Parts, part)
		}
	}
}
