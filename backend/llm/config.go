// Package llm calls a model over the Messages protocol and survives a bad day:
// it retries, throttles, hedges, keeps to a budget, books every call and never
// pays twice for a valid reply. It knows nothing of guides or the store.
package llm

import (
	"cmp"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"

	"leitfaden/backend/fault"
)

// Defaults of a Config and of a run.
const (
	DefaultURL       = "https://api.minimax.io/anthropic"
	DefaultModel     = "MiniMax-M3"
	DefaultBudget    = 10_000_000
	DefaultParallel  = 12
	DefaultRetryBase = 8 * time.Second

	defaultHedgeAfter = 90 * time.Second
	hostedTimeout     = 5 * time.Minute
	// Local servers queue, so a call may wait for all the others.
	localTimeout = time.Hour
)

// Config says which model to call, and how. Every zero value means the default.
type Config struct {
	// URL is the server's base address, without /v1. The default is MiniMax.
	URL string
	// Model defaults to MiniMax-M3 or, on another server, to the first it lists.
	Model string
	// Key is the key that was entered for URL.
	Key string
	// Context is the model's context size in tokens. If it is not given, the
	// server is asked, and its refusals and silent cuts are learned from.
	Context int
	// Timeout is how long a call may stay silent before it counts as failed.
	Timeout time.Duration
	// RetryBase is the first wait after a failure. All other waits scale with it.
	RetryBase time.Duration
	Parallel  int
	// HedgeAfter is the silence after which a call gets a twin. By default that
	// is 90 s, and never on a local server. NoHedge turns twins off.
	HedgeAfter time.Duration
	NoHedge    bool
}

// complete validates the config and fills in its defaults.
func (c Config) complete() (Config, *url.URL, error) {
	address, err := url.Parse(cmp.Or(strings.TrimSpace(c.URL), DefaultURL))
	if err != nil || address.Scheme != "http" && address.Scheme != "https" || address.Hostname() == "" ||
		address.User != nil || address.RawQuery != "" || address.Fragment != "" {
		// The address is not repeated: it may hold a password.
		return c, nil, fault.New(fault.Invalid, "the model's address must look like http://localhost:11434, with no user name and no query")
	}
	if c.Context < 0 || c.Timeout < 0 || c.RetryBase < 0 || c.Parallel < 0 || c.HedgeAfter < 0 {
		return c, nil, fault.New(fault.Invalid, "the model's context size, waits and number of parallel calls cannot be negative")
	}
	c.URL = strings.TrimSuffix(strings.TrimSuffix(strings.TrimRight(address.String(), "/"), "/v1/messages"), "/v1")
	c.Key, c.Model = strings.TrimSpace(c.Key), strings.TrimSpace(c.Model)
	if IsMiniMax(address) {
		c.Model = cmp.Or(c.Model, DefaultModel)
	}
	if strings.ContainsFunc(c.Key, func(r rune) bool { return r < ' ' || r > '~' }) {
		return c, nil, fault.New(BadKey, "the model's key holds a line break or another character that no key has: paste it again")
	}
	if IsLocal(address.Hostname()) {
		c.Timeout = cmp.Or(c.Timeout, localTimeout)
	} else {
		c.Timeout, c.HedgeAfter = cmp.Or(c.Timeout, hostedTimeout), cmp.Or(c.HedgeAfter, defaultHedgeAfter)
	}
	if c.NoHedge {
		c.HedgeAfter = 0
	}
	c.RetryBase, c.Parallel = cmp.Or(c.RetryBase, DefaultRetryBase), cmp.Or(c.Parallel, DefaultParallel)
	return c, address, nil
}

// IsMiniMax reports whether an address is one of MiniMax's own.
func IsMiniMax(address *url.URL) bool {
	hosts := []string{"api.minimax.io", "api.minimaxi.com", "api.minimax.cn"}
	return address.Scheme == "https" && slices.Contains(hosts, strings.ToLower(address.Hostname()))
}

// IsLocal reports whether a host is this machine, or one of its own network.
func IsLocal(host string) bool {
	if ip, err := netip.ParseAddr(host); err == nil {
		return ip.IsLoopback() || ip.IsPrivate() || ip.IsUnspecified() || ip.IsLinkLocalUnicast()
	}
	dot := strings.LastIndex(host, ".")
	return dot < 0 || slices.Contains([]string{"localhost", "local", "lan", "internal"}, strings.ToLower(host[dot+1:]))
}
