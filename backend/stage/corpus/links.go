package corpus

import (
	"bytes"
	"cmp"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"leitfaden/backend/fetch"
)

// hyperlink is a link in a page. Unlike a snapshot's text, links include the
// navigation, which is how a site lists its pages.
type hyperlink struct {
	address, text string
	anchor        *goquery.Selection
}

func linksIn(page fetch.Page) []hyperlink {
	if !strings.HasPrefix(http.DetectContentType(page.Body), "text/") {
		return nil
	}
	document, err := goquery.NewDocumentFromReader(bytes.NewReader(page.Body))
	if err != nil {
		return nil
	}
	base := parsed(page.URL)
	if declared, err := base.Parse(document.Find("base[href]").AttrOr("href", "")); err == nil {
		base = declared
	}
	var links []hyperlink
	for _, anchor := range document.Find("a[href]").EachIter() {
		if address, err := base.Parse(strings.TrimSpace(anchor.AttrOr("href", ""))); err == nil && fetch.IsURL(address.String()) {
			links = append(links, hyperlink{locationOf(address.String()), strings.TrimSpace(anchor.Text()), anchor})
		}
	}
	return links
}

var (
	noText = regexp.MustCompile(`(?i)\.(png|jpe?g|gif|webp|svg|ico|rss|atom|zip|gz|tgz|bz2|xz|7z|exe|msi|dmg|pkg|deb|rpm|iso|apk|jar|mp[34]|webm|ogg)$`)
	// A site's housekeeping, and its translations into languages that no guide has.
	housekeeping = regexp.MustCompile(`(?i)(^|/)((_sources|_modules|_static|genindex[^/]*|py-modindex|log-?out|sign-?out|impressum|imprint|privacy-policy|datenschutzerkl[^/]*|agb)(/|\.html?$|$)|` +
		`(ar|cs|es|fr|it|ja|ko|nl|pl|pt|ru|tr|uk|zh)([-_][a-z]{2,4})?/)`)
	// Hosts that hold no text of their own for a program to read: video, social
	// networks, shops, catalogues, Wikipedia's mirrors and media.
	barren = regexp.MustCompile(`^(www\.|books\.|scholar\.|play\.)?(amazon|ebay|google)\.[a-z.]+$|(^|\.)(pinterest\.[a-z.]+|` +
		`youtube\.com|youtu\.be|vimeo\.com|tiktok\.com|facebook\.com|instagram\.com|twitter\.com|x\.com|linkedin\.com|xing\.com|` +
		`worldcat\.org|d-nb\.info|dnb\.de|viaf\.org|isni\.org|id\.loc\.gov|bnf\.fr|doi\.org|jstor\.org|semanticscholar\.org|` +
		`wikiwand\.com|dewiki\.de|wikidata\.org|wikimedia\.org|wiktionary\.org|wikiquote\.org|toolforge\.org|archive\.(org|today|is|ph))$`)
)

// isChaff tells the links that a crawl need not follow. below is the part of
// the path beneath the crawl's start.
func isChaff(below, address string) bool {
	return noText.MatchString(below) || housekeeping.MatchString(below) || strings.Contains(address, "action=")
}

func isBarren(address string) bool {
	host := parsed(address).Hostname()
	return host == "" || barren.MatchString(host)
}

func isDisambiguation(article []byte) bool {
	return bytes.Contains(article, []byte(`"mw:PageProp/disambiguation"`))
}

var (
	officialLabel  = regexp.MustCompile(`(?i)^(web ?site|webseite|homepage)$|offi[cz]i[ae]l+e?r? (web ?site|webseite|webpräsenz|internetpräsenz|site|homepage|projektseite)`)
	furtherReading = regexp.MustCompile(`(?i)^(weblinks|external links|further reading|literatur)`)
)

// outsideLinks returns the links of a Wikipedia article that leave it, the
// recommended before the merely cited, and the one it calls the official site.
func (s *Stage) outsideLinks(article fetch.Page) (links []string, official string) {
	all := slices.DeleteFunc(linksIn(article), func(l hyperlink) bool {
		_, isArticle := s.Searcher.ArticleAt(l.address)
		internal := !strings.Contains(l.anchor.AttrOr("href", ""), "//") || fetch.Domain(l.address) == wikipediaPublisher
		return isArticle || internal || isBarren(l.address)
	})
	var recommended, cited []string
	for _, l := range all {
		if l.anchor.Closest(".references, .mw-references, .navbox, .authority-control, #normdaten").Length() > 0 {
			cited = append(cited, l.address)
			continue
		}
		label := strings.TrimSpace(l.anchor.Closest("tr").Children().First().Text())
		if officialLabel.MatchString(l.text) || officialLabel.MatchString(label) {
			official = cmp.Or(official, l.address)
		}
		if furtherReading.MatchString(l.anchor.ParentsFiltered("section").Last().Find("h2").Text()) {
			recommended = append(recommended, l.address)
		} else {
			cited = append(cited, l.address)
		}
	}
	if official != "" {
		recommended = slices.Insert(recommended, 0, official)
	}
	links = slices.Concat(recommended, cited)
	return links[:min(len(links), 40)], official
}
