package index

import (
	"strings"
	"unicode/utf8"
)

// guess takes a word that no guide holds for a typing error, or for a compound
// of two that they do hold.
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
	return wishes
}

func (l language) guessed(folded string) wish {
	wanted := l.wish(queryWord{word: word{spelled: folded}})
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
