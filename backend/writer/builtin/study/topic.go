package study

import (
	"regexp"
	"slices"
	"strings"

	"leitfaden/backend/text"
	"leitfaden/backend/writer/builtin/excerpt"
)

// keyword is the terms of the corpus that stand for one word of the topic.
type keyword []string

var (
	conjunction = regexp.MustCompile(`(?i)\s(?:and|und|or|oder|vs\.?|versus|&)\s|[,;]`)
	setting     = regexp.MustCompile(`(?i)\s(?:in|on|under|with|for|unter|im|mit|bei|für)\s`)
	// A name that is more than its one letter, such as C++.
	signedLetter = regexp.MustCompile(`\b\pL(?:\+\+|#)`)
)

// subjects returns the keywords of each subject that a phrase lists.
func (s *Study) subjects(phrase, lang string) (subjects [][]keyword) {
	for _, subject := range conjunction.Split(phrase, -1) {
		var keywords []keyword
		audience := false // whom the guide is for need not be in the sources
		for _, word := range text.Words(subject) {
			audience = audience || len(keywords) > 0 && (word == "für" || word == "for")
			if !excerpt.Commonplace(word) && len(word) > 1 {
				keywords = append(keywords, slices.DeleteFunc(s.keywordsOf(word, lang), func(k keyword) bool { return audience && len(k) == 0 })...)
			}
		}
		if name := signedLetter.FindString(subject); name != "" && !s.spells(name) {
			keywords = append(keywords, nil)
		}
		if len(keywords) > 0 {
			subjects = append(subjects, keywords)
		}
	}
	return subjects
}

// titleTest returns whether a part's title names one of the topic's subjects, whatever its setting.
func titleTest(topic, lang string) func(*Part) bool {
	var subjects [][]string
	for _, subject := range conjunction.Split(topic, -1) {
		if terms := Terms(setting.Split(subject, 2)[0], lang); len(terms) > 0 {
			subjects = append(subjects, terms)
		}
	}
	return func(part *Part) bool {
		title := Terms(part.Title, part.Document.Lang)
		return slices.ContainsFunc(subjects, func(subject []string) bool {
			return !slices.ContainsFunc(subject, func(term string) bool { return !slices.Contains(title, term) })
		})
	}
}

// keywordsOf returns a word's keyword. A German compound that the sources use far
// less than its first half stands for its halves, or for the first if they never use the second.
func (s *Study) keywordsOf(word, lang string) []keyword {
	stem := text.Stem(word, lang)
	// So short a stem is often another word's too, once it has lost its umlaut.
	if letters := []rune(word); len(stem) < shortestHalf && !s.spells(string(letters[:min(len(letters), len(stem))])) {
		return []keyword{nil}
	}
	keywords, most := []keyword{s.keyword(word, stem)}, 2*s.holders[stem]
	for cut := shortestHalf; lang == "de" && cut <= len(word)-shortestHalf; cut++ {
		head, tail := s.headOf(word[:cut]), text.Stem(word[cut:], lang)
		switch {
		case s.holders[head] >= most && s.holders[head] > 0 && s.holders[tail] > 0:
			keywords, most = []keyword{s.keyword(word, head), s.keyword(word, tail)}, s.holders[head]+1
		case s.holders[head] > most && cut > shortestHalf:
			keywords, most = []keyword{s.keyword(word, head)}, s.holders[head]
		}
	}
	return keywords
}

// spells reports whether a source has these very letters, in either case.
func (s *Study) spells(letters string) bool {
	return slices.ContainsFunc(s.Documents, func(d *Document) bool { return strings.Contains(strings.ToLower(d.Text), strings.ToLower(letters)) })
}

func (s *Study) keyword(word, stem string) (k keyword) {
	for term := range s.holders {
		if text.HasPart(term, stem) || strings.Contains(term, word) && slices.Contains(text.Words(term), word) {
			k = append(k, term)
		}
	}
	slices.Sort(k)
	return k
}

// treats reports whether the sources dwell on a subject: they use most of its
// words, and either dwell on most of them somewhere or on one throughout. Long
// sources that lack even one word of a short subject are about something else.
func (s *Study) treats(subject []keyword) bool {
	const (
		dwelling     = 0.002 // of all words
		shortSubject = 4
		longSources  = 10_000 // words
	)
	words := 0
	for _, part := range s.Parts {
		words += part.Words
	}
	if words >= longSources && len(subject) <= shortSubject && slices.ContainsFunc(subject, func(k keyword) bool { return len(k) == 0 }) {
		return false
	}
	used, somewhere, throughout := 0, 0, false
	for _, k := range subject {
		if len(k) > 0 {
			used++
		}
		density := s.density(k)
		if slices.Max(density) >= dwelling {
			somewhere++
		}
		throughout = throughout || s.quantile(density, 0.6) >= dwelling
	}
	return 2*used > len(subject) && (2*somewhere > len(subject) || throughout)
}

func (s *Study) mentions(subjects [][]keyword) bool {
	return slices.ContainsFunc(slices.Concat(subjects...), func(k keyword) bool { return len(k) > 0 })
}

// Refuses reports whether terms name something that the focus leaves out.
func (s *Study) Refuses(terms []string) bool {
	return slices.ContainsFunc(s.refused, func(subject []keyword) bool {
		return !slices.ContainsFunc(subject, func(k keyword) bool { return !slices.ContainsFunc(terms, k.has) })
	})
}

// narrowTopic forgets the words of a topic that lists several subjects, unless nearly
// all the text has them: the others tell its chapters apart.
func (s *Study) narrowTopic() {
	const nearlyAll = 0.7
	s.topic = slices.DeleteFunc(s.topic, func(term string) bool {
		var with, all float64
		for _, part := range s.Parts {
			if all += part.Relevance * part.size(); part.counts[term] > 0 {
				with += part.Relevance * part.size()
			}
		}
		return len(s.listed) > 1 && with < nearlyAll*all
	})
}

// NamesTopic reports whether a term stands for the topic as a whole.
func (s *Study) NamesTopic(term string) bool { return slices.Contains(s.topic, term) }

// PlaceInTopic says which of the subjects that the topic lists some terms name most:
// from 0, the first, to 1, the last.
func (s *Study) PlaceInTopic(terms []string) float64 {
	counts, place, all := counted(terms), 0.5, 1.0
	for i, subject := range s.listed {
		for _, k := range subject {
			uses := k.countIn(counts) / float64(len(subject))
			place, all = place+uses*float64(i)/float64(max(1, len(s.listed)-1)), all+uses
		}
	}
	return place / all
}

func (k keyword) has(term string) bool {
	_, found := slices.BinarySearch(k, term)
	return found
}

func (k keyword) countIn(counts map[string]float64) (count float64) {
	if len(k) > len(counts) {
		for term, n := range counts {
			if k.has(term) {
				count += n
			}
		}
		return count
	}
	for _, term := range k {
		count += counts[term]
	}
	return count
}
