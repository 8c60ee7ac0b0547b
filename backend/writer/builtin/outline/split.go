package outline

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"leitfaden/backend/writer/builtin/excerpt"
	"leitfaden/backend/writer/builtin/study"
)

// split divides a section that is far too long where its subject changes most.
// Each further piece is named after the term that sets it apart.
func (ts *Themes) split(sec *section, taken map[string]bool) []*section {
	const overlong, shortestPiece = 5 * longSection / 4, longSection / 3
	total := wordsIn(sec.passages)
	if total <= overlong {
		return []*section{sec}
	}
	passages := ts.arranged(sec)
	cut, weakest, title := 0, math.Inf(1), ""
	for at, before := 1, passages[0].words; at < len(passages); at, before = at+1, before+passages[at].words {
		if min(before, total-before) < shortestPiece {
			continue
		}
		const lookout = 3
		last, next := passages[max(0, at-lookout):at], passages[at:min(len(passages), at+lookout)]
		link := vectorOf(last).Dot(vectorOf(next)) + 0.3*math.Abs(float64(before)/float64(total)-0.5)
		if link >= weakest {
			continue
		}
		term := cmp.Or(ts.definedTerm(passages[at], sec, taken), ts.keyTerm(next, last, sec, taken))
		if term == "" && total > 2*overlong {
			term = ts.keywords(passages[at:], passages[:at], taken)
		}
		if term != "" {
			cut, weakest, title = at, link, term
		}
	}
	if cut == 0 {
		return []*section{sec}
	}
	taken[strings.ToLower(title)] = true
	rest := &theme{title: title, subject: cmp.Or(sec.subject, sec.title), terms: sec.terms, vector: sec.vector, broad: sec.broad}
	if aside := !slices.ContainsFunc(passages[cut:], func(p *passage) bool { return ts.named(sec.terms, p.terms) > 0.3 }); aside || sec.broad || strings.ContainsAny(rest.subject, ":?") {
		rest.subject = ""
	}
	return append(ts.split(&section{theme: sec.theme, passages: passages[:cut]}, taken), ts.split(&section{theme: rest, passages: passages[cut:]}, taken)...)
}

// detachAsides gives a section of its own to each passage that has little to do with
// the title or with the first passage, and that has a term to be named after.
func (ts *Themes) detachAsides(sec *section, taken map[string]bool) (asides []*section) {
	const akin = 0.1
	passages := ts.arranged(sec)
	sec.passages = passages[:1:1]
	for _, p := range passages[1:] {
		aside := &section{theme: sec.theme, passages: []*passage{p}}
		if p.words >= shortSection/2 && p.vector.Dot(vectorOf(sec.passages)) < akin {
			aside = ts.truthful(aside, taken)
		}
		if aside.theme == sec.theme {
			sec.passages = append(sec.passages, p)
		} else {
			asides = append(asides, aside)
		}
	}
	return asides
}

// honours reports whether a section gives what its title promises: it names what
// is particular in it, or has its author's first words or table, and more than a line.
func (ts *Themes) honours(sec *section) bool {
	const enough = 0.15
	particular := slices.DeleteFunc(slices.Clone(sec.terms), ts.study.NamesTopic)
	return len(particular) == 0 || slices.ContainsFunc(sec.passages, func(p *passage) bool {
		return ts.named(particular, p.terms) >= enough || (p.atTop() || p.facts[0].Text[0] == '|') && ts.of[p.part] == sec.theme && wordsIn(sec.passages) >= shortSection
	})
}

// truthful names a section after its own key term, if it does not honour its title and has one.
func (ts *Themes) truthful(sec *section, taken map[string]bool) *section {
	if ts.honours(sec) {
		return sec
	}
	title := cmp.Or(ts.definedTerm(sec.passages[0], sec, taken), ts.keyTerm(sec.passages, nil, sec, taken))
	if title == "" {
		return sec
	}
	taken[strings.ToLower(title)] = true
	terms := strings.Fields(ts.study.Key(title, sec.passages[0].part))
	return &section{theme: &theme{title: title, terms: terms, vector: vectorOf(sec.passages)}, passages: sec.passages}
}

// definedTerm returns the first term that a passage sets in bold, if it can be a title.
func (ts *Themes) definedTerm(p *passage, in *section, taken map[string]bool) string {
	for _, stress := range p.stressed {
		if title := ts.termTitle(stress, p.part); ts.tellsApart(title, p.part, in, taken) {
			return title
		}
	}
	return ""
}

// tellsApart reports whether a title is free, and says something that the section's does not.
func (ts *Themes) tellsApart(title string, part *study.Part, sec *section, taken map[string]bool) bool {
	terms := strings.Fields(ts.study.Key(title, part))
	return !taken[strings.ToLower(title)] && !excerpt.Commonplace(title) && ts.named(terms, sec.terms) < 0.3 && ts.named(sec.terms, terms) < 0.9 &&
		slices.ContainsFunc(terms, func(term string) bool { return !ts.study.NamesTopic(term) })
}
