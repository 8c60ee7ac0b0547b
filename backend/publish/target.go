// Package publish keeps finished guides in a git repository: one folder for each
// guide, one commit for each version. It only ever adds commits.
package publish

import (
	"net"
	"net/url"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/transport"

	githttp "github.com/go-git/go-git/v5/plumbing/transport/http"

	"leitfaden/backend/fault"
	"leitfaden/backend/text"
)

// Why publishing failed.
const (
	Denied      fault.Code = "publish-denied"
	Missing     fault.Code = "publish-missing"
	Unreachable fault.Code = "publish-unreachable"
	Rejected    fault.Code = "publish-rejected"
)

// Target is a repository, such as https://host/owner/name.git, and the token
// that may write to it.
type Target struct {
	URL   string
	Token string
}

// Validate reports what is wrong with the target, without contacting it.
func (t Target) Validate() error {
	address, err := url.Parse(t.address())
	switch {
	case err != nil || address.Scheme != "https" && address.Scheme != "http" || address.Hostname() == "":
		return fault.New(fault.Invalid, "the repository's address must look like https://host/owner/name.git")
	case address.User != nil || address.RawQuery != "" || address.Fragment != "":
		return fault.New(fault.Invalid, "the repository's address must hold no user, token or parameter; the token has a field of its own")
	case address.Path == "":
		return fault.New(fault.Invalid, "the address names a server, but no repository on it")
	case address.Scheme == "http" && t.token() != "" && !nearby(address.Hostname()):
		return fault.New(fault.Invalid, "the token would travel unencrypted: use https")
	}
	return nil
}

func nearby(host string) bool {
	ip := net.ParseIP(host)
	return host == "localhost" || ip.IsLoopback() || ip.IsPrivate()
}

func (t Target) address() string { return strings.TrimRight(strings.TrimSpace(t.URL), "/") }
func (t Target) token() string   { return strings.TrimSpace(t.Token) }

func (t Target) auth() transport.AuthMethod {
	if t.token() == "" {
		return nil
	}
	return &githttp.BasicAuth{Username: "leitfaden", Password: t.token()}
}

// fail words an error. Servers' replies go into it, and may echo the token.
func (t Target) fail(code fault.Code, what, detail string) error {
	if t.token() != "" {
		detail = strings.ReplaceAll(detail, t.token(), "[token]")
	}
	if detail = text.OneLine(detail); detail != "" {
		what += ": " + text.Shorten(detail, 300)
	}
	return fault.New(code, "%s", what)
}
