package fetch

import (
	"context"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"code.dny.dev/ssrf"

	"leitfaden/backend/fault"
)

// guard routes requests. The two transports never share a connection, so one
// that was opened for the user cannot serve an address from the web.
type guard struct {
	config Config
	ranges *ssrf.Guardian
	open   *http.Transport // what the user typed or set up, and the proxy
	public *http.Transport // everything else; checks while dialling
}

func newGuard(config Config) *guard {
	g := &guard{config: config, ranges: ssrf.New(ssrf.WithAllowedV4Prefixes(
		// The ranges for documentation lead to no network, private or public.
		netip.MustParsePrefix("192.0.2.0/24"), netip.MustParsePrefix("198.51.100.0/24"), netip.MustParsePrefix("203.0.113.0/24"),
	))}
	g.open, g.public = g.transport(config.Dial), g.transport(g.dialPublic)
	g.open.Proxy = func(r *http.Request) (*url.URL, error) { return config.Proxy(r.URL) }
	return g
}

func (g *guard) transport(dial func(context.Context, string, string) (net.Conn, error)) *http.Transport {
	return &http.Transport{
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			ctx, cancel := context.WithTimeout(ctx, g.config.Timeout*2/5)
			defer cancel()
			conn, err := dial(ctx, network, address)
			if err != nil && fault.CodeOf(err) != PrivateAddress {
				return nil, fault.New(Unreachable, "no connection to %s: %w", address, err)
			}
			return conn, err
		},
		ForceAttemptHTTP2:      true,
		TLSHandshakeTimeout:    g.config.Timeout,
		IdleConnTimeout:        30 * time.Second,
		MaxResponseHeaderBytes: 1 << 20,
	}
}

func (g *guard) send(request *http.Request, trusted bool) (*http.Response, error) {
	if trusted {
		return g.open.RoundTrip(request)
	}
	proxy, err := g.config.Proxy(request.URL)
	if err != nil {
		return nil, fault.New(fault.Invalid, "the proxy's address is not valid")
	}
	if proxy == nil {
		return g.public.RoundTrip(request)
	}
	// Where only the proxy can resolve public names, a failed lookup is the
	// normal case. Only a name that is known to be private is held back.
	ctx, cancel := context.WithTimeout(request.Context(), g.config.Timeout/5)
	defer cancel()
	if _, err := g.resolve(ctx, request.URL.Hostname()); fault.CodeOf(err) == PrivateAddress {
		return nil, err
	}
	return g.open.RoundTrip(request)
}

// dialPublic dials the very addresses that it checked, so a name cannot change
// its answer in between.
func (g *guard) dialPublic(ctx context.Context, network, address string) (net.Conn, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	addresses, err := g.resolve(ctx, host)
	if err != nil {
		return nil, err
	}
	// IPv4 goes first: a broken IPv6 route would use up the time to connect.
	slices.SortStableFunc(addresses, func(a, b netip.Addr) int { return a.BitLen() - b.BitLen() })
	var conn net.Conn
	for _, ip := range addresses {
		if conn, err = g.config.Dial(ctx, network, net.JoinHostPort(ip.String(), port)); err == nil {
			break
		}
	}
	return conn, err
}

// localName matches names that mean something only inside a network, and the
// numbers that some resolvers read as addresses (2130706433, 0x7f.1).
var localName = regexp.MustCompile(`^[^.]*$|\.(localhost|localdomain|local|internal|intranet|lan|home|corp|home\.arpa|fritz\.box|[0-9]+|0x[0-9a-f]*)$|^fritz\.box$`)

// resolve returns the addresses of host, at least one, if all of them are public.
func (g *guard) resolve(ctx context.Context, host string) ([]netip.Addr, error) {
	private := fault.New(PrivateAddress, "%s is in a private network, where links from the web may not lead", host)
	literal, err := netip.ParseAddr(host)
	addresses := []netip.Addr{literal}
	if err != nil {
		if localName.MatchString(strings.TrimRight(strings.ToLower(host), ".")) {
			return nil, private
		}
		if addresses, err = g.config.Lookup(ctx, host); err != nil {
			return nil, err
		}
	}
	if len(addresses) == 0 {
		return nil, noSuchHost(host)
	}
	checked := make([]netip.Addr, len(addresses))
	for i, ip := range addresses {
		checked[i] = ip.Unmap()
		if g.ranges.SafeAddr(behindNAT64(checked[i])) != nil {
			return nil, private
		}
	}
	return checked, nil
}

// behindNAT64 returns the IPv4 address that an IPv6-only network reaches through ip.
func behindNAT64(ip netip.Addr) netip.Addr {
	if ssrf.IPv6NAT64Prefix.Contains(ip) {
		return netip.AddrFrom4([4]byte(ip.AsSlice()[12:]))
	}
	return ip
}

// systemLookup answers for .invalid itself, as RFC 6761 asks of resolvers.
func systemLookup(ctx context.Context, host string) ([]netip.Addr, error) {
	if strings.HasSuffix(host, ".invalid") {
		return nil, noSuchHost(host)
	}
	return net.DefaultResolver.LookupNetIP(ctx, "ip", host)
}

func noSuchHost(host string) error {
	return &net.DNSError{Err: "no such host", Name: host, IsNotFound: true}
}
