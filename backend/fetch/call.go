package fetch

import (
	"cmp"
	"context"
	"net/http"
	"time"
)

// Call is a request to a service whose address the user set or accepted. It may
// be in a private network, and robots.txt does not apply.
type Call struct {
	// Service names the lane in which calls are paced, Gap apart (before scaling).
	Service string
	Gap     time.Duration
	// Patience is the longest Retry-After to wait for. Default: the client's Timeout.
	Patience time.Duration
	Method   string // default GET
	URL      string
	Header   http.Header
	Body     []byte
	// Final, if set, tells which replies a second try would not mend.
	Final func(Reply) bool
}

// Call sends a request, twice if need be. It follows no redirect, so that a key
// reaches only the address it was meant for.
func (c *Client) Call(ctx context.Context, call Call) (Reply, error) {
	address, err := Parse(call.URL)
	if err != nil {
		return Reply{}, err
	}
	return c.do(ctx, exchange{
		method: call.Method, address: address, header: call.Header, body: call.Body, trusted: true,
		lane: call.Service, gap: call.Gap, patience: cmp.Or(call.Patience, c.timeout),
		limit: 8 << 20, final: call.Final,
	})
}
