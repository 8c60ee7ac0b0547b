package outline

import (
	"cmp"
	"slices"
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/writer"
	"leitfaden/backend/writer/builtin/study"
)

// Sizes of a section in words, and a number of them.
const (
	shortSection = 70
	longSection  = 300
	manySections = 40
)

// How well a passage has to fit another theme to go there.
const (
	toLeaveMisnamed = 0.25
	toLeaveShort    = 0.35
	toLeaveLong     = 0.42
	toLeaveAny      = 0.55
	toStandAlone    = 0.6
	toJoinParent    = 0.15
)

type section struct {
	*theme
	passages []*passage
	context  study.Vector // what the sources say there and nearby
}

type option struct {
	*theme
	fit float64
}

// sorting places passages under themes.
type sorting struct {
	*Themes
	options map[*passage][]option // the best first
	open    map[*theme]*section
	list    []*section
	short   int // in a short guide, short sections are no flaw
}

// Sections divides points into sections, in reading order.
func (ts *Themes) Sections(title string, offers []writer.Offer) []guide.Section {
	return ts.laidOut(&chapter{title: title, sections: ts.sectionsOf(passagesOf(ts.study, offers), title)})
}

func (ts *Themes) laidOut(c *chapter) (sections []guide.Section) {
	for _, sec := range ts.inReadingOrder(c) {
		section := guide.Section{Title: sec.fullTitle()}
		for _, p := range ts.arranged(sec) {
			for _, fact := range p.facts {
				section.Facts = append(section.Facts, fact.ID)
			}
		}
		sections = append(sections, section)
	}
	return sections
}

// sectionsOf puts each passage under the theme that it fits best, and then evens
// out the sizes. A passage that fits none takes the fallback as its title.
func (ts *Themes) sectionsOf(passages []*passage, fallback string) (sections []*section) {
	s := sorting{Themes: ts, options: map[*passage][]option{}, open: map[*theme]*section{}}
	s.short = min(shortSection, wordsIn(passages)/manySections)
	var strays []*passage
	rest := &theme{title: fallback, broad: true}
	for _, p := range passages {
		options := []option{{rest, 0}}
		for _, t := range ts.near(p) {
			options = append(options, option{t, ts.fit(p, t)})
		}
		slices.SortStableFunc(options, func(a, b option) int { return cmp.Compare(b.fit, a.fit) })
		if s.options[p] = options; options[0].theme == ts.above(p.part) {
			s.place(p, options[0].theme)
		} else {
			strays = append(strays, p)
		}
	}
	for _, p := range strays {
		at := slices.IndexFunc(s.options[p], func(o option) bool { return s.receives(o) || o.theme == ts.above(p.part) && !o.broad })
		if at < 0 || s.options[p][at].fit < s.options[p][0].fit/2 {
			at = 0
		}
		s.place(p, s.options[p][at].theme)
	}
	for _, sec := range slices.Clone(s.list) {
		s.relieve(sec)
	}
	for _, sec := range slices.SortedStableFunc(slices.Values(s.list), func(a, b *section) int { return wordsIn(a.passages) - wordsIn(b.passages) }) {
		s.dissolve(sec)
	}
	s.joinSiblings()
	taken := map[string]bool{}
	for _, sec := range s.list {
		taken[strings.ToLower(sec.title)] = true
	}
	for _, sec := range s.list {
		if len(sec.passages) > 0 {
			asides := ts.detachAsides(sec, taken)
			sections = slices.Concat(sections, ts.split(ts.truthful(sec, taken), taken), asides)
		}
	}
	return sections
}

func (s *sorting) place(p *passage, t *theme) {
	if s.open[t] == nil {
		s.open[t] = &section{theme: t}
		s.list = append(s.list, s.open[t])
	}
	s.open[t].passages = append(s.open[t].passages, p)
}

// receives reports whether a theme can take a passage from elsewhere. Another
// author's heading promises more than one such passage tends to give.
func (s *sorting) receives(o option) bool { return s.size(o.theme) > 0 || o.fit >= toStandAlone }

func (s *sorting) size(t *theme) int {
	if s.open[t] == nil {
		return 0
	}
	return wordsIn(s.open[t].passages)
}

// elsewhere returns a passage's best option among the other themes that accept it.
func (s *sorting) elsewhere(p *passage, from *theme, accepts func(option) bool) option {
	for _, o := range s.options[p] {
		if o.theme != from && s.size(o.theme)+p.words <= longSection && accepts(o) {
			return o
		}
	}
	return option{}
}

// relieve moves out of a long section what fits well elsewhere.
func (s *sorting) relieve(sec *section) {
	for wordsIn(sec.passages) > longSection && len(sec.passages) > 1 {
		best, at := option{}, 0
		for i, p := range sec.passages {
			if o := s.elsewhere(p, sec.theme, s.receives); o.fit > best.fit {
				best, at = o, i
			}
		}
		if best.fit < toLeaveLong {
			return
		}
		s.place(sec.passages[at], best.theme)
		sec.passages = slices.Delete(sec.passages, at, at+1)
	}
}

// dissolve gives up a section if its passages all fit others: fairly well if it
// is short or misnamed, and else so well that it is their twin.
func (s *sorting) dissolve(sec *section) {
	least := toLeaveAny
	if !s.honours(sec) {
		least = toLeaveMisnamed
	} else if wordsIn(sec.passages) < s.short {
		least = toLeaveShort
	}
	var targets []*theme
	for _, p := range sec.passages {
		o := s.elsewhere(p, sec.theme, func(o option) bool { return s.size(o.theme) > 0 })
		if o.fit < least {
			return
		}
		targets = append(targets, o.theme)
	}
	for i, p := range sec.passages {
		s.place(p, targets[i])
	}
	sec.passages = nil
}

// joinSiblings puts short sections under the heading above them, where that has text or holds several of them.
func (s *sorting) joinSiblings() {
	short := slices.DeleteFunc(slices.Clone(s.list), func(sec *section) bool {
		return len(sec.passages) == 0 || wordsIn(sec.passages) >= s.short || s.of[sec.passages[0].part] != sec.theme
	})
	parents, siblings := map[*section]*theme{}, map[*theme]int{}
	for _, sec := range short {
		if parent := sec.passages[0].part.Parent; parent != nil && s.of[parent] != nil && !s.of[parent].broad && s.of[parent] != sec.theme {
			parents[sec] = s.of[parent]
			siblings[parents[sec]]++
		}
	}
	for _, sec := range short {
		parent := parents[sec]
		if parent == nil || s.size(parent) == 0 && siblings[parent] < 2 || s.size(parent)+wordsIn(sec.passages) > longSection ||
			slices.ContainsFunc(sec.passages, func(p *passage) bool { return p.vector.Dot(parent.vector) < toJoinParent }) {
			continue
		}
		for _, p := range sec.passages {
			s.place(p, parent)
		}
		sec.passages = nil
	}
}
