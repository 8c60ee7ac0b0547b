// Package websearch asks Wikipedia and a chain of search engines.
package websearch

import (
	"cmp"
	"context"
	"strings"

	"leitfaden/backend/fault"
	"leitfaden/backend/fetch"
)

// Service names a search service.
type Service string

// The services. All but Wikipedia form the chain, in this order.
const (
	Wikipedia  Service = "Wikipedia"
	Tavily     Service = "Tavily"
	Brave      Service = "Brave"
	SearXNG    Service = "SearXNG"
	DuckDuckGo Service = "DuckDuckGo"
)

// The ways in which a service fails, beside those of package fetch.
const (
	BadKey    fault.Code = "search-bad-key"
	QuotaUsed fault.Code = "search-quota-used"
	Blocked   fault.Code = "search-blocked"
	BadReply  fault.Code = "search-bad-reply"
	NotSetUp  fault.Code = "search-not-set-up"
)

// Config holds every address and key. Its zero value asks Wikipedia and
// DuckDuckGo at their public addresses.
type Config struct {
	WikipediaURL  string // a base address that may hold {lang}; default https://{lang}.wikipedia.org
	TavilyKey     string // turns Tavily on
	TavilyURL     string // default https://api.tavily.com
	BraveKey      string // turns Brave on
	BraveURL      string // default https://api.search.brave.com
	SearXNGURL    string // turns SearXNG on
	DuckDuckGoURL string // default https://html.duckduckgo.com/html/
}

// Query is what to search for, and in which language ("de" or "en").
type Query struct {
	Text string `json:"text"`
	Lang string `json:"lang"`
}

// Result is a page that an engine found.
type Result struct {
	Title, URL, Snippet string
}

// Searcher is safe for concurrent use. Share one, so that its breaker holds.
type Searcher struct {
	client    *fetch.Client
	wikipedia string
	chain     []*link
}

// New returns a searcher. It opens no connection.
func New(config Config, client *fetch.Client) *Searcher {
	s := &Searcher{client: client, wikipedia: base(config.WikipediaURL, "https://{lang}.wikipedia.org")}
	add := func(service Service, e engine) { s.chain = append(s.chain, &link{service: service, engine: e}) }
	if key := strings.TrimSpace(config.TavilyKey); key != "" {
		add(Tavily, tavily{endpoint(base(config.TavilyURL, "https://api.tavily.com"), "/search"), key})
	}
	if key := strings.TrimSpace(config.BraveKey); key != "" {
		add(Brave, brave{endpoint(base(config.BraveURL, "https://api.search.brave.com"), "/res/v1/web/search"), key})
	}
	if address := base(config.SearXNGURL, ""); address != "" {
		add(SearXNG, searxng{endpoint(address, "/search")})
	}
	add(DuckDuckGo, duckduckgo{endpoint(base(config.DuckDuckGoURL, "https://html.duckduckgo.com"), "/html") + "/"})
	return s
}

// Check sends one harmless query to a service, past the breaker, and returns
// what is wrong with it.
func (s *Searcher) Check(ctx context.Context, service Service) error {
	probe := Query{Text: "encyclopedia", Lang: "en"}
	if service == Wikipedia {
		_, err := s.Articles(ctx, probe)
		return err
	}
	for _, l := range s.chain {
		if l.service == service {
			_, err := s.ask(ctx, l, probe)
			return err
		}
	}
	return fault.New(NotSetUp, "%s is not set up", service)
}

func base(address, fallback string) string {
	return strings.TrimRight(cmp.Or(strings.TrimSpace(address), fallback), "/")
}

// endpoint accepts a base address with or without the service's path.
func endpoint(address, path string) string {
	return strings.TrimSuffix(address, path) + path
}
