package study

import (
	"regexp"
	"slices"
	"sort"
	"strings"

	"leitfaden/backend/text"
	"leitfaden/backend/writer/builtin/excerpt"
)

// Stress is a phrase that an author set in bold or as code.
type Stress struct {
	text.Span
	Phrase string
	Key    string
	Code   bool
}

// Phrase is something that sources have as a heading, or stress.
type Phrase struct {
	Key    string
	Code   bool
	Rarity float64 // of its rarest term
	Parts  []*Part // that have it, and are on the topic

	publishers map[string]bool
}

var stressed = regexp.MustCompile("\\*\\*([^*\n]{2,60})\\*\\*|`([^`\n]{2,40})`")

func stressesIn(document string, block text.Span) (stresses []Stress) {
	content := block.Of(document)
	if !strings.ContainsAny(content, "*`") {
		return nil
	}
	for _, at := range stressed.FindAllStringIndex(content, -1) {
		marked := content[at[0]:at[1]]
		stresses = append(stresses, Stress{
			Span: text.Span{Start: at[0], End: at[1]}.Shift(block.Start), Phrase: strings.Trim(marked, "*`"), Code: strings.Contains(marked, "`"),
		})
	}
	return stresses
}

// StressedIn returns what is stressed within a span of the part's document.
func (p *Part) StressedIn(span text.Span) []Stress {
	from := func(offset int) int {
		return sort.Search(len(p.Stressed), func(i int) bool { return p.Stressed[i].Start >= offset })
	}
	return p.Stressed[from(span.Start):from(span.End)]
}

// Key is the same for phrases that have the same terms.
func (s *Study) Key(phrase string, in *Part) string {
	return strings.Join(slices.Compact(slices.Sorted(slices.Values(s.WithHalves(Terms(phrase, in.Document.Lang))))), " ")
}

// Phrases returns them in the order in which they first appear.
func (s *Study) Phrases() []*Phrase { return s.phrases }

// Publishers counts those who have the phrase.
func (p *Phrase) Publishers() int { return len(p.publishers) }

// PublishersOf counts those who have the phrase with that key.
func (s *Study) PublishersOf(key string) int {
	if s.byKey[key] == nil {
		return 0
	}
	return s.byKey[key].Publishers()
}

func (s *Study) collectPhrases() {
	const codeMark = " `"
	s.byKey = map[string]*Phrase{}
	for _, part := range s.Parts {
		part.Key = s.Key(part.Title, part)
		words := slices.DeleteFunc(strings.Fields(part.Title), excerpt.Commonplace)
		part.Gist = slices.DeleteFunc(strings.Fields(s.Key(strings.Join(words, " "), part)), s.NamesTopic)
		s.notePhrase(Stress{Phrase: part.Title, Key: part.Key}, part)
		for i := range part.Stressed {
			stress := &part.Stressed[i]
			if !stress.Code {
				stress.Key = s.Key(stress.Phrase, part)
			} else if terms := Terms(stress.Phrase, part.Document.Lang); len(terms) > 0 {
				// A command goes by its first two words, whatever its arguments.
				stress.Key = strings.Join(terms[:min(2, len(terms))], " ") + codeMark
			}
			s.notePhrase(*stress, part)
		}
	}
}

func (s *Study) notePhrase(stress Stress, in *Part) {
	if stress.Key == "" || in.Relevance < OnTopic || excerpt.Commonplace(stress.Phrase) {
		return
	}
	phrase := s.byKey[stress.Key]
	if phrase == nil {
		phrase = &Phrase{Key: stress.Key, Code: stress.Code, publishers: map[string]bool{}}
		for term := range strings.FieldsSeq(stress.Key) {
			if s.holders[term] > 0 {
				phrase.Rarity = max(phrase.Rarity, s.Rarity(term))
			}
		}
		s.byKey[stress.Key], s.phrases = phrase, append(s.phrases, phrase)
	}
	phrase.Parts, phrase.publishers[in.Document.Publisher] = append(phrase.Parts, in), true
}
