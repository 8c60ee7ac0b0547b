package writing

import (
	"cmp"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"leitfaden/backend/guide"
	"leitfaden/backend/text"
)

// What a title says of its place in a larger work.
var numbering = regexp.MustCompile(`(?i)^(?:(?:kapitel|chapter|abschnitt|section|anhang|appendix) \d+[.\d]*|\d+\.[.\d]*)[:.]? +`)

// nameOf names a source's publisher as a reader knows it: a site by its domain,
// a file by its title, and a folder by the words of its name.
func nameOf(source guide.Source, lang string) string {
	publisher, file := path.Base(source.Publisher), filepath.Base(source.Location)
	switch {
	case source.Publisher == "wikipedia.org":
		return "Wikipedia"
	case !source.Local:
		return source.Publisher
	case publisher == file:
		publisher = cmp.Or(titleOf(source), publisher)
	case slices.Equal(text.Words(publisher), text.Words(source.Title)):
		return source.Title
	}
	if strings.Contains(publisher, " ") {
		return publisher
	}
	words := strings.FieldsFunc(publisher, func(r rune) bool { return r == '-' || r == '_' })
	for i, word := range words {
		if first, size := utf8.DecodeRuneInString(word); i == 0 || len(text.Stems(word, lang)) > 0 {
			words[i] = string(unicode.ToUpper(first)) + word[size:]
		}
	}
	return strings.Join(words, " ")
}

func titleOf(source guide.Source) string { return numbering.ReplaceAllString(source.Title, "") }

// namesOf names the sources of a text. Two of one publisher that conflict are
// told apart by their titles.
func namesOf(sources map[string]guide.Source, opposed [][2]string, lang string) map[string]string {
	names := map[string]string{}
	for id, source := range sources {
		names[id] = nameOf(source, lang)
	}
	for _, pair := range opposed {
		if a, b := sources[pair[0]], sources[pair[1]]; a.ID != b.ID && nameOf(a, lang) == nameOf(b, lang) {
			names[a.ID], names[b.ID] = nameOf(a, lang)+" ("+titleOf(a)+")", nameOf(b, lang)+" ("+titleOf(b)+")"
		}
	}
	return names
}
