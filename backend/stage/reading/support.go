package reading

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/text"
)

// A faithful paraphrase shares at least this much of its words with its quote.
const minSharedStems = 0.2

// Supported reports whether code finds nothing against a fact's quotes: they
// hold its numbers and its code and, unless it is a translation, some of its words.
func Supported(fact guide.Fact, source guide.Source, lang string) bool {
	quotes := fact.Quotes()
	switch {
	case quotes == "":
		return false
	case strings.Contains(quotes, fact.Text):
		return true
	}
	held := quotes + "\n" + strings.Join(fact.Headings, "\n")
	if len(LooseNumbers(fact.Text, held)) > 0 || len(LooseCode(fact.Text, held)) > 0 {
		return false
	}
	return Translated(fact, source, lang) || SharedStems(fact.Text, quotes, lang) >= minSharedStems
}

// Translated reports whether a fact's quotes are in another language than the
// guide. They speak for themselves where they can: some sources mix languages.
func Translated(fact guide.Fact, source guide.Source, lang string) bool {
	return cmp.Or(text.Language(fact.Quotes()), source.Lang) != lang
}

// SharedStems returns the share of a claim's stems that quotes holds.
func SharedStems(claim, quotes, lang string) float64 {
	stems := text.Stems(claim, lang)
	if len(stems) == 0 {
		return 1
	}
	return 1 - float64(len(missing(stems, text.Stems(quotes, lang))))/float64(len(stems))
}

// LooseNumbers returns a claim's numbers that quotes does not hold.
func LooseNumbers(claim, quotes string) []string {
	return missing(text.Numbers(claim), text.Numbers(quotes))
}

var (
	placeholder = regexp.MustCompile(`<[\pL][\pL\d _-]*>`)
	markup      = strings.NewReplacer(`\`, "", "`", "", "*", "", "_", "")
)

// LooseCode returns the words of a claim's code that quotes does not hold.
// Placeholders in angle brackets stand for anything.
func LooseCode(claim, quotes string) (loose []string) {
	held := strings.ToLower(markup.Replace(quotes))
	for _, code := range text.CodeIn(claim) {
		for word := range strings.FieldsSeq(placeholder.ReplaceAllString(code, " ")) {
			bare := strings.Trim(strings.ToLower(markup.Replace(word)), `"'[](){}.,;:…$#=|`)
			if !strings.Contains(held, bare) && !slices.Contains(loose, word) {
				loose = append(loose, word)
			}
		}
	}
	return loose
}

func missing(wanted, sorted []string) (absent []string) {
	for _, item := range wanted {
		if _, found := slices.BinarySearch(sorted, item); !found {
			absent = append(absent, item)
		}
	}
	return absent
}
