package index

import (
	"strings"
	"unicode/utf8"
)

const (
	shortestRoot  = 5
	longestEnding = 4
)

// guess takes a word that no guide holds for a typing error, for a compound of
// two that they do hold, or for another form of one.
func (p *postings) guess(lang language, folded string) []wish {
	letters := utf8.RuneCountInString(folded)
	if letters < 4 || letters > 40 || strings.ContainsAny(folded, "0123456789") {
		return nil
	}
	wishes := p.correct(lang, folded, 1)
	if wishes == nil {
		wishes = p.split(lang, folded)
	}
	if wishes == nil && letters >= 8 {
		wishes = p.correct(lang, folded, 2)
	}
	if wishes == nil {
		wishes = p.shorter(lang, lang.guessed(folded))
	}
	return wishes
}

// shorter returns the longest known stem that a word adds a few letters to. That
// joins forms which the stemmer keeps apart, such as "gießt" and "gießen".
func (p *postings) shorter(lang language, w wish) []wish {
	for end := len(w.stem) - 1; end >= max(shortestRoot, len(w.stem)-longestEnding); end-- {
		if root := w.stem[:end]; p.count(lang.field(fieldText), root) > 0 {
			found := wish{stem: root, weight: w.weight * shorterShare}
			if lang == "de" {
				found.part = beginning(root)
			}
			return []wish{found}
		}
	}
	return nil
}

func (l language) guessed(folded string) wish {
	wanted := l.wish(queryWord{spelled: folded})
	wanted.weight = 0.7
	return wanted
}

func (p *postings) correct(lang language, folded string, edits int) []wish {
	right := p.nearest(lang.field(fieldSpelling), folded, edits)
	if right == "" || lang.isStopWord(right) {
		return nil
	}
	return []wish{lang.guessed(right)}
}

// split returns the two known words that make up a compound, the commonest if
// there are several ways.
func (p *postings) split(lang language, folded string) (best []wish) {
	most := 0
	for cut := range folded {
		if cut < shortestPart || len(folded)-cut < shortestPart {
			continue
		}
		tail := lang.guessed(folded[cut:])
		tails := p.count(lang.field(fieldText), tail.stem)
		if tails == 0 {
			continue
		}
		for _, head := range []wish{lang.guessed(folded[:cut]), lang.guessed(strings.TrimSuffix(folded[:cut], "s"))} { // a linking s
			if both := tails * p.count(lang.field(fieldText), head.stem); both > most {
				most, best = both, []wish{head, tail}
			}
		}
	}
	return best
}
