package outline

import (
	"slices"
	"strings"

	"leitfaden/backend/writer/builtin/study"
)

// profile is what a section is about.
type profile struct {
	*section
	own, family study.Vector
	twins       map[*study.Part]float64
	mentions    map[string]float64
}

func (ts *Themes) profilesOf(sections []*section, usual float64) (profiles []profile) {
	for _, sec := range sections {
		own := study.Blend{}.Add(vectorOf(sec.passages), 1).Add(sec.vector, 1).Vector()
		profiles = append(profiles, profile{sec, own, ts.familyOf(sec, int(usual)), ts.twinsOf(sec, own), ts.mentionsOf(sec)})
	}
	return profiles
}

// familyOf returns what the sources say around a section. A small neighbourhood says more than a whole book.
func (ts *Themes) familyOf(sec *section, small int) study.Vector {
	family := study.Blend{}
	for _, p := range sec.passages {
		around := p.part
		for around.Parent != nil && ts.below[around.Parent] != nil && ts.below[around.Parent].words < small {
			around = around.Parent
		}
		if below := ts.below[around]; below != nil {
			family.Add(below.vector, float64(p.words))
		}
	}
	return family.Vector()
}

// twinsOf returns for each heading how alike the section and the likest other part below that heading are.
func (ts *Themes) twinsOf(sec *section, vector study.Vector) map[*study.Part]float64 {
	alike, twins := ts.study.Alike(vector), map[*study.Part]float64{}
	for _, p := range sec.passages {
		delete(alike, p.part)
	}
	for part, likeness := range alike {
		for ; part != nil; part = part.Parent {
			twins[part] = max(twins[part], likeness)
		}
	}
	return twins
}

// mentionsOf says for each root from 0 to 1 how much a section is about it: by its title, those above it, and its text.
func (ts *Themes) mentionsOf(sec *section) map[string]float64 {
	const inTitle, above, perUse, inText = 0.7, 0.8, 0.2, 0.6
	mentions, words := map[string]float64{}, float64(wordsIn(sec.passages))
	var headings []string
	for _, p := range sec.passages {
		for _, term := range p.terms {
			mentions[study.Root(term)] = min(inText, mentions[study.Root(term)]+perUse*min(1, 150/words))
		}
		if parent := p.part.Parent; parent != nil {
			headings = append(headings, roots(strings.Fields(parent.Key))...)
		}
	}
	for _, term := range slices.Compact(slices.Sorted(slices.Values(headings))) {
		mentions[term] = min(1, mentions[term]+above)
	}
	for _, term := range roots(sec.terms) {
		mentions[term] = min(1, mentions[term]+inTitle)
	}
	return mentions
}

func roots(terms []string) (short []string) {
	for _, term := range terms {
		short = append(short, study.Root(term))
	}
	return slices.Compact(short)
}
