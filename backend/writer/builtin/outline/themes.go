package outline

import (
	"slices"
	"strings"

	"leitfaden/backend/text"
	"leitfaden/backend/writer/builtin/excerpt"
	"leitfaden/backend/writer/builtin/study"
)

// theme is a title that a section could have, with what the sources say under it.
type theme struct {
	title  string
	terms  []string      // of the title
	parts  []*study.Part // that it heads
	vector study.Vector
}

// Themes are the titles that a corpus offers.
type Themes struct {
	study  *study.Study
	all    []*theme
	of     map[*study.Part]*theme
	byTerm map[string][]int // under the terms of its title, and its strongest others

	placeOf func(*passage) place
}

const longestTitle = 14

// ThemesOf collects the headings, and the terms that an author set in bold.
func ThemesOf(s *study.Study) *Themes {
	themes := &Themes{study: s, of: map[*study.Part]*theme{}, byTerm: map[string][]int{}, placeOf: places(s)}
	byKey, blends := map[string]*theme{}, map[*theme]study.Blend{}
	add := func(title, lang string, vector study.Vector) *theme {
		terms := slices.Compact(slices.Sorted(slices.Values(study.Terms(title, lang))))
		key := strings.Join(terms, " ")
		if byKey[key] == nil {
			byKey[key] = &theme{title: title, terms: terms}
			themes.all, blends[byKey[key]] = append(themes.all, byKey[key]), study.Blend{}
		}
		blends[byKey[key]].Add(vector, 1)
		return byKey[key]
	}
	for _, part := range s.Parts {
		if title := titleOf(part); title != "" && part.Relevance >= study.OnTopic && !part.Apparatus {
			themes.of[part] = add(title, part.Document.Lang, part.Vector)
			themes.of[part].parts = append(themes.of[part].parts, part)
		}
	}
	for _, part := range s.Parts {
		for _, stress := range part.Stressed {
			if title := termTitle(stress, part); title != "" && part.Relevance >= study.OnTopic {
				add(title, part.Document.Lang, s.Vector(study.Terms(stress.At.Of(part.Document.Text), part.Document.Lang)))
			}
		}
	}
	for i, t := range themes.all {
		t.vector = study.Blend{}.Add(blends[t].Vector(), 1).Add(s.Vector(t.terms), 0.4).Vector()
		for _, weight := range t.vector {
			if weight.Value >= 0.15 || slices.Contains(t.terms, weight.Term) {
				themes.byTerm[weight.Term] = append(themes.byTerm[weight.Term], i)
			}
		}
	}
	return themes
}

// titleOf returns a part's heading if it can stand in the guide, or "".
func titleOf(part *study.Part) string {
	title, lang := part.Title, part.Document.Lang
	if first, _, several := strings.Cut(title, "? "); several {
		title = first + "?"
	}
	if !excerpt.GoodTitle(title, lang) || excerpt.Length(title) > longestTitle || len(study.Terms(title, lang)) == 0 {
		return ""
	}
	return title
}

// termTitle returns a stressed phrase as a title if it is a technical term, or "".
func termTitle(stress study.Stress, part *study.Part) string {
	title, lang := excerpt.Title(stress.Phrase), part.Document.Lang
	words := text.Words(title)
	if stress.Code || len(words) == 0 || len(words) > 4 || len(title) < 6 || strings.ContainsAny(title, ".,:;!?0123456789") ||
		text.IsStopWord(words[0], lang) || text.IsStopWord(words[len(words)-1], lang) || !excerpt.GoodTitle(title, lang) {
		return ""
	}
	if lang == "de" && title != excerpt.Capitalised(title) {
		return "" // no noun
	}
	return excerpt.Capitalised(title)
}

// near returns the themes that a passage may fit: those of its own headings, and
// those that share a strong term with it.
func (ts *Themes) near(p *passage) []*theme {
	const mostPerTerm = 60
	var found []int
	for _, weight := range p.vector {
		if holders := ts.byTerm[weight.Term]; len(holders) <= mostPerTerm {
			found = append(found, holders...)
		}
	}
	slices.Sort(found)
	var near []*theme
	for part := p.part; part != nil; part = part.Parent {
		if t := ts.of[part]; t != nil {
			near = append(near, t)
		}
	}
	own := len(near)
	for _, i := range slices.Compact(found) {
		if !slices.Contains(near[:own], ts.all[i]) {
			near = append(near, ts.all[i])
		}
	}
	return near
}

// named returns how much of a title the terms hold, weighted by rarity.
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

// fit says how well a passage reads under a theme's title.
func (ts *Themes) fit(p *passage, t *theme) float64 {
	fit := p.vector.Dot(t.vector)
	named := (ts.named(t.terms, p.terms) + ts.named(t.terms, p.opening)) / 2
	home := p.part
	for home != nil && ts.of[home] == nil {
		home = home.Parent
	}
	switch {
	case ts.of[home] == t && home == p.part:
		return fit + 0.3*named + study.T("ownb", 0.25)
	case ts.of[home] == t:
		return fit + 0.3*named + 0.12
	case len(t.parts) == 0:
		// A term is at home where it is defined, which says nothing about the fit.
		return (min(fit, 0.5) + 0.25) * named
	default:
		return fit*(0.7+0.3*named) + 0.3*named
	}
}
