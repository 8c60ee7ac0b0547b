package index

import (
	"cmp"
	"regexp"
	"slices"

	"leitfaden/backend/text"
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
	entries int     // in that language
	weight  float64 // how well the query fits the language, up to 1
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

// query is a typed text, cut into words.
type query struct {
	words   []queryWord
	phrases [][]word
}

type queryWord struct {
	word
	typing   bool // the last, with nothing after it
	inPhrase bool
	unknown  bool // to all guides
}

func parseQuery(typed string) (q query) {
	typed = text.Prefix(typed, maxQueryBytes)
	words := wordsOf(typed)
	for _, w := range words[:min(len(words), maxQueryWords)] {
		q.words = append(q.words, queryWord{word: w, typing: w.End == len(typed)})
	}
	for _, match := range quoted.FindAllStringIndex(typed, -1) {
		var phrase []word
		for i, w := range q.words {
			if match[0] <= w.Start && w.End <= match[1] {
				phrase, q.words[i].inPhrase = append(phrase, w.word), true
			}
		}
		if phrase != nil {
			q.phrases = append(q.phrases, phrase)
		}
	}
	return q
}

// plans reads a query in each language that the index has guides in. The one
// that fits best leads: in the other, its stop words would look rare and telling.
func (p *postings) plans(typed string) (plans []plan) {
	for _, lang := range languages {
		if entries := p.count(fieldTags, string(lang)); entries > 0 {
			plans = append(plans, plan{lang: lang, entries: entries, weight: 1})
		}
	}
	q, guesses := parseQuery(typed), 0
	for i, w := range q.words {
		known := w.inPhrase || guesses == maxCorrected
		for j := range plans {
			fit := p.fit(plans[j].lang, w)
			plans[j].weight += fit
			known = known || fit > 0
		}
		if !known {
			q.words[i].unknown = true
			guesses++
		}
	}
	slices.SortStableFunc(plans, func(a, b plan) int { return cmp.Compare(b.weight, a.weight) })
	for i := range slices.Backward(plans) { // the leader's weight changes last
		pl, leader := &plans[i], plans[0]
		share := pl.weight / leader.weight
		pl.weight = share * share
		p.fill(pl, q, func(w queryWord) bool {
			return pl.lang.isStopWord(w.spelled) || pl.weight < 1 && leader.lang.isStopWord(w.spelled)
		})
	}
	return plans
}

// fit tells how much a word speaks for a language: 0 if its guides lack the word.
func (p *postings) fit(lang language, w queryWord) float64 {
	switch wanted := lang.wish(w); {
	case lang.isStopWord(w.spelled):
		return 1.5
	case lang.isEveryday(lang.fold(w.spelled)), p.count(lang.field(fieldText), wanted.stem) > 0, wanted.part != "" && p.count(lang.field(fieldParts), wanted.part) > 0:
		return 1
	}
	return 0
}

func (p *postings) fill(pl *plan, q query, isStopWord func(queryWord) bool) {
	hasContent := slices.ContainsFunc(q.words, func(w queryWord) bool { return !isStopWord(w) })
	isSentence := slices.ContainsFunc(q.words, isStopWord)
	for i, w := range q.words {
		if w.glued {
			pl.pairs = append(pl.pairs, pair(pl.lang.term(q.words[i-1].word), pl.lang.term(w.word)))
		}
		switch {
		case w.unknown:
			pl.add(p.guess(pl.lang, pl.lang.fold(w.spelled))...)
		case !hasContent || !isStopWord(w):
			wanted := pl.lang.wish(w)
			if isSentence && pl.lang.isEveryday(pl.lang.fold(w.spelled)) {
				wanted.weight = everydayShare
			}
			pl.add(wanted)
		}
	}
	if len(q.words) > 1 && q.phrases == nil {
		for _, w := range pl.wishes {
			pl.add(p.shorter(pl.lang, w)...)
		}
	}
	for _, phrase := range q.phrases {
		stems := make([]string, len(phrase))
		for i, w := range phrase {
			stems[i] = pl.lang.term(w)
		}
		pl.phrases = append(pl.phrases, stems)
	}
}

func (l language) term(w word) string { return l.stem(l.fold(w.spelled)) }

func (l language) wish(w queryWord) wish {
	folded := l.fold(w.spelled)
	wanted := wish{stem: l.stem(folded), weight: 1}
	switch {
	case w.inPhrase:
	case l == "de" && len(wanted.stem) >= shortestPart:
		wanted.part = beginning(wanted.stem)
	case w.typing && len(folded) >= shortestBeginning:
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
