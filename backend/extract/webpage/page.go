// Package webpage finds the main content of an HTML page.
package webpage

import (
	"regexp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"leitfaden/backend/extract/markup"
	"leitfaden/backend/extract/prose"
	"leitfaden/backend/fault"
)

// Reasons why a page shows no content.
const (
	NeedsJavaScript fault.Code = "needs-javascript"
	Walled          fault.Code = "walled"
)

var (
	scriptNotice = regexp.MustCompile(`(?i)(enable|activate|turn on|requires?|needs?|aktivieren?|benötigt).{0,30}javascript|javascript.{0,40}(enabled|disabled|required|aktivier|erforderlich)|checking your browser`)
	wallNotice   = regexp.MustCompile(`(?i)(log|sign) ?in to (continue|read|view|see|access)|please (log|sign) ?in|subscribe to (continue|read)|melden Sie sich.{0,30} an\b|bitte (anmelden|einloggen)|(accept|akzeptier|zustimm).{0,60}cookies|cookies.{0,80}(accept|consent|akzeptier|zustimm|einwillig)|(we use|verwenden|nutzen) cookies`)
)

// Page is the main content of a page.
type Page struct {
	Title   string
	Blocks  []prose.Block
	Links   []Link
	Licence string
}

// Read extracts a page. Its address tells outside links from the site's own.
func Read(source, address string) (Page, error) {
	root, err := markup.Parse(source)
	if err != nil {
		return Page{}, err
	}
	head := readHead(root)
	page := Page{Title: head.title, Licence: Licence(root)}
	markup.Strip(root)
	whole := opening(root)
	headline := headline(root, head.title)
	content := manual(root, head.generator)
	if content == nil {
		content = article(root)
	}
	page.Blocks, page.Links = markup.Blocks(content), outsideLinks(content, address)
	if headline != "" {
		page.Title = headline
	}
	return page, obstacle(head, page.Blocks, whole)
}

// headline returns the heading that the page's title repeats, since that lacks
// the site's name.
func headline(root *html.Node, title string) (longest string) {
	title = prose.Plain(title).Line()
	for n := range root.Descendants() {
		if n.DataAtom == atom.H1 || n.DataAtom == atom.H2 {
			words := prose.Plain(markup.Words(n)).Line()
			if len(words) > len(longest) && (strings.HasPrefix(title, words) || n.DataAtom == atom.H1 && len(words) > len(title)/2 && strings.Contains(title, words)) {
				longest = words
			}
		}
	}
	return longest
}

// opening returns the first words of the whole page.
func opening(root *html.Node) string {
	var words strings.Builder
	for n := range root.Descendants() {
		if n.Type == html.TextNode && words.Len() < 2000 {
			words.WriteString(strings.TrimSpace(n.Data) + " ")
		}
	}
	return words.String()
}

// obstacle names what stands in place of the content of a nearly empty page.
func obstacle(head head, blocks []prose.Block, whole string) error {
	const notice, next2Nothing = 600, 80
	var content strings.Builder
	for _, block := range blocks {
		if content.WriteString(block.Text.Line() + " "); content.Len() > notice || block.Kind == prose.Table || block.Kind == prose.Code {
			return nil
		}
	}
	text := content.String()
	bare := len(text) < next2Nothing
	if bare {
		text = whole
	}
	switch {
	case scriptNotice.MatchString(text):
	case wallNotice.MatchString(text) || head.password && content.Len() < notice/3:
		return fault.New(Walled, "the page asks for a login or for consent to cookies before it shows its text")
	case !bare || !head.scripted:
		return nil
	}
	return fault.New(NeedsJavaScript, "the page shows its text only with JavaScript")
}
