// Package fetch is the one HTTP client of the research. It keeps addresses that
// came from the web out of private networks, obeys robots.txt, paces its
// requests, limits time and size, and names each failure.
package fetch

import (
	"cmp"
	"context"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"time"
	"unicode"

	"golang.org/x/net/http/httpproxy"
)

// product is the name in the User-Agent header and in robots.txt.
const product = "Leitfaden"

// Config sets up a Client. Its zero value is what the app uses.
type Config struct {
	// Version and Contact, the user's e-mail or web address, go into the User-Agent.
	Version, Contact string
	// RetryBase scales every wait that the client chooses itself. Default 8 s,
	// which means one request a second per domain.
	RetryBase time.Duration
	// Timeout is how long a server may be silent. A whole download may take six
	// times as long, a connection two fifths. Default 10 s.
	Timeout time.Duration
	// Proxy defaults to HTTP_PROXY, HTTPS_PROXY and NO_PROXY.
	Proxy func(*url.URL) (*url.URL, error)
	// Lookup and Dial replace the system's resolver and dialer. The guard checks
	// what Lookup returns before anything reaches Dial.
	Lookup func(ctx context.Context, host string) ([]netip.Addr, error)
	Dial   func(ctx context.Context, network, address string) (net.Conn, error)
}

// Client is safe for concurrent use. Share one, so that pacing holds.
type Client struct {
	agent     string
	retryBase time.Duration
	timeout   time.Duration
	guard     *guard
	pace      pacer
	robots    robotsCache
}

// New returns a client. It opens no connection.
func New(config Config) *Client {
	if config.Proxy == nil {
		config.Proxy = httpproxy.FromEnvironment().ProxyFunc()
	}
	if config.Lookup == nil {
		config.Lookup = systemLookup
	}
	if config.Dial == nil {
		config.Dial = new(net.Dialer).DialContext
	}
	config.Timeout = cmp.Or(config.Timeout, 10*time.Second)
	return &Client{
		agent:     userAgent(config.Version, config.Contact),
		retryBase: cmp.Or(config.RetryBase, 8*time.Second),
		timeout:   config.Timeout,
		guard:     newGuard(config),
	}
}

// Scaled converts a wait meant for the default RetryBase to this client's.
func (c *Client) Scaled(wait time.Duration) time.Duration {
	return time.Duration(float64(c.retryBase) * wait.Seconds() / 8)
}

// Close drops the idle connections.
func (c *Client) Close() {
	for _, transport := range []*http.Transport{c.guard.open, c.guard.public} {
		transport.CloseIdleConnections()
	}
}

func userAgent(version, contact string) string {
	comment := "personal research app"
	if contact = headerText(contact); contact != "" {
		comment = contact
	}
	return product + "/" + cmp.Or(headerText(version), "1") + " (" + comment + ")"
}

// headerText drops what would end a header or its comment.
func headerText(s string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || strings.ContainsRune(`()\`, r) {
			return -1
		}
		return r
	}, s))
}
