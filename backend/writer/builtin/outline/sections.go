package outline

import (
	"slices"
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/writer"
	"leitfaden/backend/writer/builtin/excerpt"
)

// Sizes of a section in words.
const (
	shortSection = 50
	longSection  = 300
)

type section struct {
	*theme
	passages []*passage
}

// sorting places passages under themes.
type sorting struct {
	*Themes
	open map[*theme]*section
	list []*section
}

// Sections divides points into sections, in reading order.
func (ts *Themes) Sections(title string, offers []writer.Offer) []guide.Section {
	return ts.laidOut(&chapter{title: title, sections: ts.sectionsOf(passagesOf(ts.study, offers), title)})
}

func (ts *Themes) laidOut(c *chapter) (sections []guide.Section) {
	for _, sec := range ts.inReadingOrder(c) {
		section := guide.Section{Title: sec.fullTitle()}
		if sec.subject == c.title && !excerpt.Commonplace(sec.title) {
			section.Title = sec.title
		}
		for _, p := range sec.passages {
			for _, fact := range p.facts {
				section.Facts = append(section.Facts, fact.ID)
			}
		}
		sections = append(sections, section)
	}
	return sections
}

// sectionsOf leaves each passage under its author's heading, and evens out the sizes.
// What has no heading but the name of its work goes under the fallback.
func (ts *Themes) sectionsOf(passages []*passage, fallback string) (sections []*section) {
	s := sorting{Themes: ts, open: map[*theme]*section{}}
	rest := &theme{title: fallback, broad: true, namesWork: true}
	for _, p := range passages {
		if t := ts.above(p.part); t == nil || t.namesWork {
			s.place(rest, p)
		} else {
			s.place(t, p)
		}
	}
	s.joinShort(min(shortSection, wordsIn(passages)/manySections))
	for _, sec := range slices.Clone(s.list) {
		if len(sec.passages) > 0 {
			ts.arrange(sec)
			s.carve(sec)
		}
	}
	taken := map[string]bool{}
	for _, sec := range s.list {
		taken[strings.ToLower(sec.title)] = true
	}
	for _, sec := range s.list {
		if len(sec.passages) > 0 {
			sections = append(sections, ts.cutUp(sec, taken)...)
		}
	}
	return sections
}

// In a guide with room for fewer sections than this, short ones are no flaw.
const manySections = 40

func (s *sorting) place(t *theme, passages ...*passage) {
	if s.open[t] == nil {
		s.open[t] = &section{theme: t}
		s.list = append(s.list, s.open[t])
	}
	s.open[t].passages = append(s.open[t].passages, passages...)
}

func (s *sorting) size(t *theme) int {
	if s.open[t] == nil {
		return 0
	}
	return wordsIn(s.open[t].passages)
}

// joinShort puts a short section under the subheading above it, where that has text or holds several of them.
func (s *sorting) joinShort(short int) {
	candidates := slices.DeleteFunc(slices.Clone(s.list), func(sec *section) bool {
		return wordsIn(sec.passages) >= short || !s.explainsItself(sec)
	})
	siblings := map[*theme]int{}
	for _, sec := range candidates {
		siblings[s.of[sec.passages[0].part.Parent]]++
	}
	for _, sec := range candidates {
		if wordsIn(sec.passages) >= short {
			continue // others have joined it
		}
		parent := sec.passages[0].part.Parent
		if home := s.of[parent]; home != nil && parent.Parent != nil && home != sec.theme && !home.broad && (s.size(home) > 0 || siblings[home] > 1) && s.size(home) < longSection {
			s.place(home, sec.passages...)
			sec.passages = nil
		}
	}
}

// explainsItself reports whether a section's text is clear without its title.
func (ts *Themes) explainsItself(sec *section) bool {
	const enough = 0.2
	return !sec.passages[0].needsHeading() && sec.subject == "" && ts.named(sec.terms, sec.passages[0].terms) >= enough
}

// named says from 0 to 1 whether terms hold a title's. Half of a title is worth little.
func (ts *Themes) named(title, terms []string) float64 {
	var held, total float64
	for _, term := range title {
		total += ts.study.Rarity(term)
		if slices.Contains(terms, term) {
			held += ts.study.Rarity(term)
		}
	}
	return held * held / max(total*total, 1e-9)
}
