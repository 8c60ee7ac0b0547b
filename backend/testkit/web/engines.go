package web

import (
	"encoding/json"
	"fmt"
	"html"
	"net/http"
	"net/url"
	"strings"
)

type object = map[string]any

func writeJSON(out http.ResponseWriter, body object) {
	out.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(out).Encode(body)
}

func (w *Web) results(query, snippetField string) []object {
	results := []object{}
	for _, d := range rank(w.documents(), query) {
		results = append(results, object{"title": d.Title, "url": d.URL, snippetField: d.snippet()})
	}
	return results
}

func (w *Web) tavily(out http.ResponseWriter, r *http.Request) {
	var body struct{ Query string }
	switch {
	case r.Method != http.MethodPost || r.URL.Path != "/search":
		http.NotFound(out, r)
	case r.Header.Get("Authorization") != "Bearer "+Key:
		Failures(Tavily)["bad key"](out, r)
	case json.NewDecoder(r.Body).Decode(&body) != nil || body.Query == "" || len(body.Query) > 400:
		Failures(Tavily)["bad request"](out, r)
	default:
		writeJSON(out, object{"results": w.results(body.Query, "content")})
	}
}

func (w *Web) brave(out http.ResponseWriter, r *http.Request) {
	query := r.FormValue("q")
	switch results := w.results(query, "description"); {
	case r.URL.Path != "/res/v1/web/search":
		http.NotFound(out, r)
	case r.Header.Get("X-Subscription-Token") != Key:
		Failures(Brave)["bad key"](out, r)
	case query == "" || len(query) > 400 || len(strings.Fields(query)) > 50:
		Failures(Brave)["bad parameter"](out, r)
	case len(results) == 0:
		writeJSON(out, object{"type": "search"})
	default:
		writeJSON(out, object{"type": "search", "web": object{"results": results}})
	}
}

func (w *Web) searxng(out http.ResponseWriter, r *http.Request) {
	query := r.FormValue("q")
	switch {
	case r.URL.Path != "/search" || r.FormValue("format") != "json":
		http.NotFound(out, r)
	case strings.HasPrefix(r.UserAgent(), "Go-http-client"):
		Failures(SearXNG)["limiter"](out, r)
	case strings.Contains(" "+query, " !"):
		Failures(SearXNG)["bang"](out, r)
	default:
		writeJSON(out, object{"results": w.results(query, "content"), "unresponsive_engines": []string{}})
	}
}

// duckduckgo opens with both kinds of advertisement and wraps every other link.
func (w *Web) duckduckgo(out http.ResponseWriter, r *http.Request) {
	query := r.PostFormValue("q")
	if r.URL.Path != "/html/" || query == "" || len(query) >= 500 || strings.Contains(" "+query, " !") {
		Status(http.StatusBadRequest, "")(out, r)
		return
	}
	var page strings.Builder
	result := func(class, link, title, snippet string) {
		fmt.Fprintf(&page, `<div class="result %s"><h2><a class="result__a" href="%s">%s</a></h2><a class="result__snippet">%s</a></div>`,
			class, html.EscapeString(link), html.EscapeString(title), html.EscapeString(snippet))
	}
	wrapped := func(link string) string { return "//duckduckgo.com/l/?uddg=" + url.QueryEscape(link) + "&rut=0" }
	result("result--ad", "http://advertiser.invalid/", query, query)
	result("web-result", wrapped("https://duckduckgo.com/y.js?ad_domain=advertiser.invalid"), query, query)
	for i, d := range rank(w.documents(), query) {
		link := d.URL
		if i%2 == 0 {
			link = wrapped(link)
		}
		result("web-result", link, d.Title, d.snippet())
	}
	Status(http.StatusOK, `<html><body><div id="links">`+page.String()+`</div></body></html>`)(out, r)
}
