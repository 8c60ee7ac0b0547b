package webpage

import (
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"leitfaden/backend/extract/markup"
)

func article(root *html.Node) *html.Node {
	markup.Remove(root, markup.Is(atom.Footer, atom.Aside))
	if main := markup.Find(root, markup.Is(atom.Main, atom.Article)); main != nil {
		return main
	}
	return root
}
