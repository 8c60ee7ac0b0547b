package index

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// What is typed or pasted beyond these limits is ignored.
const (
	maxQueryBytes = 1000
	maxQueryWords = 32
	maxCorrected  = 4
)

// plan is what a query means in one language.
type plan struct {
	lang    language
	entries int // in that language
	wishes  []wish
	pairs   []string   // glued words, as terms
	phrases [][]string // stems that a hit must hold in a row
}

// wish is one word to look for.
type wish struct {
	stem   string
	part   string // its term among the parts of longer words, if it may be one
	weight float64
}

var quoted = regexp.MustCompile(`["„“”«»]([^"„“”«»]*)["„“”«»]`)

// plans reads a query in each language that the index has guides in.
func (p *postings) plans(query string) (plans []plan) {
	query = query[:min(len(query), maxQueryBytes)]
	words := wordsOf(query)
	words = words[:min(len(words), maxQueryWords)]
	for _, lang := range languages {
		if entries := p.count(fieldTags, string(lang)); entries > 0 {
			plans = append(plans, plan{lang: lang, entries: entries})
		}
	}
	inPhrase := make([]bool, len(words))
	for _, match := range quoted.FindAllStringIndex(query, -1) {
		var phrase []word
		for i, w := range words {
			if match[0] <= w.Start && w.End <= match[1] {
				phrase, inPhrase[i] = append(phrase, w), true
			}
		}
		for i := range plans {
			plans[i].require(phrase)
		}
	}
	corrected := 0
	for i, w := range words {
		typing := w.End == len(query)
		known := inPhrase[i] || corrected == maxCorrected || slices.ContainsFunc(plans, func(pl plan) bool { return p.knows(pl.lang, w, typing) })
		if !known {
			corrected++
		}
		for j := range plans {
			pl := &plans[j]
			if w.glued {
				pl.pairs = append(pl.pairs, pair(pl.lang.term(words[i-1]), pl.lang.term(w)))
			}
			switch {
			case !known:
				pl.add(p.guess(pl.lang, pl.lang.fold(w.lower))...)
			case !pl.lang.isStopWord(w.lower) || pl.lang.onlyStopWords(words):
				pl.add(pl.lang.wish(w, typing, inPhrase[i]))
			}
		}
	}
	return plans
}

func (l language) term(w word) string { return l.stem(l.fold(w.lower)) }

func (l language) onlyStopWords(words []word) bool {
	return !slices.ContainsFunc(words, func(w word) bool { return !l.isStopWord(w.lower) })
}

func (l language) wish(w word, typing, exact bool) wish {
	folded := l.fold(w.lower)
	wanted := wish{stem: l.stem(folded), weight: 1}
	switch {
	case exact:
	case l == "de" && len(wanted.stem) >= shortestPart:
		wanted.part = beginning(wanted.stem)
	case typing:
		wanted.part = beginning(folded)
	}
	return wanted
}

func (pl *plan) add(wishes ...wish) {
	for _, w := range wishes {
		if !slices.ContainsFunc(pl.wishes, func(other wish) bool { return other.stem == w.stem }) {
			pl.wishes = append(pl.wishes, w)
		}
	}
}

func (pl *plan) require(phrase []word) {
	var stems []string
	for _, w := range phrase {
		stems = append(stems, pl.lang.term(w))
	}
	if len(stems) > 0 {
		pl.phrases = append(pl.phrases, stems)
	}
}

func (p *postings) knows(lang language, w word, typing bool) bool {
	wanted := lang.wish(w, typing, false)
	return lang.isStopWord(w.lower) || p.count(lang.field(fieldText), wanted.stem) > 0 ||
		wanted.part != "" && p.count(lang.field(fieldParts), wanted.part) > 0
}

// guess takes a word that no guide holds for a typing error, or for a compound
// of two that they do hold.
func (p *postings) guess(lang language, folded string) []wish {
	letters := utf8.RuneCountInString(folded)
	if letters < 4 || letters > 40 || strings.ContainsAny(folded, "0123456789") {
		return nil
	}
	corrected := func(edits int) []wish {
		if right := p.nearest(lang.field(fieldSpelling), folded, edits); right != "" && !lang.isStopWord(right) {
			wanted := lang.wish(word{lower: right}, false, false)
			wanted.weight = 0.7
			return []wish{wanted}
		}
		return nil
	}
	wishes := corrected(1)
	if wishes == nil {
		wishes = p.split(lang, folded)
	}
	if wishes == nil && letters >= 8 {
		wishes = corrected(2)
	}
	return wishes
}

// split returns the two known words that make up a compound, the commonest if
// there are several ways.
func (p *postings) split(lang language, folded string) (best []wish) {
	most := 0
	for cut := shortestPart; cut+shortestPart <= len(folded); cut++ {
		if !utf8.RuneStart(folded[cut]) {
			continue
		}
		tail := lang.wish(word{lower: folded[cut:]}, false, false)
		tails := p.count(lang.field(fieldText), tail.stem)
		if tails == 0 {
			continue
		}
		for _, head := range []string{folded[:cut], strings.TrimSuffix(folded[:cut], "s")} { // a linking s
			head := lang.wish(word{lower: head}, false, false)
			if both := tails * p.count(lang.field(fieldText), head.stem); both > most {
				head.weight, tail.weight = 0.7, 0.7
				most, best = both, []wish{head, tail}
			}
		}
	}
	return best
}
