package websearch

import (
	"bytes"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/PuerkitoBio/goquery"

	"leitfaden/backend/fault"
	"leitfaden/backend/fetch"
	"leitfaden/backend/text"
)

// duckduckgo reads the first page of the HTML search; later pages get a client blocked.
type duckduckgo struct{ address string }

func (d duckduckgo) call(query Query) fetch.Call {
	region := "wt-wt"
	if query.Lang == "de" {
		region = "de-de"
	}
	return fetch.Call{
		Method: http.MethodPost, URL: d.address, Gap: 1500 * time.Millisecond, Final: blocks,
		Header: http.Header{"Content-Type": {"application/x-www-form-urlencoded"}},
		Body:   []byte(url.Values{"q": {query.Text}, "b": {""}, "kl": {region}}.Encode()),
	}
}

func blocks(reply fetch.Reply) bool {
	return slices.Contains([]int{202, 301, 400, 403, 418, 429}, reply.Status) || parseHTML(reply.Body).Find("form#challenge-form").Length() > 0
}

func (duckduckgo) read(reply fetch.Reply) ([]Result, error) {
	switch {
	case blocks(reply):
		return nil, fault.New(Blocked, "DuckDuckGo turns programs away for now; a key for Tavily or Brave avoids that")
	case reply.Status == http.StatusSeeOther:
		return nil, nil
	case reply.Status != http.StatusOK:
		return nil, fetch.StatusFault(string(DuckDuckGo), reply.Status)
	}
	page := parseHTML(reply.Body)
	if page.Find("#links, .result, .no-results").Length() == 0 {
		return nil, badReply(DuckDuckGo)
	}
	var results []Result
	for _, result := range page.Find(".result:not(.result--ad)").EachIter() {
		anchor := result.Find("a.result__a").First()
		if target := unwrap(anchor.AttrOr("href", "")); !strings.Contains(target, "duckduckgo.com/y.js") {
			results = append(results, Result{Title: text.OneLine(anchor.Text()), URL: target, Snippet: text.OneLine(result.Find(".result__snippet").Text())})
		}
	}
	return results, nil
}

// unwrap returns the target of a link that leads through DuckDuckGo.
func unwrap(link string) string {
	if u, err := url.Parse(link); err == nil && u.Query().Has("uddg") {
		return u.Query().Get("uddg")
	}
	return link
}

func parseHTML(page []byte) *goquery.Selection {
	document, err := goquery.NewDocumentFromReader(bytes.NewReader(page))
	if err != nil {
		return new(goquery.Selection)
	}
	return document.Selection
}
