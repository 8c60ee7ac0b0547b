package office

import (
	"regexp"
	"strings"

	"golang.org/x/net/html"

	"leitfaden/backend/extract/markup"
	"leitfaden/backend/extract/prose"
	"leitfaden/backend/fault"
)

const epubContainer = "META-INF/container.xml"

// An HTML parser takes XHTML's <title/> or <a id="x"/> for an opening tag.
var selfClosing = regexp.MustCompile(`<(title|script|style|a|span|div|p|i|b|em|strong|code|td|th|li|h\d|iframe|textarea|audio|video)(\s[^<>]*)?/>`)

func (a *archive) epub() Content {
	name := a.xml(epubContainer).first("rootfile").attr("full-path")
	book := a.xml(name)
	content := Content{Title: book.first("title").text, Licence: strings.TrimSpace(book.first("rights").text)}
	locked, contents := map[string]bool{}, map[string]bool{}
	for reference := range a.optional("META-INF/encryption.xml").all("CipherReference") {
		locked[resolve("", reference.attr("URI"))] = true
	}
	for reference := range book.all("reference") {
		if href := reference.attr("href"); reference.attr("type") == "toc" && !strings.Contains(href, "#") {
			contents[resolve(name, href)] = true
		}
	}
	chapters := map[string]string{}
	for item := range book.all("item") {
		if part := resolve(name, item.attr("href")); strings.Contains(item.attr("media-type"), "html") &&
			!strings.Contains(item.attr("properties"), "nav") && !contents[part] {
			chapters[item.attr("id")] = part
		}
	}
	for entry := range book.all("itemref") {
		part, ok := chapters[entry.attr("idref")]
		if locked[part] {
			a.fail(fault.New(prose.Encrypted, "the book is copy-protected (DRM), so its text cannot be read"))
		}
		if ok {
			content.Blocks = append(content.Blocks, a.chapter(part)...)
		}
		if len(content.Blocks) > prose.MaxBlocks {
			a.fail(prose.ErrTooMuchText())
		}
	}
	return content
}

func (a *archive) chapter(name string) []prose.Block {
	data := a.bytes(name)
	if len(data) > prose.MaxText {
		a.fail(prose.ErrTooMuchText())
		return nil
	}
	root, err := markup.Parse(selfClosing.ReplaceAllString(prose.Decode(data, "text/html"), "<$1$2></$1>"))
	if err != nil {
		a.fail(err)
		return nil
	}
	markup.Strip(root)
	markup.Remove(root, func(n *html.Node) bool { return markup.HasClass(n, "footer") })
	return markup.Blocks(root)
}
