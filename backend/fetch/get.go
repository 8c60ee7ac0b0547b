package fetch

import (
	"context"
	"net/http"
	"net/url"
	"time"

	"leitfaden/backend/fault"
)

const (
	// MaxSize is the most that a download may hold once it is decompressed.
	MaxSize = 50 << 20
	// Patience is the longest Retry-After that a download waits for.
	Patience = 65 * time.Second

	maxRedirects = 10
)

// Request asks for a page or a document.
type Request struct {
	URL string
	// Trusted says that the user typed this host. It may then be in a private
	// network; a redirect to another host or port is not trusted.
	Trusted bool
	// Service and Gap are set for a page that comes from an API: see Call.
	Service string
	Gap     time.Duration
	// ETag and LastModified, from an earlier Page, make the request conditional.
	ETag, LastModified string
}

// Page is a download.
type Page struct {
	URL                string // after redirects, without a login
	Body               []byte
	ContentType        string
	ETag, LastModified string
	Unchanged          bool // the earlier page still holds; Body is empty
}

// Get downloads a page. Every address on the way passes the guard and robots.txt.
func (c *Client) Get(ctx context.Context, request Request) (Page, error) {
	start, err := Parse(request.URL)
	if err != nil {
		return Page{}, err
	}
	e := exchange{
		address: start, header: request.header(), trusted: request.Trusted,
		lane: request.Service, gap: time.Second, patience: Patience, limit: MaxSize,
	}
	admit := c.obeyRobots
	if request.Service != "" {
		e.gap, admit = request.Gap, nil
	}
	reply, address, err := c.follow(ctx, e, maxRedirects, admit)
	if err != nil {
		return Page{}, err
	}
	address.User = nil
	page := Page{
		URL: address.String(), Body: reply.Body, ContentType: reply.Header.Get("Content-Type"),
		ETag: reply.Header.Get("ETag"), LastModified: reply.Header.Get("Last-Modified"),
	}
	switch {
	case reply.Status == http.StatusOK, reply.Status == http.StatusNonAuthoritativeInfo:
		return page, nil
	case reply.Status == http.StatusNotModified && request.ETag+request.LastModified != "":
		return Page{URL: page.URL, ETag: request.ETag, LastModified: request.LastModified, Unchanged: true}, nil
	default:
		return Page{}, StatusFault(address.Host, reply.Status)
	}
}

func (r Request) header() http.Header {
	header := http.Header{"Accept": {"text/html,application/xhtml+xml,application/pdf;q=0.9,*/*;q=0.8"}}
	if r.ETag != "" {
		header.Set("If-None-Match", r.ETag)
	}
	if r.LastModified != "" {
		header.Set("If-Modified-Since", r.LastModified)
	}
	return header
}

// follow sends e and follows its redirects, asking admit, if any, before each step.
func (c *Client) follow(ctx context.Context, e exchange, redirects int, admit func(context.Context, exchange) error) (Reply, *url.URL, error) {
	for range redirects + 1 {
		if admit != nil {
			if err := admit(ctx, e); err != nil {
				return Reply{}, nil, err
			}
		}
		reply, err := c.do(ctx, e)
		location := reply.Header.Get("Location")
		if err != nil || reply.Status/100 != 3 || location == "" {
			return reply, e.address, err
		}
		next, err := e.address.Parse(location)
		if err == nil {
			next, err = Parse(next.String())
		}
		if err != nil {
			return Reply{}, nil, fault.New(DeadLink, "%s redirects to something that is no web address", e.address.Host)
		}
		e.trusted = e.trusted && next.Host == e.address.Host
		e.address = next
	}
	return Reply{}, nil, fault.New(DeadLink, "%s redirects without end", e.address.Host)
}
