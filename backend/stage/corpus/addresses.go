package corpus

import (
	"cmp"
	"net/url"

	"leitfaden/backend/fetch"
)

// parsed returns an address in its normal form, which is empty if it is none.
func parsed(address string) *url.URL {
	if u, err := fetch.Parse(address); err == nil {
		return u
	}
	return new(url.URL)
}

// locationOf returns the address under which a page is stored: never with a login.
func locationOf(address string) string {
	u := parsed(address)
	u.User = nil
	return cmp.Or(u.String(), address)
}

func pathOf(address string) string { return parsed(address).Path }

// pageKey is the same for all addresses of one page.
func (s *Stage) pageKey(address string) string {
	if article, ok := s.Searcher.ArticleAt(address); ok {
		address = s.Searcher.Address(article)
	}
	return fetch.Key(address)
}
