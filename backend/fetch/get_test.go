package fetch_test

import (
	"compress/gzip"
	"context"
	"errors"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"leitfaden/backend/fault"
	"leitfaden/backend/fetch"
	"leitfaden/backend/testkit/web"
)

const page = "http://a.invalid/page"

func start(t *testing.T) *web.Web {
	w := web.Start()
	t.Cleanup(w.Close)
	w.Publish(web.Page{URL: page, Body: []byte("first")})
	return w
}

func expect(t *testing.T, client *fetch.Client, request fetch.Request, code fault.Code) fetch.Page {
	t.Helper()
	got, err := client.Get(t.Context(), request)
	if fault.CodeOf(err) != code {
		t.Errorf("%s: got %q (%v), want %q", request.URL, fault.CodeOf(err), err, code)
	}
	return got
}

func TestEachFailureHasItsReason(t *testing.T) {
	for name, c := range map[string]struct {
		failure http.HandlerFunc
		code    fault.Code
		tries   int
	}{
		"gone":         {web.Status(410, ""), fetch.DeadLink, 1},
		"login":        {web.Status(401, ""), fetch.Refused, 1},
		"fault":        {web.Status(503, ""), fetch.ServerError, 2},
		"throttled":    {web.Status(429, ""), fetch.Throttled, 2},
		"long rest":    {web.Status(429, "", "Retry-After", "99999999999"), fetch.Throttled, 1},
		"rest by date": {web.Status(429, "", "Retry-After", "Fri, 31 Dec 2999 23:59:59 GMT"), fetch.Throttled, 1},
		"cut short":    {web.Status(200, "half", "Content-Length", "8"), fetch.ServerError, 2},
		"loop":         {web.Status(302, "", "Location", "/page"), fetch.DeadLink, 11},
		"to a file":    {web.Status(302, "", "Location", "file:///notes.txt"), fetch.DeadLink, 1},
		"announced":    {web.Status(200, "", "Content-Length", "999999999"), fault.TooLarge, 1},
		"unasked 304":  {web.Status(304, ""), fetch.Refused, 1},
		"compressed": {func(out http.ResponseWriter, _ *http.Request) {
			out.Header().Set("Content-Encoding", "gzip")
			packed, _ := gzip.NewWriterLevel(out, gzip.BestSpeed)
			_, _ = packed.Write(make([]byte, fetch.MaxSize+1))
			_ = packed.Close()
		}, fault.TooLarge, 1},
	} {
		t.Run(name, func(t *testing.T) {
			w := start(t)
			w.Break("a.invalid/page", c.failure)
			expect(t, fetch.New(w.Proxied()), fetch.Request{URL: page}, c.code)
			if tries := len(w.Requests("")) - 1; tries != c.tries {
				t.Errorf("%d tries, want %d", tries, c.tries)
			}
		})
	}
}

func TestSilenceAndNoNetwork(t *testing.T) {
	w := start(t)
	config := w.Dialled()
	config.Timeout = 200 * time.Millisecond
	dripping := func(pause time.Duration) http.HandlerFunc {
		return func(out http.ResponseWriter, r *http.Request) {
			for r.Context().Err() == nil {
				_, _ = out.Write([]byte("."))
				_ = http.NewResponseController(out).Flush()
				select {
				case <-time.After(pause):
				case <-r.Context().Done():
				}
			}
		}
	}
	for _, failure := range []http.HandlerFunc{web.Hang, dripping(time.Hour), dripping(10 * time.Millisecond)} {
		w.Break("a.invalid/page", failure)
		expect(t, fetch.New(config), fetch.Request{URL: page}, fetch.Timeout)
	}

	w.SetOffline(true)
	expect(t, fetch.New(w.Dialled()), fetch.Request{URL: page}, fetch.Unreachable)
	expect(t, fetch.New(w.Proxied()), fetch.Request{URL: page}, fetch.Unreachable)
}

