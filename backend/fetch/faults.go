package fetch

import (
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"net/url"

	"leitfaden/backend/fault"
)

// The reasons why an address gave no content, beside fault.Invalid and fault.TooLarge.
const (
	Unreachable    fault.Code = "unreachable" // no connection came about
	Timeout        fault.Code = "timeout"
	ServerError    fault.Code = "server-error"
	Throttled      fault.Code = "throttled"
	DeadLink       fault.Code = "dead-link"
	Refused        fault.Code = "access-refused"
	Disallowed     fault.Code = "robots-disallowed"
	PrivateAddress fault.Code = "private-address"
)

// StatusFault names the failure that an HTTP status stands for.
func StatusFault(host string, status int) error {
	switch {
	case status == http.StatusTooManyRequests:
		return fault.New(Throttled, "%s asks for fewer requests (HTTP 429)", host)
	case status == http.StatusNotFound, status == http.StatusGone:
		return fault.New(DeadLink, "%s has no such page (HTTP %d)", host, status)
	case status == http.StatusProxyAuthRequired:
		return fault.New(Unreachable, "the proxy wants a login (HTTP 407)")
	case status == http.StatusUnauthorized, status == http.StatusPaymentRequired, status == http.StatusForbidden:
		return fault.New(Refused, "%s wants a login or refuses programs (HTTP %d)", host, status)
	case status >= http.StatusInternalServerError:
		return fault.New(ServerError, "%s has a fault (HTTP %d)", host, status)
	default:
		return fault.New(Refused, "%s refused the request (HTTP %d)", host, status)
	}
}

// networkFault names the failure behind an error of the transport.
func networkFault(address *url.URL, err error) error {
	if coded, ok := errors.AsType[*fault.Error](err); ok {
		return coded
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return fault.New(Refused, "the certificate of %s cannot be trusted: %w", address.Host, err)
	}
	if timedOut(err) {
		return fault.New(Timeout, "%s did not answer in time", address.Host)
	}
	return fault.New(ServerError, "the connection to %s broke: %w", address.Host, err)
}

func timedOut(err error) bool {
	failure, ok := errors.AsType[net.Error](err)
	return ok && failure.Timeout()
}
