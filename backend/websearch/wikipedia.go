package websearch

import (
	"cmp"
	"context"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"leitfaden/backend/fault"
	"leitfaden/backend/fetch"
	"leitfaden/backend/text"
)

// wikipediaGap keeps to Wikimedia's 200 requests a minute across all wikis.
const wikipediaGap = 350 * time.Millisecond

// Article is a page of the German or English Wikipedia.
type Article struct {
	Lang, Title string
	// Description and Excerpt come with search results.
	Description, Excerpt string
	// The rest comes from Describe.
	Disambiguation bool
	Translation    string // its title in the other language
}

// OtherLang returns "en" for "de" and the reverse.
func OtherLang(lang string) string {
	if lang == "de" {
		return "en"
	}
	return "de"
}

// Articles searches the Wikipedia of the query's language.
func (s *Searcher) Articles(ctx context.Context, query Query) ([]Article, error) {
	var body struct {
		Pages []struct{ Key, Title, Excerpt, Description string }
	}
	values := url.Values{"q": {plainQuery(query.Text)}, "limit": {"10"}}
	if err := s.askWikipedia(ctx, query.Lang, "/w/rest.php/v1/search/page", values, &body); err != nil {
		return nil, err
	}
	if body.Pages == nil {
		return nil, badReply(Wikipedia)
	}
	articles := make([]Article, len(body.Pages))
	for i, page := range body.Pages {
		articles[i] = Article{
			Lang: query.Lang, Title: titleOf(cmp.Or(page.Key, page.Title)),
			Description: page.Description, Excerpt: text.OneLine(parseHTML([]byte(page.Excerpt)).Text()),
		}
	}
	return articles, nil
}

// Describe looks up to 50 titles up in one request, and returns the article
// that each leads to, after redirects. Missing pages are left out.
func (s *Searcher) Describe(ctx context.Context, lang string, titles []string) (map[string]Article, error) {
	type renaming struct{ From, To string }
	var body struct {
		Error *struct{ Code string }
		Query struct {
			Normalized, Redirects []renaming
			Pages                 []struct {
				Title            string
				Missing, Invalid bool
				Pageprops        struct{ Disambiguation *string }
				Langlinks        []struct{ Lang, Title string }
			}
		}
	}
	titles = slices.DeleteFunc(slices.Clone(titles), func(title string) bool { return strings.Contains(title, "|") })
	titles = titles[:min(len(titles), 50)]
	values := url.Values{
		"action": {"query"}, "format": {"json"}, "formatversion": {"2"}, "redirects": {"1"}, "titles": {strings.Join(titles, "|")},
		"prop": {"pageprops|langlinks"}, "ppprop": {"disambiguation"}, "lllang": {OtherLang(lang)}, "lllimit": {"max"},
	}
	if err := s.askWikipedia(ctx, lang, "/w/api.php", values, &body); err != nil {
		return nil, err
	}
	if body.Error != nil {
		return nil, fault.New(fetch.ServerError, "Wikipedia reports the error %q", body.Error.Code)
	}
	pages := map[string]Article{}
	for _, page := range body.Query.Pages {
		article := Article{Lang: lang, Title: page.Title, Disambiguation: page.Pageprops.Disambiguation != nil}
		for _, link := range page.Langlinks {
			if link.Lang == OtherLang(lang) {
				article.Translation, _, _ = strings.Cut(link.Title, "#")
			}
		}
		if !page.Missing && !page.Invalid {
			pages[page.Title] = article
		}
	}
	found := map[string]Article{}
	for _, title := range titles {
		target := title
		for _, step := range slices.Concat(body.Query.Normalized, body.Query.Redirects) {
			if step.From == target {
				target = step.To
			}
		}
		if article, ok := pages[target]; ok {
			found[title] = article
		}
	}
	return found, nil
}

func (s *Searcher) askWikipedia(ctx context.Context, lang, path string, values url.Values, into any) error {
	reply, err := s.client.Call(ctx, fetch.Call{
		Service: string(Wikipedia), Gap: wikipediaGap, Patience: fetch.Patience,
		URL: s.wiki(lang) + path + "?" + values.Encode(),
	})
	if err != nil {
		return err
	}
	return decode(Wikipedia, reply, into)
}

// Request returns the request for an article's HTML, which keeps tables and code.
func (s *Searcher) Request(article Article) fetch.Request {
	return fetch.Request{
		URL:     s.wiki(article.Lang) + "/w/rest.php/v1/page/" + url.PathEscape(keyOf(article.Title)) + "/html",
		Trusted: true, Service: string(Wikipedia), Gap: wikipediaGap,
	}
}

// Address returns where people read an article.
func (s *Searcher) Address(article Article) string {
	path := url.URL{Path: "/wiki/" + keyOf(article.Title)}
	return s.wiki(article.Lang) + path.EscapedPath()
}

var publicArticle = regexp.MustCompile(`^(de|en)\.(?:m\.)?wikipedia\.org/wiki/(.+)`)

// ArticleAt recognises the address of an article, at Wikipedia itself or where
// the configuration puts it.
func (s *Searcher) ArticleAt(address string) (Article, bool) {
	address, _, _ = strings.Cut(address, "?")
	key := fetch.Key(address)
	if match := publicArticle.FindStringSubmatch(key); match != nil {
		return Article{Lang: match[1], Title: titleOf(match[2])}, true
	}
	for _, lang := range []string{"de", "en"} {
		if name, ok := strings.CutPrefix(key, fetch.Key(s.wiki(lang))+"/wiki/"); ok {
			return Article{Lang: lang, Title: titleOf(name)}, true
		}
	}
	return Article{}, false
}

func (s *Searcher) wiki(lang string) string { return strings.ReplaceAll(s.wikipedia, "{lang}", lang) }

func keyOf(title string) string { return strings.ReplaceAll(title, " ", "_") }
func titleOf(key string) string { return strings.ReplaceAll(key, "_", " ") }
