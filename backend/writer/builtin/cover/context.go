package cover

import (
	"regexp"
	"slices"
	"strings"

	"leitfaden/backend/writer/builtin/excerpt"
	"leitfaden/backend/writer/builtin/study"
)

var (
	definite = regexp.MustCompile("(?i)\\b(?:the|der|die|das|des|dem|den|im|vom) ([\\pL*`-]+)")
	// Code, an abbreviation, initials, and a name within a sentence.
	nameLike = regexp.MustCompile("`[^`\n]{2,24}`|\\b\\p{Lu}{2,5}\\b|[a-z,] \\p{Lu}\\pL+")
)

// linkAntecedents finds what each candidate takes for known: a name from a running
// example, or "the" something that its source has brought up before.
func linkAntecedents(corpus *study.Study, pool []candidate) {
	var introducer map[string]int // by term; none if it stands in what cannot be quoted
	read := 0
	for i := range pool {
		c := &pool[i]
		document := c.part.Document
		if i == 0 || pool[i-1].part.Document != document {
			introducer, read = map[string]int{}, 0
		}
		note := func(markdown string, by int) {
			for _, term := range study.Terms(markdown, document.Lang) {
				if at, known := introducer[term]; !known || at == none && by != none {
					introducer[term] = by
				}
			}
		}
		note(document.Text[min(read, c.Evidence.Start):c.Evidence.Start], none)
		names, nouns := c.takenForKnown(corpus)
		for _, term := range slices.Concat(names, nouns) {
			at, known := introducer[term]
			switch inPart := at != none && pool[at].part == c.part; {
			case !known:
			case inPart && pool[at].form == excerpt.Prose && !pool[at].leadsIn:
				c.recalls = append(c.recalls, at)
			case !inPart && slices.Contains(names, term):
				c.orphaned, introducer[term] = true, i
			}
		}
		note(c.text, i)
		read = c.Evidence.End
	}
}

// takenForKnown returns the names in a candidate that no other publisher has, and the rare nouns that it opens with.
func (c *candidate) takenForKnown(corpus *study.Study) (names, nouns []string) {
	const rare = 3.7
	prose, _, _ := strings.Cut(c.text, "```")
	lang := c.part.Document.Lang
	for _, name := range nameLike.FindAllString(prose, -1) {
		if name[0] == '`' || lang != "de" || name == strings.ToUpper(name) {
			names = append(names, slices.DeleteFunc(study.Terms(name, lang), corpus.Shared)...)
		}
	}
	for _, match := range definite.FindAllStringSubmatch(excerpt.FirstSentence(c.text), -1) {
		nouns = append(nouns, slices.DeleteFunc(study.Terms(match[1], lang), func(term string) bool { return corpus.Rarity(term) < rare || c.defines != "" })...)
	}
	var titled []string
	for part := c.part; part != nil; part = part.Parent {
		titled = append(titled, study.Terms(part.Title, lang)...)
	}
	inTitle := func(term string) bool { return slices.Contains(titled, term) }
	return slices.DeleteFunc(names, inTitle), slices.DeleteFunc(nouns, inTitle)
}

// markLooseEnds finds the lone sentences that set up what cannot be quoted. Only a part's first words may be one.
func markLooseEnds(pool []candidate) {
	const lone = 26 // words
	for i := range pool {
		c := &pool[i]
		brokenOff := c.Evidence.End < c.part.End && (i+1 == len(pool) || !pool[i+1].adjoins)
		midway := brokenOff && c.part.Document.Text[c.Evidence.End] != '\n'
		c.looseEnd = (midway || brokenOff && !c.onTitle) && (c.opens || !c.adjoins) && c.form == excerpt.Prose && c.words < lone &&
			!c.bringsTerm && c.defines == "" && !strings.Contains(c.text, "`")
		if c.looseEnd && !c.atTop {
			c.state = barred
		}
	}
}

// withAntecedents returns a bundle in order, with all that it needs and recalls, or nil if some of that cannot be picked.
func (s *selection) withAntecedents(bundle []int) []int {
	const mostAdded = 6
	bundle = slices.Compact(slices.Sorted(slices.Values(bundle)))
	longest := len(bundle) + mostAdded
	for n := 0; n < len(bundle); n++ {
		c := &s.pool[bundle[n]]
		for _, at := range append([]int{c.needs}, c.recalls...) {
			if at == none || s.pool[at].state == picked || slices.Contains(bundle, at) || at != c.needs && s.pool[at].state == barred {
				continue
			}
			if s.pool[at].state == barred || len(bundle) == longest {
				return nil
			}
			bundle = append(bundle, at)
		}
	}
	slices.Sort(bundle)
	return bundle
}