func TestCancellingEndsARequest(t *testing.T) {
	w := start(t)
	ctx, cancel := context.WithCancel(t.Context())
	w.Break("a.invalid/page", func(out http.ResponseWriter, r *http.Request) {
		cancel()
		web.Hang(out, r)
	})
	if _, err := fetch.New(w.Proxied()).Get(ctx, fetch.Request{URL: page}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestASecondTryMendsAPassingFault(t *testing.T) {
	w := start(t)
	var tries atomic.Int32
	w.Break("a.invalid/page", func(out http.ResponseWriter, _ *http.Request) {
		if tries.Add(1) == 1 {
			out.WriteHeader(http.StatusBadGateway)
		}
	})
	expect(t, fetch.New(w.Proxied()), fetch.Request{URL: page}, "")
}

func TestALongRestHoldsForTheWholeDomain(t *testing.T) {
	w := start(t)
	client := fetch.New(w.Proxied())
	w.Break("a.invalid/page", web.Status(429, "", "Retry-After", "600"))
	expect(t, client, fetch.Request{URL: page}, fetch.Throttled)
	expect(t, client, fetch.Request{URL: "http://docs.a.invalid/"}, fetch.Throttled)
	if got := w.Requests("docs.a.invalid"); len(got) > 0 {
		t.Errorf("asked during the rest: %v", got)
	}
}

func TestRobotsTxtDecides(t *testing.T) {
	forbid := "User-agent: *\nDisallow: /page\n"
	for name, c := range map[string]struct {
		robots http.HandlerFunc
		code   fault.Code
	}{
		"forbids":      {web.Status(200, forbid), fetch.Disallowed},
		"long":         {web.Status(200, strings.Repeat("# filler\n", 55_000)+forbid+strings.Repeat("# filler\n", 55_000)), fetch.Disallowed},
		"elsewhere":    {web.Status(301, "", "Location", "http://b.invalid/rules"), fetch.Disallowed},
		"endless":      {web.Status(301, "", "Location", "/robots.txt"), ""},
		"needs login":  {web.Status(403, forbid), ""},
		"throttled":    {web.Status(429, forbid), ""},
		"server fault": {web.Status(500, ""), fetch.ServerError},
		"dropped":      {web.Drop, fetch.ServerError},
	} {
		t.Run(name, func(t *testing.T) {
			w := start(t)
			w.Break("a.invalid/robots.txt", c.robots)
			w.Break("b.invalid/rules", web.Status(200, forbid))
			w.Break("c.invalid/hop", web.Status(302, "", "Location", page))
			client := fetch.New(w.Proxied())
			expect(t, client, fetch.Request{URL: page}, c.code)
			expect(t, client, fetch.Request{URL: "http://c.invalid/hop"}, c.code)
			for _, request := range w.Requests("") {
				if c.code != "" && request.URL == page {
					t.Error("the page was requested")
				}
			}
		})
	}
}

func TestConditionalRequests(t *testing.T) {
	w := start(t)
	client := fetch.New(w.Proxied())
	again := fetch.Request{URL: page, ETag: expect(t, client, fetch.Request{URL: page}, "").ETag}
	if got := expect(t, client, again, ""); !got.Unchanged || got.ETag != again.ETag {
		t.Errorf("unchanged page: %+v", got)
	}
	w.Publish(web.Page{URL: page, Body: []byte("second")})
	if got := expect(t, client, again, ""); got.Unchanged || string(got.Body) != "second" {
		t.Errorf("changed page: %+v", got)
	}
}

func TestTheUserAgentNamesTheContact(t *testing.T) {
	w := start(t)
	config := w.Proxied()
	config.Version, config.Contact = "1.2", "ann@example.org)\r\n"
	expect(t, fetch.New(config), fetch.Request{URL: page}, "")
	for _, request := range w.Requests("") {
		if got := request.Header.Get("User-Agent"); got != "Leitfaden/1.2 (ann@example.org)" {
			t.Errorf("User-Agent: %s", got)
		}
	}
}
