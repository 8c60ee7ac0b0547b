package fetch

import (
	"net"
	"net/netip"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/idna"
	"golang.org/x/net/publicsuffix"

	"leitfaden/backend/fault"
)

// IsURL tells a web address from a path.
func IsURL(s string) bool {
	scheme, _, found := strings.Cut(strings.TrimSpace(s), "://")
	return found && (strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https"))
}

var tracking = regexp.MustCompile(`(?i)^(utm_\w+|fbclid|gclid|dclid|msclkid|yclid|srsltid|igshid|mc_cid|mc_eid|_ga|phpsessid|jsessionid)(=|$)`)

// Parse returns the address to request: with an ASCII host in lower case, and
// without fragment, default port, dot segments and tracking parameters.
func Parse(address string) (*url.URL, error) {
	u, err := url.Parse(strings.TrimSpace(address))
	if err != nil || !IsURL(address) || u.Hostname() == "" {
		return nil, fault.New(fault.Invalid, "%q is not a web address", address)
	}
	host, port := strings.TrimRight(strings.ToLower(u.Hostname()), "."), u.Port()
	if ascii, err := idna.Lookup.ToASCII(host); err == nil {
		host = ascii
	}
	if u.Scheme == "http" && port == "80" || u.Scheme == "https" && port == "443" {
		port = ""
	}
	u.Host = strings.TrimSuffix(net.JoinHostPort(host, port), ":")
	u.Fragment, u.RawFragment, u.ForceQuery = "", "", false
	parameters := slices.DeleteFunc(strings.Split(u.RawQuery, "&"), tracking.MatchString)
	u.RawQuery = percentNormal(strings.Join(parameters, "&"))
	if u.Path == "" {
		u.Path = "/"
	}
	return u.ResolveReference(u), nil
}

var indexPage = regexp.MustCompile(`(?i)/index\.(html?|php)$`)

// Key is the same for all spellings of one page's address: either scheme, with
// or without "www.", a closing slash or "index.html", parameters in any order.
func Key(address string) string {
	u, err := Parse(address)
	if err != nil {
		return address
	}
	key := strings.TrimPrefix(u.Host, "www.") + strings.TrimSuffix(path.Clean(indexPage.ReplaceAllString(u.Path, "/")), "/")
	if u.RawQuery != "" {
		key += "?" + strings.Join(slices.Sorted(strings.SplitSeq(u.RawQuery, "&")), "&")
	}
	return key
}

// Domain returns the registrable domain of an address, which stands for its
// publisher. A host that has none stands for itself, with its port.
func Domain(address string) string {
	u, err := Parse(address)
	if err != nil {
		return ""
	}
	if _, err := netip.ParseAddr(u.Hostname()); err == nil {
		return u.Host
	}
	domain, err := publicsuffix.EffectiveTLDPlusOne(u.Hostname())
	if err != nil {
		return u.Host
	}
	return domain
}

var escapable = regexp.MustCompile(`%[0-9a-fA-F]{2}|[^!-~]`)

// percentNormal gives s the one percent-encoding of RFC 3986: unreserved
// characters plain, those outside ASCII encoded, hex digits in upper case.
func percentNormal(s string) string {
	return escapable.ReplaceAllStringFunc(s, func(match string) string {
		if plain, err := url.PathUnescape(match); err == nil {
			match = plain
		}
		return strings.ReplaceAll(url.QueryEscape(match), "+", "%20")
	})
}
