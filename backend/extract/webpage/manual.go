package webpage

import (
	"regexp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"leitfaden/backend/extract/markup"
)

var manualGenerator = regexp.MustCompile(`docbook|publican|docutils|sphinx|mkdocs|docusaurus|quarto|bookdown|gitbook|pandoc|asciidoc|antora|texi|makeinfo|rustdoc|javadoc|doxygen|vitepress|starlight|mediawiki`)

// manual returns the content of a page that a documentation tool or a wiki has
// made, or nil. Such a page marks its content reliably, and nothing in that is
// judged by its length or its links.
func manual(root *html.Node, generator string) *html.Node {
	content := markup.Find(root, func(n *html.Node) bool {
		return markup.HasClass(n, "md-content__inner", "theme-doc-markdown", "markdown-body", "vp-doc", "page-inner") && manualGenerator.MatchString(generator) ||
			markup.Attr(n, "id") == "mw-content-text" ||
			markup.Attr(n, "role") == "main" && markup.HasClass(n, "body", "document")
	})
	if content == nil && !manualGenerator.MatchString(generator) {
		return nil
	}
	if content == nil {
		content = markup.Find(root, func(n *html.Node) bool { return n.DataAtom == atom.Main || markup.Attr(n, "role") == "main" })
	}
	if content == nil {
		content = root
	}
	wiki := markup.Find(root, func(n *html.Node) bool { return markup.HasClass(n, "mw-parser-output") }) != nil
	doxygen := strings.Contains(generator, "doxygen")
	if title := markup.Find(content, func(n *html.Node) bool { return markup.HasClass(n, "headertitle") }); doxygen && title != nil {
		title.DataAtom, title.Data = atom.H1, "h1"
	}
	markup.Remove(content, func(n *html.Node) bool {
		return n.DataAtom == atom.Footer && n.Parent.DataAtom != atom.Blockquote ||
			markup.HasClass(n, "quarto-appendix-contents") && markup.Attr(n, "id") != "footnotes" && !markup.HasClass(n, "appendix") ||
			markup.HasClass(n, "footer", "breadcrumbs", "breadcrumb", "nav-panel", "quarto-title-meta", "prev-next-area") ||
			doxygen && (markup.HasClass(n, "summary", "navpath", "permalink", "mlabel") || markup.Attr(n, "id") == "top") ||
			wiki && markup.HasClass(n, "sidebar", "metadata", "references", "navigation-not-searchable", "NavFrame", "thumb", "gallery") ||
			n.Parent.DataAtom == atom.Body && (markup.Attr(n, "id") == "banner" || markup.Attr(n, "id") == "title" && n.DataAtom == atom.P || markup.Attr(n, "id") == "footer")
	})
	return content
}
