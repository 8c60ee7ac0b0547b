package web

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"html"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"
)

// Page is a document on a site.
type Page struct {
	URL   string
	Body  []byte
	Title string // in search results; default: the address
	// Text is what the engines index; default: the body without its tags.
	Text string
	// Unlisted keeps the page out of search results.
	Unlisted bool
}

// Publish adds or replaces pages.
func (w *Web) Publish(pages ...Page) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, page := range pages {
		page.Title = cmp.Or(page.Title, page.URL)
		w.pages[page.URL] = indexed(page)
	}
}

// Remove takes a page off its site and out of the search results.
func (w *Web) Remove(address string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.pages, address)
}

func (w *Web) documents() []document {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.SortedFunc(maps.Values(w.pages), func(a, b document) int { return cmp.Compare(a.URL, b.URL) })
}

// site serves a page or, for a folder, links to the pages below it.
func (w *Web) site(out http.ResponseWriter, r *http.Request) {
	address := (&url.URL{Scheme: "http", Host: r.Host, Path: r.URL.Path}).String()
	var links strings.Builder
	for _, page := range w.documents() {
		if page.URL == address {
			serve(out, r, page.Body)
			return
		}
		if strings.HasSuffix(address, "/") && strings.HasPrefix(page.URL, address) {
			links.WriteString(listItem(page.URL, page.Title))
		}
	}
	if links.Len() == 0 {
		http.NotFound(out, r)
		return
	}
	serve(out, r, HTML("Contents", "<ul>"+links.String()+"</ul>"))
}

// serve answers conditional requests too. The type comes from the content.
func serve(out http.ResponseWriter, r *http.Request, body []byte) {
	out.Header().Set("ETag", fmt.Sprintf(`"%.8x"`, sha256.Sum256(body)))
	kind, _, _ := strings.Cut(http.DetectContentType(body), ";")
	out.Header().Set("Content-Type", kind)
	http.ServeContent(out, r, "", time.Time{}, bytes.NewReader(body))
}

// HTML returns a whole page around body.
func HTML(title, body string) []byte {
	return fmt.Appendf(nil, `<!DOCTYPE html><html><head><meta charset="utf-8"><title>%[1]s</title></head><body><main><h1>%[1]s</h1>%s</main></body></html>`,
		html.EscapeString(title), body)
}

func listItem(address, title string) string {
	return fmt.Sprintf(`<li><a href="%s">%s</a></li>`, html.EscapeString(address), html.EscapeString(title))
}
