package webpage

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"leitfaden/backend/extract/markup"
)

// A hint is what an element's tag and names say about it.
type hint int

const (
	neutral hint = iota
	body         // the text of an article
	aside        // clutter if it links elsewhere or holds a picture, else a lead or a box
	clutter      // what surrounds an article
	talk         // readers' comments, which can outweigh the article
	consent      // a notice about cookies
)

var bodyName = regexp.MustCompile(`(article|entry|post|story|blog|news|artikel|beitrag|main)s? ?(body|content|text|inhalt|entry)`)

const (
	talkStems    = "comment kommentar disqus respond replies"
	clutterStems = "sidebar footer related share sharing social sociable shariff addthis newsletter subscri crumb " +
		"navi navbar menu pagination pager paging widget promo advert sponsor banner popup modal overlay paywall login signup " +
		"recommend similar outbrain taboola trending popular author byline copyright credit caption toolbar tagcloud postmeta " +
		"rating donat disclaimer masthead disclosure legend bildunter tweet"
	consentStems = "cookie consent gdpr"
	asideStems   = "teaser image img photo foto bild picture figure slider carousel gallery embed"
	clutterWords = "nav aside ad ads meta metadata tags tag categories date timestamp bio cta btn button print more next prev previous " +
		"search contact kontakt werbung anzeige feedback service tools actions links"
)

type hints struct {
	consent, talk, clutter, words, aside []string
	known                                map[string]hint
}

func newHints() *hints {
	return &hints{
		strings.Fields(consentStems), strings.Fields(talkStems), strings.Fields(clutterStems), strings.Fields(clutterWords), strings.Fields(asideStems),
		map[string]hint{},
	}
}

func (h *hints) of(n *html.Node) hint {
	switch n.DataAtom {
	case atom.Html, atom.Body, atom.Main:
		return neutral
	case atom.Aside, atom.Footer, atom.Address, atom.Label:
		return max(clutter, h.named(markup.Attr(n, "id")))
	default:
	}
	found := neutral
	if strings.Contains(n.Data, "-") {
		found = h.named(n.Data)
	}
	for _, attr := range n.Attr {
		switch attr.Key {
		case "role":
			if slices.Contains([]string{"complementary", "contentinfo", "banner", "dialog", "alertdialog", "menu"}, attr.Val) {
				found = max(found, clutter)
			}
		case "id", "class", "itemprop":
			if attr.Key == "id" && isSlug(n, attr.Val) {
				continue
			}
			for name := range strings.FieldsSeq(attr.Val) {
				found = max(found, h.named(name))
			}
		}
	}
	return found
}

// isSlug reports whether an id is made of the words of a heading, and so tells
// the subject of a section rather than its role.
func isSlug(n *html.Node, id string) bool {
	if markup.HeadingRank(n) > 0 || n.DataAtom == atom.Dt || strings.Count(id, "-") > 2 || markup.HasClass(n, "section", "sect1", "sect2") {
		return true
	}
	return n.DataAtom == atom.Section && len(n.Attr) == 1 && !strings.HasPrefix(id, "comments")
}

func (h *hints) named(name string) hint {
	found, ok := h.known[name]
	if !ok {
		found = h.judge(nameWords(name))
		h.known[name] = found
	}
	return found
}

func (h *hints) judge(words []string) hint {
	// Such names tell a state or a subject, not what the element is.
	if len(words) > 1 && slices.Contains([]string{"has", "with", "no", "is", "tag", "category", "format", "hidden", "hide", "show"}, words[0]) {
		return neutral
	}
	found := neutral
	for _, word := range words {
		begins := func(stem string) bool { return strings.HasPrefix(word, stem) || strings.HasSuffix(word, stem) }
		switch {
		case slices.ContainsFunc(h.consent, begins):
			return consent
		case slices.ContainsFunc(h.talk, begins) && word != "commentary":
			return talk
		case word == "widget" && words[0] == "elementor":
		case slices.ContainsFunc(h.clutter, begins) || slices.Contains(h.words, word):
			found = clutter
		case slices.ContainsFunc(h.aside, begins):
			found = max(found, aside)
		}
	}
	if found == neutral && bodyName.MatchString(strings.Join(words, " ")) {
		return body
	}
	return found
}

// nameWords splits "post-metaData" into post, meta and data.
func nameWords(name string) []string {
	var spaced strings.Builder
	lower := false
	for _, r := range name {
		if lower && unicode.IsUpper(r) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
		lower = unicode.IsLower(r)
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) })
}
