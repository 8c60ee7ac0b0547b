//go:build bench

package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"leitfaden/backend/guide"
	"leitfaden/backend/text"
)

const (
	topic      = "Werkstatt"
	vocabulary = 50_000
)

// prose makes up German-looking text. Its nouns are as unevenly frequent as a language's.
type prose struct {
	random *rand.Rand
	rank   *rand.Zipf
}

func newProse() prose {
	random := rand.New(rand.NewPCG(1, 2))
	return prose{random, rand.NewZipf(random, 1.05, 30, vocabulary)}
}

func word(n uint64) string {
	starts := strings.Fields("B D F G H K L M N P R S T W Br Fl Gr Kl Schw St")
	syllables := strings.Fields("al and ank arb ast eck eil elt erk ief ilz ind ock olb orn uch umm urz äst ück")
	spelt := []string{starts[n%20]}
	for n = n/20 + 20; n > 0; n /= 20 {
		spelt = append(spelt, syllables[n%20])
	}
	return strings.Join(spelt, "")
}

func (p prose) noun() string { return word(p.rank.Uint64()) }

func (p prose) sentence() string {
	frames := []string{
		"Der %s ist ein %s, der den %s mit dem %s und dem %s verbindet.",
		"Ein %s braucht für jeden %s einen %s aus %s oder aus %s.",
		"Wenn der %s im %s liegt, wird der %s durch `%s` zum %s.",
		"Mit dem **%s** lässt sich der %s von %s, %s und %s trennen.",
	}
	return fmt.Sprintf(frames[p.random.IntN(len(frames))], p.noun(), p.noun(), p.noun(), p.noun(), p.noun())
}

// section has about 100 words in 7 cited sentences, and every third one has code.
func (p prose) section(n int) guide.BookSection {
	section := guide.BookSection{ID: guide.ID(fmt.Sprint(p.random.Uint64())), Title: word(p.random.Uint64N(vocabulary))}
	for i := range 7 {
		sentence, start := p.sentence(), len(section.Markdown)
		section.Markdown += sentence + []string{" ", "\n\n"}[i%2]
		claim := text.Span{Start: start, End: start + len(sentence)}
		section.Citations = append(section.Citations, guide.Citation{Text: sentence, Claim: claim, Source: 1, Quote: sentence})
	}
	if n%3 == 0 {
		section.Markdown += fmt.Sprintf("\n\n```yaml\n%s: %d\n%s: true\n```", p.noun(), n, p.noun())
	}
	return section
}

// book has 10 sections to a chapter.
func (p prose) book(sections int) guide.Book {
	book := guide.Book{
		ID: guide.ID(fmt.Sprint(p.random.Uint64())), Title: p.noun(), Lang: "de", Writer: guide.BuiltinWriter,
		Version: 1, Date: time.Now(), Sources: []guide.Source{{Title: topic}},
	}
	for n := range sections {
		if n%10 == 0 {
			book.Chapters = append(book.Chapters, guide.BookChapter{ID: guide.ID(book.ID, fmt.Sprint(n)), Title: p.noun()})
		}
		chapter := &book.Chapters[n/10]
		chapter.Sections = append(chapter.Sections, p.section(n))
	}
	return book
}

// manual is a source on the topic, as Markdown.
func (p prose) manual() []byte {
	manual := []byte("# " + topic)
	for _, chapter := range p.book(1000).Chapters {
		manual = fmt.Appendf(manual, "\n\n## %s", chapter.Title)
		for _, section := range chapter.Sections {
			manual = fmt.Appendf(manual, "\n\n### %[1]s\n\nDer %[1]s gehört in jede %s. %s", section.Title, topic, section.Markdown)
		}
	}
	return manual
}

// queries are what a search field sends while words are typed, then whole words, pairs and typos.
func (p prose) queries() (queries []string) {
	for range 20 {
		noun := []rune(p.noun())
		for end := 2; end <= len(noun); end += 2 {
			queries = append(queries, string(noun[:end]))
		}
		queries = append(queries, string(noun)+" "+p.noun(), "Was braucht ein "+p.noun()+"?", string(noun[:3])+"x"+string(noun[4:]))
	}
	return queries
}
