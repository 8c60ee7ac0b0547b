// Package web is a stand-in for the web on loopback: Wikipedia, four search
// engines and any number of sites, each of which can be made to fail.
//
// All its hosts end in .invalid, so that nothing can reach or look up a real
// one. A client gets to them through the stand-in as its HTTP proxy, or through
// an injected dialer.
package web

import (
	"bytes"
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"leitfaden/backend/fetch"
	"leitfaden/backend/websearch"
)

// The hosts of the services, and the one key that they accept.
const (
	Wikipedia  = "wikipedia.invalid" // with de. or en. before it
	Tavily     = "tavily.invalid"
	Brave      = "brave.invalid"
	SearXNG    = "searxng.invalid"
	DuckDuckGo = "duckduckgo.invalid"
	Key        = "stand-in-search-key"
)

// Request is an entry of the log.
type Request struct {
	Method, Host, URL string
	Header            http.Header
	Body              string
}

// Text returns all that the request told its receiver, decoded and in lower case.
func (r Request) Text() string {
	var all strings.Builder
	all.WriteString(r.URL + "\n" + r.Body + "\n")
	_ = r.Header.Write(&all)
	decoded, _ := url.QueryUnescape(r.URL + "\n" + r.Body)
	return strings.ToLower(all.String() + decoded)
}

// Web is a running stand-in. It is safe for concurrent use.
type Web struct {
	server *httptest.Server

	mu       sync.Mutex
	pages    map[string]document // by address
	articles map[string]Article  // by language and title
	failures map[string]http.HandlerFunc
	log      []Request
	offline  bool
	only     string // the one domain that works, if set
}

// Start returns an empty web. Close it after use.
func Start() *Web {
	w := &Web{pages: map[string]document{}, articles: map[string]Article{}, failures: map[string]http.HandlerFunc{}}
	w.server = httptest.NewServer(w)
	return w
}

// Close stops the server.
func (w *Web) Close() {
	w.server.CloseClientConnections()
	w.server.Close()
}

// Proxied configures a client that reaches the stand-in as its proxy and cannot resolve names.
func (w *Web) Proxied() fetch.Config {
	config := w.Dialled()
	config.Proxy = func(*url.URL) (*url.URL, error) { return url.Parse(w.server.URL) }
	config.Lookup = func(_ context.Context, host string) ([]netip.Addr, error) {
		return nil, &net.DNSError{Err: "no such host", Name: host, IsNotFound: true}
	}
	return config
}

// Dialled configures a client whose every connection ends at the stand-in.
func (w *Web) Dialled() fetch.Config {
	return fetch.Config{
		RetryBase: time.Millisecond,
		Proxy:     func(*url.URL) (*url.URL, error) { return nil, nil },
		Lookup: func(context.Context, string) ([]netip.Addr, error) {
			return []netip.Addr{netip.MustParseAddr("203.0.113.1")}, nil
		},
		Dial: func(ctx context.Context, network, _ string) (net.Conn, error) {
			if w.isOffline() {
				return nil, &net.AddrError{Err: "network is unreachable"}
			}
			// On a busy machine, a test's short time limit must not pass for a missing network.
			return new(net.Dialer).DialContext(context.WithoutCancel(ctx), network, w.server.Listener.Addr().String())
		},
	}
}

// Services returns the addresses of all five services. With keys false it is
// what a person has who set nothing up: Wikipedia and DuckDuckGo.
func (w *Web) Services(keys bool) websearch.Config {
	config := websearch.Config{
		WikipediaURL: "http://{lang}." + Wikipedia, DuckDuckGoURL: "http://" + DuckDuckGo + "/html/",
		TavilyURL: "http://" + Tavily, BraveURL: "http://" + Brave,
	}
	if keys {
		config.TavilyKey, config.BraveKey, config.SearXNGURL = Key, Key, "http://"+SearXNG
	}
	return config
}

// Env returns the variables that point the app at the stand-in: see Services.
func (w *Web) Env(keys bool) map[string]string {
	services := w.Services(keys)
	return map[string]string{
		"HTTP_PROXY": w.server.URL, "HTTPS_PROXY": w.server.URL, "LEITFADEN_RETRY_BASE": "10ms",
		"LEITFADEN_WIKIPEDIA_URL": services.WikipediaURL, "LEITFADEN_DUCKDUCKGO_URL": services.DuckDuckGoURL,
		"LEITFADEN_TAVILY_URL": services.TavilyURL, "LEITFADEN_BRAVE_URL": services.BraveURL,
		"TAVILY_API_KEY": services.TavilyKey, "BRAVE_API_KEY": services.BraveKey, "SEARXNG_URL": services.SearXNGURL,
	}
}

// SetOffline cuts or restores the network of Proxied and Dialled clients.
func (w *Web) SetOffline(offline bool) {
	w.mu.Lock()
	w.offline = offline
	w.mu.Unlock()
	w.server.CloseClientConnections()
}

func (w *Web) isOffline() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.offline
}

// Break lets failure answer for a domain ("a.invalid") or for one path of a host
// ("a.invalid/robots.txt"). A nil failure mends it.
func (w *Web) Break(where string, failure http.HandlerFunc) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.failures[where] = failure
}

// Isolate lets every domain but one answer that it is out of service.
func (w *Web) Isolate(domain string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.only = domain
}

// Requests returns the log for the hosts that end in suffix; "" returns all of it.
func (w *Web) Requests(suffix string) []Request {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(w.log), func(r Request) bool { return !strings.HasSuffix(r.Host, suffix) })
}

// ServeHTTP answers for every host. It never passes a request on.
func (w *Web) ServeHTTP(out http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	r.Body = io.NopCloser(bytes.NewReader(body))
	domain := fetch.Domain("http://" + r.Host)

	w.mu.Lock()
	w.log = append(w.log, Request{r.Method, r.Host, "http://" + r.Host + r.URL.RequestURI(), r.Header.Clone(), string(body)})
	failure := w.failures[r.Host+r.URL.Path]
	if failure == nil {
		failure = w.failures[domain]
	}
	if w.only != "" && w.only != domain {
		failure = Status(http.StatusServiceUnavailable, "")
	}
	w.mu.Unlock()

	services := map[string]http.HandlerFunc{Wikipedia: w.wikipedia, Tavily: w.tavily, Brave: w.brave, SearXNG: w.searxng, DuckDuckGo: w.duckduckgo}
	switch {
	case r.Method == http.MethodConnect:
		http.Error(out, "the stand-in speaks no HTTPS", http.StatusBadGateway)
	case failure != nil:
		failure(out, r)
	case services[domain] != nil:
		services[domain](out, r)
	default:
		w.site(out, r)
	}
}
