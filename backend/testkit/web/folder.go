package web

import (
	"bytes"
	"context"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/renderer/html"

	"leitfaden/backend/extract"
)

var notInHost = regexp.MustCompile(`[^a-z0-9]+`)

// Load publishes a folder of documents. Each top-level entry becomes a site,
// "name.invalid", that serves its files as they are. The files of an entry named
// "wikipedia" become articles of that language, which link to the other sites.
func (w *Web) Load(folder, lang string) error {
	files, _, err := extract.Walk(folder)
	if err != nil {
		return err
	}
	root, err := filepath.Abs(folder)
	if err != nil {
		return err
	}
	extractor := extract.New("")
	defer func() { _ = extractor.Close() }()

	var articles []Article
	var links []Page
	linked := map[string]bool{}
	for _, file := range files {
		data, err := extract.ReadFile(file.Path)
		if err != nil {
			return err
		}
		// A file that has no text is served all the same, and listed by its name.
		doc, _ := extractor.Extract(context.Background(), extract.Input{Name: file.Path, Data: data})
		if file.Publisher == "wikipedia" {
			articles = append(articles, articleOf(file.Path, doc.Text, lang))
			continue
		}
		page := Page{URL: addressOf(root, file), Body: data, Title: doc.Title, Text: doc.Text + " " + filepath.Base(file.Path)}
		w.Publish(page)
		if !linked[file.Publisher] {
			linked[file.Publisher], links = true, append(links, page)
		}
	}
	for _, article := range articles {
		article.Links = links
		w.Write(article)
	}
	return nil
}

func addressOf(root string, file extract.File) string {
	rel, _ := filepath.Rel(root, file.Path)
	_, path, inFolder := strings.Cut(filepath.ToSlash(rel), "/")
	if !inFolder {
		path = file.Publisher
	}
	host := strings.Trim(notInHost.ReplaceAllString(strings.ToLower(file.Publisher), "-"), "-") + ".invalid"
	return (&url.URL{Scheme: "http", Host: host, Path: "/" + path}).String()
}

var topHeading = regexp.MustCompile(`^# .*\n`)

func articleOf(path, markdown, lang string) Article {
	var content bytes.Buffer
	markdown = topHeading.ReplaceAllString(markdown, "")
	tree := parser.New(parser.WithExtensions(extension.NewTableParser())).ParseStringSource(markdown)
	_ = html.New(html.WithExtensions(extension.NewTableHTMLRenderer())).RenderStringSource(&content, markdown, tree)
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	return Article{Lang: lang, Title: strings.ReplaceAll(name, "_", " "), HTML: content.String()}
}
