package index

import "unicode/utf8"

// lexicon holds the words of one guide, each analysed once.
type lexicon struct {
	lang  language
	known map[string]*lexeme // by spelling
	stems map[string]bool    // of its content words
}

type lexeme struct {
	folded, stem string
	stopWord     bool
	parts        []string
}

func (l lexicon) read(s string) []*lexeme {
	words := wordsOf(s)
	lexemes := make([]*lexeme, len(words))
	for i, w := range words {
		if l.known[w.spelled] == nil {
			folded := l.lang.fold(w.spelled)
			x := &lexeme{folded: folded, stem: l.lang.stem(folded), stopWord: l.lang.isStopWord(w.spelled)}
			l.known[w.spelled] = x
			l.stems[x.stem] = l.stems[x.stem] || !x.stopWord
		}
		lexemes[i] = l.known[w.spelled]
	}
	return lexemes
}

// takeApart lists the parts of each word read so far. That makes a prefix or a
// part of a compound one look-up, however many words hold it.
func (l lexicon) takeApart() {
	for _, x := range l.known {
		if x.stopWord {
			continue
		}
		for end := range beginning(x.folded) {
			if end >= shortestBeginning {
				x.parts = append(x.parts, x.folded[:end])
			}
		}
		x.parts = append(x.parts, beginning(x.folded))
		if l.lang == "de" && len(x.stem) <= 3*longestBeginning {
			x.parts = append(x.parts, l.laterParts(x.stem)...)
		}
	}
}

// laterParts returns each ending of a stem, and the guide's own words within it.
func (l lexicon) laterParts(stem string) (parts []string) {
	for start := shortestPart - 1; start+shortestPart <= len(stem); start++ {
		if !utf8.RuneStart(stem[start]) {
			continue
		}
		parts = append(parts, stem[start:])
		for end := start + shortestPart + 1; end < len(stem); end++ {
			if l.stems[stem[start:end]] {
				parts = append(parts, stem[start:end])
			}
		}
	}
	return parts
}

// beginning cuts a word to the longest prefix that is indexed.
func beginning(folded string) string {
	for end := range folded {
		if end >= longestBeginning {
			return folded[:end]
		}
	}
	return folded
}

func stemsOf(lexemes []*lexeme) []string {
	stems := make([]string, len(lexemes))
	for i, x := range lexemes {
		stems[i] = x.stem
	}
	return stems
}
