package web

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"
)

// document is a page with its terms counted.
type document struct {
	Page
	terms, titleTerms map[string]int
}

var (
	tag  = regexp.MustCompile(`(?s)<(script|style|head)\b.*?</(script|style|head)>|<[^>]*>`)
	word = regexp.MustCompile(`[\pL\pN]{2,}`)
)

func indexed(page Page) document {
	if page.Text == "" {
		page.Text = tag.ReplaceAllString(string(page.Body), " ")
	}
	return document{Page: page, terms: terms(page.Text + " " + page.Title), titleTerms: terms(page.Title)}
}

// terms cuts words to five letters. That is crude, but shares nothing with the
// product's own idea of what is relevant.
func terms(text string) map[string]int {
	counts := map[string]int{}
	for _, w := range word.FindAllString(strings.ToLower(text), -1) {
		letters := []rune(w)
		counts[string(letters[:min(5, len(letters))])]++
	}
	return counts
}

// rank returns the ten listed documents that suit the query best. Like a real
// engine, it also returns those that match only a part of it.
func rank(documents []document, query string) []document {
	scores := map[string]int{}
	for term := range terms(query) {
		holders := slices.DeleteFunc(slices.Clone(documents), func(d document) bool { return d.Unlisted || d.terms[term] == 0 })
		rarity := math.Log(1 + float64(len(documents))/float64(len(holders)))
		for _, d := range holders {
			weight := math.Log(1+float64(d.terms[term])) + 2*float64(d.titleTerms[term])/float64(max(1, len(d.titleTerms)))
			scores[d.URL] += int(1000 * rarity * weight)
		}
	}
	found := slices.DeleteFunc(slices.Clone(documents), func(d document) bool { return scores[d.URL] == 0 })
	slices.SortFunc(found, func(a, b document) int { return cmp.Or(scores[b.URL]-scores[a.URL], cmp.Compare(a.URL, b.URL)) })
	return found[:min(10, len(found))]
}

func (d document) snippet() string {
	words := strings.Fields(d.Text)
	return strings.Join(words[:min(30, len(words))], " ")
}
