package outline

import (
	"slices"
	"strings"

	"leitfaden/backend/text"
	"leitfaden/backend/writer/builtin/excerpt"
	"leitfaden/backend/writer/builtin/study"
)

// carve gives a section of its own to each box of the source, and to each term that a
// long or a mixed section explains at some length. If there is one with that title, it joins it.
func (s *sorting) carve(sec *section) {
	rest, long := sec.passages[1:], wordsIn(sec.passages) > longSection || sec.broad
	sec.passages = sec.passages[:1:1]
	for len(rest) > 0 {
		title, length := s.ownTitle(rest[0], sec, long), 1
		terms := strings.Fields(s.study.Key(title, rest[0].part))
		for title != "" && length < len(rest) && s.goesOnAbout(terms, rest[length-1], rest[length]) {
			length++
		}
		piece, home := rest[:length], sec.theme
		if title != "" && wordsIn(piece) >= 3*shortSection/4 {
			home = s.themeNamed(title, terms, piece)
		}
		s.place(home, piece...)
		rest = rest[length:]
	}
}

func (s *sorting) themeNamed(title string, terms []string, passages []*passage) *theme {
	if at := slices.IndexFunc(s.list, func(sec *section) bool { return slices.Equal(sec.terms, terms) }); at >= 0 {
		return s.list[at].theme
	}
	return &theme{title: title, terms: terms, vector: vectorOf(passages)}
}

// ownTitle returns the title under which a passage can leave the section before it, or "".
func (ts *Themes) ownTitle(p *passage, before *section, long bool) string {
	const akin = 0.08
	if ts.tellsApart(p.label, p.part, before) {
		return p.label
	}
	if p.leans || wordsIn(before.passages) < 3*shortSection/2 || !long && p.vector.Dot(vectorOf(before.passages)) >= akin {
		return ""
	}
	const early = 250 // bytes
	var titles []string
	for _, stress := range p.stressed {
		if title := ts.termTitle(stress, p.part); stress.Start-p.start < early && ts.tellsApart(title, p.part, before) && !slices.Contains(titles, title) {
			titles = append(titles, title)
		}
	}
	if len(titles) == 0 || len(titles) > 2 {
		return ""
	}
	return titles[0]
}

// goesOnAbout reports whether a passage stays with the subject of the one before.
func (ts *Themes) goesOnAbout(subject []string, before, p *passage) bool {
	const named, alike = 0.6, 0.25
	return p.part == before.part && p.label == "" && (ts.named(subject, p.terms) > named || len(p.stressed) == 0 && p.vector.Dot(before.vector) > alike)
}

// tellsApart reports whether a title says something that the section's does not.
func (ts *Themes) tellsApart(title string, part *study.Part, sec *section) bool {
	return !excerpt.Commonplace(title) && excerpt.GoodTitle(title, part.Document.Lang) &&
		slices.ContainsFunc(strings.Fields(ts.study.Key(title, part)), func(term string) bool { return !ts.study.NamesTopic(term) && !slices.Contains(sec.terms, term) })
}

// termTitle returns a stressed phrase as a title if it is a technical term, or "".
func (ts *Themes) termTitle(stress study.Stress, part *study.Part) string {
	const longest = 4
	phrase, _, _ := strings.Cut(stress.Phrase, " (")
	title, lang := excerpt.Title(phrase), part.Document.Lang
	words, shared := text.Words(title), ts.study.PublishersOf(stress.Key) > 1
	switch {
	case stress.Code || len(words) == 0 || len(words) > longest || strings.ContainsAny(title, ".,:;!?0123456789"),
		text.IsStopWord(words[0], lang) || text.IsStopWord(words[len(words)-1], lang),
		len(words) == 1 && !shared,
		// German texts set plain words in bold for emphasis.
		lang == "de" && (title != excerpt.Capitalised(title) || !shared || !strings.Contains(stress.Key, " ")):
		return ""
	default:
		return excerpt.Capitalised(title)
	}
}
