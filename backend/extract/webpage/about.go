package webpage

import (
	"regexp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"leitfaden/backend/extract/markup"
)

var creativeCommons = regexp.MustCompile(`creativecommons\.org/(?:licenses/([a-z-]+)|publicdomain/zero)/(\d\.\d)`)

// Licence returns the licence that a link in the page declares as such.
func Licence(root *html.Node) string {
	link := markup.Find(root, func(n *html.Node) bool {
		return (n.DataAtom == atom.A || n.DataAtom == atom.Link) && strings.Contains(markup.Attr(n, "rel"), "license")
	})
	if link == nil {
		return ""
	}
	address := markup.Attr(link, "href")
	switch match := creativeCommons.FindStringSubmatch(address); {
	case match != nil && match[1] == "":
		return "CC0 " + match[2]
	case match != nil:
		return "CC " + strings.ToUpper(match[1]) + " " + match[2]
	case markup.Words(link) != "":
		return markup.Words(link)
	}
	return address
}

// head is what a page says about itself.
type head struct {
	title, generator string
	shareTitle, site string // as given to social networks
	scripted         bool
	password         bool
}

func readHead(root *html.Node) (h head) {
	for n := range root.Descendants() {
		switch n.DataAtom {
		case atom.Title:
			if h.title == "" && n.Namespace == "" {
				h.title = markup.Words(n)
			}
		case atom.Meta:
			switch name, content := strings.ToLower(markup.Attr(n, "name")+markup.Attr(n, "property")), markup.Attr(n, "content"); {
			case name == "generator":
				h.generator += strings.ToLower(content) + " "
			case name == "og:title":
				h.shareTitle = content
			case name == "og:site_name":
				h.site = content
			case strings.HasPrefix(name, "mw:"):
				h.generator += "mediawiki "
			}
		case atom.Script:
			h.scripted = true
		case atom.Input:
			h.password = h.password || markup.Attr(n, "type") == "password"
		default:
		}
	}
	return h
}
