package web

import (
	"fmt"
	"html"
	"net/http"
	"net/url"
	"strings"
)

// Article is a page of the stand-in's Wikipedia.
type Article struct {
	Lang, Title    string
	HTML           string // the content, without the page around it
	Description    string
	Disambiguation bool
	RedirectTo     string
	Translation    string // its title in the other language
	Official       string // the address that it links as the official website
	Links          []Page // further outside links: URL and Title
}

// Write adds or replaces articles.
func (w *Web) Write(articles ...Article) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, article := range articles {
		w.articles[article.Lang+"/"+article.Title] = article
	}
}

func (w *Web) wiki(lang string) map[string]Article {
	w.mu.Lock()
	defer w.mu.Unlock()
	byTitle := map[string]Article{}
	for _, article := range w.articles {
		if article.Lang == lang {
			byTitle[article.Title] = article
		}
	}
	return byTitle
}

func (w *Web) wikipedia(out http.ResponseWriter, r *http.Request) {
	lang, _, _ := strings.Cut(r.Host, ".")
	articles := w.wiki(lang)
	routes := http.NewServeMux()
	routes.Handle("GET /robots.txt", Status(http.StatusOK, "User-agent: *\nDisallow: /w/\n"))
	routes.HandleFunc("GET /w/rest.php/v1/search/page", func(out http.ResponseWriter, r *http.Request) {
		writeJSON(out, object{"pages": searchArticles(articles, r.FormValue("q"))})
	})
	routes.HandleFunc("GET /w/api.php", func(out http.ResponseWriter, r *http.Request) {
		writeJSON(out, object{"query": describe(articles, strings.Split(r.FormValue("titles"), "|"), r.FormValue("lllang"))})
	})
	routes.HandleFunc("GET /w/rest.php/v1/page/{key}/html", func(out http.ResponseWriter, r *http.Request) {
		switch article, ok := articles[strings.ReplaceAll(r.PathValue("key"), "_", " ")]; {
		case !ok:
			Status(http.StatusNotFound, `{"errorKey":"rest-nonexistent-title"}`)(out, r)
		case article.RedirectTo != "":
			Status(http.StatusTemporaryRedirect, "", "Location", "../"+url.PathEscape(keyOf(article.RedirectTo))+"/html?redirect=no")(out, r)
		default:
			serve(out, r, article.page())
		}
	})
	if !strings.Contains(r.UserAgent(), "(") || strings.HasPrefix(r.UserAgent(), "Mozilla") {
		Failures(Wikipedia)["forbidden"](out, r)
		return
	}
	routes.ServeHTTP(out, r)
}

func searchArticles(articles map[string]Article, query string) []object {
	var documents []document
	for _, a := range articles {
		documents = append(documents, indexed(Page{URL: a.Title, Title: a.Title, Body: []byte(a.HTML), Unlisted: a.RedirectTo != ""}))
	}
	pages := []object{}
	for _, d := range rank(documents, query) {
		pages = append(pages, object{"key": keyOf(d.Title), "title": d.Title, "excerpt": d.snippet(), "description": articles[d.Title].Description})
	}
	return pages
}

func describe(articles map[string]Article, titles []string, otherLang string) object {
	var normalized, redirects, pages []object
	for _, title := range titles {
		if first := []rune(title + " ")[0]; !strings.HasPrefix(title+" ", strings.ToUpper(string(first))) {
			capital := strings.Replace(title, string(first), strings.ToUpper(string(first)), 1)
			normalized, title = append(normalized, object{"from": title, "to": capital}), capital
		}
		if target := articles[title].RedirectTo; target != "" {
			redirects, title = append(redirects, object{"from": title, "to": target}), target
		}
		page := object{"title": title}
		article, ok := articles[title]
		if !ok {
			page["missing"] = true
		}
		if article.Disambiguation {
			page["pageprops"] = object{"disambiguation": ""}
		}
		if article.Translation != "" {
			page["langlinks"] = []object{{"lang": otherLang, "title": article.Translation}}
		}
		pages = append(pages, page)
	}
	return object{"normalized": normalized, "redirects": redirects, "pages": pages}
}

// page renders the article the way Wikipedia's REST API does: no site around
// it, the title only in the head, outside links marked.
func (a Article) page() []byte {
	var marks, links strings.Builder
	if a.Disambiguation {
		marks.WriteString(`<meta property="mw:PageProp/disambiguation"/>`)
	}
	if a.Official != "" {
		links.WriteString(listItem(a.Official, "Official website"))
	}
	for _, link := range a.Links {
		links.WriteString(listItem(link.URL, link.Title))
	}
	if links.Len() > 0 {
		heading := map[string]string{"de": "Weblinks", "en": "External links"}[a.Lang]
		fmt.Fprintf(&marks, `<section data-mw-section-id="1"><h2>%s</h2><ul>%s</ul></section>`,
			heading, strings.ReplaceAll(links.String(), "<a ", `<a rel="mw:ExtLink nofollow" class="external text" `))
	}
	return fmt.Appendf(nil, `<!DOCTYPE html><html prefix="mw: http://mediawiki.org/rdf/"><head><meta charset="utf-8"/><title>%s</title></head>`+
		`<body lang="%s" class="mw-content-ltr mw-body-content parsoid-body mediawiki mw-parser-output"><section data-mw-section-id="0">%s</section>%s</body></html>`,
		html.EscapeString(a.Title), a.Lang, a.HTML, marks.String())
}

func keyOf(title string) string { return strings.ReplaceAll(title, " ", "_") }
