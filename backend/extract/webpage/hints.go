package webpage

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"leitfaden/backend/extract/markup"
	"leitfaden/backend/extract/prose"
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

var (
	bodyName = regexp.MustCompile(`(article|entry|post|story|blog|news|artikel|beitrag|main)s? ?(body|content|text|inhalt|entry)`)
	// Notices that are clutter wherever they stand, if they are short.
	notice = regexp.MustCompile(`(?i)^(` +
		`(anzeige|werbung|advertisement|sponsored|teilen|share|tweet|drucken|print|weiterlesen|read more|mehr|zurück|back to top|nach oben|loading|wird geladen)\W*$|` +
		`(zurück zu[mr]?|back to|jetzt abonnieren|subscribe (now|to)|social share|short-?url|lesen sie (auch|mehr|hier)|lies auch|auch interessant|mehr zum thema|read (also|more|next)|related|share (this|on)|folgen sie uns|follow .{0,30}on (twitter|facebook|instagram)|follow us|hier geht.{1,3}s zu[mr]?|click here|hier klicken)\b|` +
		`(fotos?|(titel|beitrags)?bild(er|quelle|nachweis)?|photos?|image|credit|tags?|schlagw(ort|orte|örter)|kategorien?|categor(y|ies)|themen) ?:|` +
		`(posted|filed|published|tagged|veröffentlicht|gepostet|(zuletzt )?aktualisiert|(last )?updated|geschrieben|abgelegt) (in|on|by|under|with|am|von|unter)\b|` +
		`(this entry was|dieser (beitrag|eintrag) wurde)|©|copyright ©)|` +
		`all rights reserved|alle rechte vorbehalten|\bnewsletter\b.*\b(abonn|anmeld|subscri|sign up)|\b(abonnier|subscribe|sign up).*\bnewsletter`)
	// Headings below which the article is over.
	afterword = regexp.MustCompile(`(?i)^(\d+ |keine |ein |no |one )?(comments?|kommentare?|responses?|antworten|replies|thoughts|gedanken)( (zu|on|to) .*)?\W*$|` +
		`^(leave a (reply|comment)|(schreibe?|hinterlasse?)n? (sie )?eine?n? (kommentar|antwort)|kommentar (schreiben|verfassen|hinterlassen)|` +
		`(related|similar|more|recent|popular|latest) (posts|articles|stories|news)|(ähnliche|verwandte|weitere|neueste) (artikel|beiträge|nachrichten|meldungen|themen|news)|` +
		`you (may|might) also|das könnte (sie|dich|ihnen|dir|euch)|auch interessant|mehr zum thema|lesen sie auch|about the author|über den autor|share this|teilen mit)`)
)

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
			// The id of a heading or a section is often made of its words.
			if attr.Key == "id" && (markup.HeadingRank(n) > 0 || strings.Count(attr.Val, "-") > 2) {
				continue
			}
			for name := range strings.FieldsSeq(attr.Val) {
				found = max(found, h.named(name))
			}
		}
	}
	return found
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

func linksToItself(heading *html.Node) bool {
	link := markup.Find(heading, markup.Is(atom.A))
	return link != nil && strings.HasPrefix(markup.Attr(link, "href"), "#")
}

// withoutAfterword cuts the blocks off at a heading, late in the text, that
// announces comments or other articles.
func withoutAfterword(blocks []prose.Block) []prose.Block {
	total, read := 0, 0
	for _, block := range blocks {
		total += len(block.Text.String())
	}
	for i, block := range blocks {
		text := block.Text.String()
		if len(text) < 150 && (block.Kind == prose.Heading && read > 500 || read > total*3/4) && afterword.MatchString(block.Text.Line()) &&
			(read > total*2/3 || strings.Contains(strings.ToLower(text), "omment")) {
			return blocks[:i]
		}
		read += len(text)
	}
	return blocks
}

// withoutEchoes keeps one of the copies that a page holds of a paragraph, for
// screens of different sizes or as its lead.
func withoutEchoes(blocks []prose.Block) []prose.Block {
	seen := map[string]bool{}
	return slices.DeleteFunc(blocks, func(block prose.Block) bool {
		if block.Kind != prose.Paragraph {
			return false
		}
		text := block.Text.Line()
		echo := seen[text] && len(text) > 2*shortestProse
		seen[text] = true
		return echo
	})
}
