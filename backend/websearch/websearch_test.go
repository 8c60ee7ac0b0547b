package websearch_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"leitfaden/backend/fault"
	"leitfaden/backend/fetch"
	"leitfaden/backend/testkit/web"
	"leitfaden/backend/websearch"
)

var (
	chain = []websearch.Service{websearch.Tavily, websearch.Brave, websearch.SearXNG, websearch.DuckDuckGo}
	hosts = []string{web.Tavily, web.Brave, web.SearXNG, web.DuckDuckGo}
	pages = []string{"http://a.invalid/x%20y?q=a%26b", "http://b.invalid/"}
	kites = []websearch.Query{{Text: "!w kites", Lang: "en"}, {Text: strings.Repeat("kites ", 100), Lang: "de"}}
)

func start(t *testing.T, timeout time.Duration) (*web.Web, *websearch.Searcher) {
	w := web.Start()
	t.Cleanup(w.Close)
	for _, address := range pages {
		w.Publish(web.Page{URL: address, Title: "Kites & lines", Text: "Kites fly."})
	}
	config := w.Proxied()
	config.Timeout = timeout
	config.RetryBase = 20 * time.Millisecond
	return w, websearch.New(w.Services(true), fetch.New(config))
}

func expectPages(t *testing.T, results [][]websearch.Result) {
	t.Helper()
	want := fmt.Sprintf("[{Kites & lines %s Kites fly.} {Kites & lines %s Kites fly.}]", pages[0], pages[1])
	for _, list := range results {
		if fmt.Sprint(list) != want {
			t.Errorf("got %v, want %v", list, want)
		}
	}
}

func TestTheFirstEngineThatWorksAnswers(t *testing.T) {
	for i, service := range chain {
		t.Run(string(service), func(t *testing.T) {
			w, searcher := start(t, 0)
			for _, host := range hosts[:i] {
				w.Break(host, web.Status(500, ""))
			}
			results, lost := searcher.Search(t.Context(), kites)
			expectPages(t, results)
			if len(lost) != i || len(w.Requests("")) != 2*i+len(kites) {
				t.Errorf("lost %v after %d requests", lost, len(w.Requests("")))
			}
			for _, request := range w.Requests("") {
				if strings.Contains(request.Text(), web.Key) != (request.Host == web.Tavily || request.Host == web.Brave) {
					t.Errorf("the key is misplaced in %v", request)
				}
			}
		})
	}
}

func TestEveryKnownFailureIsNamed(t *testing.T) {
	codes := map[string]fault.Code{
		"hang": fetch.Timeout, "drop": fetch.ServerError, "server error": fetch.ServerError, "engines down": fetch.ServerError,
		"wrong page": websearch.BadReply, "API error": websearch.BadReply, "bad key": websearch.BadKey, "throttled": fetch.Throttled,
		"bad request": fetch.Refused, "bad parameter": fetch.Refused, "bang": fetch.Refused, "Wikipedia forbidden": fetch.Refused,
		"forbidden": websearch.QuotaUsed, "plan cap": websearch.QuotaUsed, "spending cap": websearch.QuotaUsed, "month used up": websearch.QuotaUsed,
	}
	for i, service := range append(chain, websearch.Wikipedia) {
		host := append(hosts, web.Wikipedia)[i]
		for name, failure := range web.Failures(host) {
			t.Run(string(service)+" "+name, func(t *testing.T) {
				t.Parallel()
				w, searcher := start(t, map[string]time.Duration{"hang": 200 * time.Millisecond}[name])
				w.Break(host, failure)
				want := websearch.Blocked
				for _, key := range []string{name, string(service) + " " + name} {
					if code, ok := codes[key]; ok {
						want = code
					}
				}
				err := searcher.Check(t.Context(), service)
				if fault.CodeOf(err) != want || strings.Contains(err.Error(), web.Key) {
					t.Errorf("got %q (%v), want %q", fault.CodeOf(err), err, want)
				}
				if tries := len(w.Requests("")); name != "drop" && tries > 2 || tries > 1 && (want == websearch.BadKey || want == websearch.QuotaUsed || service == websearch.DuckDuckGo && want == websearch.Blocked) {
					t.Errorf("%d tries", tries)
				}
			})
		}
	}
}

