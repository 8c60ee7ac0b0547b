package fetch_test

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"testing"

	"leitfaden/backend/fault"
	"leitfaden/backend/fetch"
	"leitfaden/backend/testkit/web"
)

func resolvesTo(addresses ...string) func(context.Context, string) ([]netip.Addr, error) {
	return func(context.Context, string) (ips []netip.Addr, _ error) {
		for _, address := range addresses {
			ips = append(ips, netip.MustParseAddr(address))
		}
		return ips, nil
	}
}

// The dialer here opens nothing: it only fails the test.
func TestPrivateAddressesAreNeverDialled(t *testing.T) {
	w := start(t)
	for name, config := range map[string]fetch.Config{"direct": w.Dialled(), "behind a proxy": w.Proxied()} {
		config.Dial = func(_ context.Context, _, address string) (net.Conn, error) {
			t.Errorf("%s: dialled %s", name, address)
			return nil, errors.ErrUnsupported
		}
		refuses := func(config fetch.Config, host string) {
			if _, err := fetch.New(config).Get(t.Context(), fetch.Request{URL: "http://" + host + "/"}); fault.CodeOf(err) != fetch.PrivateAddress {
				t.Errorf("%s: %s gave %v", name, host, err)
			}
		}
		for _, host := range []string{
			"127.0.0.1:81", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1", "0.0.0.0", "[::1]", "[fd00::1]", "[fe80::1%25eth0]",
			"[::ffff:10.0.0.1]", "[64:ff9b::a00:1]", "localhost", "LOCALHOST.", "a.localhost", "printer", "nas.local", "a.internal",
			"2130706433", "0x7f.1", "127.1", "0177.0.0.1", "１２７.０.０.１", "a.invalid@127.0.0.1",
		} {
			refuses(config, host)
		}
		config.Lookup = resolvesTo("203.0.113.1", "10.0.0.1")
		refuses(config, "a.invalid")
	}
}

func TestTheCheckedAddressIsTheOneDialled(t *testing.T) {
	w := start(t)
	config := w.Dialled()
	var dialled []string
	toStandIn := config.Dial
	config.Lookup = resolvesTo("203.0.113.7")
	config.Dial = func(ctx context.Context, network, address string) (net.Conn, error) {
		dialled = append(dialled, address)
		return toStandIn(ctx, network, address)
	}
	expect(t, fetch.New(config), fetch.Request{URL: page}, "")
	if !slices.Equal(slices.Compact(dialled), []string{"203.0.113.7:80"}) {
		t.Errorf("dialled %v", dialled)
	}
}

// Every connection here ends at the stand-in, whatever the address says.
func TestTrustEndsWithTheTypedHost(t *testing.T) {
	w := start(t)
	w.Publish(web.Page{URL: "http://wiki.local/new", Body: []byte("text")})
	w.Break("wiki.local/old", web.Status(http.StatusFound, "", "Location", "/new"))
	w.Break("wiki.local/port", web.Status(http.StatusFound, "", "Location", "http://wiki.local:81/"))
	w.Break("a.invalid/in", web.Status(http.StatusFound, "", "Location", "http://wiki.local/new"))
	w.Break("b.invalid/robots.txt", web.Status(http.StatusFound, "", "Location", "http://wiki.local/new"))
	for _, config := range []fetch.Config{w.Dialled(), w.Proxied()} {
		client := fetch.New(config)
		expect(t, client, fetch.Request{URL: "http://wiki.local/old", Trusted: true}, "")
		asked := len(w.Requests("wiki.local"))
		expect(t, client, fetch.Request{URL: "http://wiki.local/new"}, fetch.PrivateAddress)
		expect(t, client, fetch.Request{URL: "http://a.invalid/in", Trusted: true}, fetch.PrivateAddress)
		expect(t, client, fetch.Request{URL: "http://b.invalid/"}, fetch.PrivateAddress)
		if len(w.Requests("wiki.local")) != asked {
			t.Error("an address from the web reached the private host")
		}
		expect(t, client, fetch.Request{URL: "http://wiki.local/port", Trusted: true}, fetch.PrivateAddress)
	}
}

func TestALoginIsNeverSent(t *testing.T) {
	w := start(t)
	w.Break("wiki.local/away", web.Status(http.StatusFound, "", "Location", page))
	expect(t, fetch.New(w.Proxied()), fetch.Request{URL: "http://ann:secret@wiki.local/away", Trusted: true}, "")
	for _, request := range w.Requests("") {
		if request.Header.Get("Authorization") != "" {
			t.Errorf("a login went to %s", request.URL)
		}
	}
}
