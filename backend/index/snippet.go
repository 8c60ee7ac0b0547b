package index

import (
	"bytes"
	"slices"
	"strings"

	"leitfaden/backend/text"
)

// Snippet is an excerpt, in parts of plain text.
type Snippet []Part

// Part is a piece of a snippet.
type Part struct {
	Text  string `json:"text"`
	Match bool   `json:"match"`
}

func (s Snippet) String() string {
	var joined strings.Builder
	for _, part := range s {
		joined.WriteString(part.Text)
	}
	return joined.String()
}

const (
	snippetBytes = 200
	leadBytes    = 50 // before the first match
	maxMarks     = 20
)

// match is a word or phrase of a text that the query asked for.
type match struct {
	text.Span
	wish int // which; below 0 for a phrase
}

func (pl plan) hit(e entry) Hit {
	matches := pl.matches(e.Text)
	hit := Hit{Place: e.Place, Snippet: excerpt(e.Text, matches), Marks: []string{}}
	note := func(s string, matches []match) {
		for _, m := range matches {
			if len(hit.Marks) < maxMarks && !slices.Contains(hit.Marks, m.Of(s)) {
				hit.Marks = append(hit.Marks, m.Of(s))
			}
		}
	}
	note(e.Text, matches)
	note(e.Section, pl.matches(e.Section))
	return hit
}

func (pl plan) matches(s string) (matches []match) {
	var folded []byte
	words := wordsOf(s)
	for i := 0; i < len(words); i++ {
		m := match{Span: words[i].Span}
		folded = pl.lang.appendFolded(folded[:0], words[i].spelled)
		begins := func(stems []string) bool { return pl.hasStem(folded, stems[0]) && pl.begins(words[i:], stems) }
		if n := slices.IndexFunc(pl.phrases, begins); n >= 0 {
			i += len(pl.phrases[n]) - 1
			matches = append(matches, match{text.Span{Start: m.Start, End: words[i].End}, -1 - n})
			continue
		}
		if m.wish = slices.IndexFunc(pl.wishes, func(w wish) bool { return pl.meets(w, words[i].spelled, folded) }); m.wish >= 0 {
			matches = append(matches, m)
		}
	}
	return matches
}

func (pl plan) begins(words []word, stems []string) bool {
	return len(words) >= len(stems) && slices.EqualFunc(words[:len(stems)], stems, func(w word, stem string) bool {
		return pl.lang.term(w) == stem
	})
}

func (pl plan) meets(w wish, spelled string, folded []byte) bool {
	inside := pl.lang == "de" && len(w.part) >= shortestPart && bytes.Contains(folded, []byte(w.part))
	if w.part != "" && (inside || bytes.HasPrefix(folded, []byte(w.part))) && !pl.lang.isStopWord(spelled) {
		return true
	}
	return pl.hasStem(folded, w.stem)
}

// hasStem spares most words the stemmer, which changes at most a stem's last two letters.
func (pl plan) hasStem(folded []byte, stem string) bool {
	return bytes.HasPrefix(folded, []byte(stem[:max(min(1, len(stem)), len(stem)-2)])) && pl.lang.stem(string(folded)) == stem
}

// excerpt cuts out the stretch in which most of the query is met.
func excerpt(s string, matches []match) Snippet {
	window := text.Span{End: snippetBytes}
	if first, found := densest(matches); found && first.End > snippetBytes-2*leadBytes {
		lead := max(0, first.Start-leadBytes)
		start := first.Start
		if sentence := max(strings.LastIndex(s[lead:start], ". "), strings.LastIndexByte(s[lead:start], '\n')-1); sentence >= 0 {
			start = lead + sentence + 2
		} else if space := strings.IndexAny(s[lead:start], " \n"); space >= 0 {
			start = lead + space + 1
		}
		window = text.Span{Start: start, End: max(start+snippetBytes, first.End)}
	}
	window.End = min(window.End, len(s))
	if space := strings.IndexAny(s[window.End:min(len(s), window.End+leadBytes)], " \n"); space >= 0 {
		window.End += space
	} else if len(s) < window.End+leadBytes {
		window.End = len(s)
	}

	snippet, at := Snippet{}, window.Start
	add := func(piece string, isMatch bool) {
		if piece != "" {
			snippet = append(snippet, Part{oneLine(piece), isMatch})
		}
	}
	if at > 0 {
		add("… ", false)
	}
	for i, m := range matches {
		if m.Start < at || m.End > window.End {
			continue
		}
		between := s[at:m.Start]
		if last := len(snippet) - 1; i > 0 && at == matches[i-1].End && last >= 0 && len(between) == 1 && between != " " && between != "\n" {
			snippet[last].Text += s[at:m.End] // one mark for a command or a path
		} else {
			add(between, false)
			add(m.Of(s), true)
		}
		at = m.End
	}
	add(s[at:window.End], false)
	if window.End < len(s) {
		add(" …", false)
	}
	return snippet
}

// densest returns the match after which the most different wishes are met.
func densest(matches []match) (first match, found bool) {
	most := 0
	var met []int
	for i, m := range matches {
		met = met[:0]
		worth := 0
		for _, next := range matches[i:] {
			if next.Start > m.Start+snippetBytes-leadBytes {
				break
			}
			if slices.Contains(met, next.wish) {
				continue
			}
			met = append(met, next.wish)
			if worth++; next.wish < 0 {
				worth += maxQueryWords
			}
		}
		if worth > most {
			most, first = worth, m
		}
	}
	return first, most > 0
}

func oneLine(s string) string {
	s = strings.ReplaceAll(strings.ReplaceAll(strings.ToValidUTF8(s, ""), "\n", " "), "\t", " ")
	for strings.Contains(s, "  ") {
		s = strings.ReplaceAll(s, "  ", " ")
	}
	return s
}
