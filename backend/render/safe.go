package render

import (
	"fmt"
	"net"
	"net/url"
	"regexp"
	"strings"
	"unicode"

	"github.com/microcosm-cc/bluemonday"
	"golang.org/x/net/idna"

	"leitfaden/backend/text"
)

// sanitiser is the last step of all HTML. It allows just what htmlWriter writes.
var sanitiser = func() *bluemonday.Policy {
	p := bluemonday.NewPolicy()
	p.AllowElements("p", "h2", "h3", "h4", "h5", "h6", "blockquote", "ul", "ol", "li", "hr", "br", "pre", "code",
		"em", "strong", "mark", "span", "div", "table", "thead", "tbody", "tr", "th", "td")
	p.AllowAttrs("class").OnElements("p", "span", "div", "a", "th", "td")
	p.AllowAttrs("tabindex").OnElements("span", "div", "pre")
	p.AllowAttrs("data-claim").OnElements("span")
	p.AllowAttrs("data-lang").OnElements("pre")
	p.AllowAttrs("start").OnElements("ol")
	p.AllowAttrs("id").OnElements("a", "mark")
	p.AllowAttrs("href", "rel", "role").OnElements("a")
	p.AllowURLSchemes("http", "https")
	p.AllowRelativeURLs(true)
	return p
}()

// Clean drops what XML forbids and nobody can read: control characters, broken
// UTF-8, and overrides that make text show in another order than it is copied.
func Clean(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n', r == '\t':
			return r
		case r == '\f', r == '\v':
			return ' '
		case unicode.IsControl(r), r == 0xFFFE, r == 0xFFFF, r == 0x202D, r == 0x202E:
			return -1
		}
		return r
	}, s)
}

// Line returns a title or a name as one clean line.
func Line(s string) string { return text.OneLine(Clean(s)) }

var notInAddress = regexp.MustCompile(`%[0-9A-Fa-f]{2}|[^\w!$&*+,./:;=?@~-]`)

// WebAddress returns an http or https address in a form that every format takes,
// without user and password. For anything else it returns "".
func WebAddress(address string) string {
	u, err := url.Parse(address)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" {
		return ""
	}
	host := u.Host
	if net.ParseIP(u.Hostname()) == nil {
		if host, err = idna.Lookup.ToASCII(u.Hostname()); err != nil || host == "" || strings.Contains("."+host, "..") {
			return ""
		}
		if u.Port() != "" {
			host += ":" + u.Port()
		}
	}
	address = u.Scheme + "://" + host + percentEncode(u.EscapedPath())
	if u.RawQuery != "" {
		address += "?" + percentEncode(u.RawQuery)
	}
	if u.Fragment != "" {
		address += "#" + percentEncode(u.EscapedFragment())
	}
	return address
}

func percentEncode(s string) string {
	return notInAddress.ReplaceAllStringFunc(s, func(match string) string {
		if len(match) == 3 && match[0] == '%' {
			return match
		}
		return "%" + strings.ReplaceAll(fmt.Sprintf("% X", match), " ", "%")
	})
}
