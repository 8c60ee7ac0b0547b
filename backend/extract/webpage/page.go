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
	wallNotice   = regexp.MustCompile(`(?i)(log|sign) ?in to (continue|read|view|see|access)|please (log|sign) ?in|subscribe to (continue|read)|melden Sie sich.{0,30} an\b|bitte (anmelden|einloggen)|accept all cookies|cookies (akzeptieren|zustimmen)|(we use|site uses|verwenden|verwendet|nutzen|nutzt) cookies|your consent|(Ihre|deine)r? (Zustimmung|Einwilligung)`)
)

// Page is the main content of a page.
type Page struct {
	Title   string
	Blocks  []prose.Block
	Licence string
}

// Read extracts a page.
func Read(source string) (Page, error) {
	root, err := markup.Parse(source)
	if err != nil {
		return Page{}, err
	}
	head := readHead(root)
	page := Page{Title: head.title, Licence: Licence(root)}
	markup.Strip(root)
	whole := opening(root)
	headline := headline(root, head)
	if headline != nil {
		page.Title = markup.Words(headline)
	}
	if content := manual(root, head.generator); content != nil {
		page.Blocks = markup.Blocks(content)
	} else {
		article(root, headline)
		page.Blocks = withoutEchoes(withoutAfterword(markup.Blocks(root)))
	}
	return page, obstacle(head, page.Blocks, whole)
}

// headline returns the heading that makes up most of the page's title, else the
// only top heading, else nil.
func headline(root *html.Node, head head) *html.Node {
	bare := func(s string) string {
		return strings.Join(strings.FieldsFunc(strings.ToLower(prose.Clean(s)), func(r rune) bool { return !prose.IsWordRune(r) }), " ")
	}
	title, announced, site := bare(head.title), bare(head.shareTitle), bare(head.site)
	var best *html.Node
	var tops []*html.Node
	most := len(title) / 3
	for n := range root.Descendants() {
		rank := markup.HeadingRank(n)
		if rank == 0 || rank > 3 {
			continue
		}
		words, shared := bare(markup.Words(n)), 0
		switch {
		case words == site || words == "":
			continue
		case words == announced:
			shared = 3 * max(len(title), len(words))
		case strings.HasPrefix(title, words):
			shared = 2 * len(words)
		case strings.Contains(title, words):
			shared = len(words)
		}
		if shared > most || shared == most && shared > 0 && best != nil && rank < markup.HeadingRank(best) {
			best, most = n, shared
		}
		if rank == 1 && len(words) < 200 && markup.Find(n, markup.Is(atom.A)) == nil {
			tops = append(tops, n)
		}
	}
	if len(tops) == 1 && best == nil {
		return tops[0]
	}
	return best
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
	const notice, scrap = 600, 30
	var content strings.Builder
	for _, block := range blocks {
		if block.Kind == prose.Heading && len(block.Text.String()) < 2*scrap {
			continue
		}
		if content.WriteString(block.Text.Line() + " "); content.Len() > notice || block.Kind == prose.Table || block.Kind == prose.Code {
			return nil
		}
	}
	text := content.String()
	bare := len(text) < scrap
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