func TestTheBreakerSkipsAnEngineUntilACheckSucceeds(t *testing.T) {
	w, searcher := start(t, 0)
	w.Break(web.Tavily, web.Failures(web.Tavily)["plan cap"])
	for range 3 {
		results, lost := searcher.Search(t.Context(), kites)
		expectPages(t, results)
		if len(lost) != 1 || len(w.Requests(web.Tavily)) != 1 {
			t.Fatalf("lost %v, asked %d times", lost, len(w.Requests(web.Tavily)))
		}
	}
	w.Break(web.Tavily, nil)
	if err := searcher.Check(t.Context(), websearch.Tavily); err != nil {
		t.Fatal(err)
	}
	if _, lost := searcher.Search(t.Context(), kites); lost != nil {
		t.Errorf("still lost: %v", lost)
	}
}

func TestEnginesAreBackAsSoonAsTheNetworkIs(t *testing.T) {
	w, searcher := start(t, 0)
	w.SetOffline(true)
	if lost := searcher.Probe(t.Context(), kites[0]); len(lost) != len(chain) || fault.CodeOf(lost[0].Err) != fetch.Unreachable {
		t.Errorf("lost %v", lost)
	}
	w.SetOffline(false)
	results, _ := searcher.Search(t.Context(), kites)
	expectPages(t, results)
}

func TestNoResultsIsNoFailure(t *testing.T) {
	w, searcher := start(t, 0)
	w.Break(web.DuckDuckGo, web.Status(http.StatusSeeOther, ""))
	if results, lost := searcher.Search(t.Context(), []websearch.Query{{Text: "unheard", Lang: "en"}}); len(results[0]) > 0 || lost != nil {
		t.Errorf("got %v, lost %v", results, lost)
	}
}

func TestWikipedia(t *testing.T) {
	w := web.Start()
	defer w.Close()
	w.Write(
		web.Article{Lang: "de", Title: "Ein/Aus & Über?", HTML: "<p>Ein Schalter.</p>", Translation: "Switch#Use"},
		web.Article{Lang: "de", Title: "Kippe", RedirectTo: "Ein/Aus & Über?"},
		web.Article{Lang: "de", Title: "Taster", Disambiguation: true},
	)
	client := fetch.New(w.Proxied())
	searcher := websearch.New(w.Services(false), client)

	found, err := searcher.Articles(t.Context(), websearch.Query{Text: "Schalter", Lang: "de"})
	if err != nil || len(found) != 1 {
		t.Fatalf("found %v, %v", found, err)
	}
	for _, address := range []string{searcher.Address(found[0]), "https://de.m.wikipedia.org/wiki/Ein/Aus_%26_%C3%9Cber%3F#Geschichte"} {
		if article, _ := searcher.ArticleAt(address); article.Title != found[0].Title || article.Lang != "de" {
			t.Errorf("%s is taken for %v", address, article)
		}
	}
	described, err := searcher.Describe(t.Context(), "de", []string{"kippe", "Taster", "Fehlt"})
	if err != nil || len(described) != 2 || described["kippe"].Translation != "Switch" || !described["Taster"].Disambiguation {
		t.Errorf("described %v, %v", described, err)
	}
	if page, err := client.Get(t.Context(), searcher.Request(websearch.Article{Lang: "de", Title: "Kippe"})); !strings.Contains(string(page.Body), "Ein Schalter.") {
		t.Errorf("redirected page: %s, %v", page.Body, err)
	}
	if _, err := client.Get(t.Context(), searcher.Request(websearch.Article{Lang: "de", Title: "Fehlt"})); fault.CodeOf(err) != fetch.DeadLink {
		t.Errorf("missing page: %v", err)
	}
	if err := searcher.Check(t.Context(), websearch.Brave); fault.CodeOf(err) != websearch.NotSetUp {
		t.Errorf("without a key: %v", err)
	}
}
