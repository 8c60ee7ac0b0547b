package websearch

import (
	"bytes"
	"cmp"
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"time"

	"leitfaden/backend/fault"
	"leitfaden/backend/fetch"
)

// hit is a result as the engines with a JSON protocol send it.
type hit struct{ Title, URL, Content, Description string }

func resultsOf(hits []hit) []Result {
	results := make([]Result, len(hits))
	for i, h := range hits {
		results[i] = Result{Title: h.Title, URL: h.URL, Snippet: cmp.Or(h.Content, h.Description)}
	}
	return results
}

type tavily struct{ address, key string }

func (t tavily) call(query Query) fetch.Call {
	body, _ := json.Marshal(map[string]any{"query": query.Text, "search_depth": "basic", "max_results": 10})
	return fetch.Call{
		Method: http.MethodPost, URL: t.address, Body: body, Gap: 600 * time.Millisecond,
		Header: http.Header{"Authorization": {"Bearer " + t.key}, "Content-Type": {"application/json"}},
	}
}

func (tavily) read(reply fetch.Reply) ([]Result, error) {
	switch reply.Status {
	case http.StatusUnauthorized:
		return nil, fault.New(BadKey, "Tavily does not accept the key")
	case http.StatusForbidden, 432, 433:
		return nil, fault.New(QuotaUsed, "Tavily refuses: the plan's credits or spending limit may be used up (HTTP %d)", reply.Status)
	}
	var body struct{ Results []hit }
	if err := decode(Tavily, reply, &body); err != nil {
		return nil, err
	}
	if body.Results == nil {
		return nil, badReply(Tavily)
	}
	return resultsOf(body.Results), nil
}

type brave struct{ address, key string }

func (b brave) call(query Query) fetch.Call {
	country := "US"
	if query.Lang == "de" {
		country = "DE"
	}
	values := url.Values{"q": {query.Text}, "count": {"10"}, "country": {country}, "search_lang": {query.Lang}, "text_decorations": {"false"}}
	return fetch.Call{
		URL: b.address + "?" + values.Encode(), Gap: time.Second, Final: monthUsedUp,
		Header: http.Header{"X-Subscription-Token": {b.key}, "Accept": {"application/json"}},
	}
}

// monthUsedUp reads the second of Brave's two counters: per second, per month.
func monthUsedUp(reply fetch.Reply) bool {
	_, month, _ := strings.Cut(reply.Header.Get("X-RateLimit-Remaining"), ",")
	return reply.Status == http.StatusTooManyRequests && strings.TrimSpace(month) == "0"
}

func (brave) read(reply fetch.Reply) ([]Result, error) {
	if reply.Status == http.StatusUnauthorized || reply.Status != http.StatusOK && bytes.Contains(reply.Body, []byte("SUBSCRIPTION_TOKEN_INVALID")) {
		return nil, fault.New(BadKey, "Brave does not accept the key")
	}
	if monthUsedUp(reply) {
		return nil, fault.New(QuotaUsed, "Brave refuses: this month's requests are used up")
	}
	var body struct{ Web struct{ Results []hit } }
	err := decode(Brave, reply, &body)
	return resultsOf(body.Web.Results), err
}

type searxng struct{ address string }

func (s searxng) call(query Query) fetch.Call {
	values := url.Values{"q": {query.Text}, "format": {"json"}, "language": {query.Lang}, "pageno": {"1"}}
	return fetch.Call{URL: s.address + "?" + values.Encode(), Gap: 500 * time.Millisecond, Header: http.Header{"Accept": {"application/json"}}}
}

func (searxng) read(reply fetch.Reply) ([]Result, error) {
	switch reply.Status {
	case http.StatusForbidden:
		return nil, fault.New(Blocked, `SearXNG has JSON turned off: add "json" to search.formats in its settings.yml`)
	case http.StatusTooManyRequests:
		return nil, fault.New(Blocked, "the limiter of this SearXNG allows programs only a few searches an hour")
	}
	var body struct {
		Results      []hit
		Unresponsive []json.RawMessage `json:"unresponsive_engines"`
	}
	switch err := decode(SearXNG, reply, &body); {
	case err != nil:
		return nil, err
	case len(body.Results) == 0 && len(body.Unresponsive) > 0:
		return nil, fault.New(fetch.ServerError, "none of the engines behind SearXNG answered")
	case body.Results == nil:
		return nil, badReply(SearXNG)
	}
	return resultsOf(body.Results), nil
}
