package fetch

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"leitfaden/backend/fault"
)

// errTrickle ends a download that never falls silent, and never finishes either.
var errTrickle = fault.New(Timeout, "the download takes too long")

// Reply is a server's answer, whatever its status.
type Reply struct {
	Status int
	Header http.Header
	Body   []byte
}

// exchange is one request, without redirects, and the rules that it goes by.
type exchange struct {
	method   string
	address  *url.URL
	header   http.Header
	body     []byte
	trusted  bool
	lane     string        // requests in one lane are paced together; default: the domain
	gap      time.Duration // between requests in the lane, before scaling
	patience time.Duration // the longest Retry-After to wait for
	limit    int64         // of the decompressed body
	cut      bool          // cut a longer body instead of refusing it
	final    func(Reply) bool
}

// do sends the request, and once more after a failure that may pass.
func (c *Client) do(ctx context.Context, e exchange) (Reply, error) {
	e.lane = cmp.Or(e.lane, Domain(e.address.String()))
	reply, err := c.try(ctx, e)
	if !mayPass(reply, err) || retryAfter(reply.Header) > e.patience || err == nil && e.final != nil && e.final(reply) {
		return reply, err
	}
	if err := sleep(ctx, c.Scaled(time.Second)); err != nil {
		return Reply{}, err
	}
	return c.try(ctx, e)
}

func mayPass(reply Reply, err error) bool {
	switch fault.CodeOf(err) {
	case "":
		return reply.Status == http.StatusTooManyRequests || reply.Status >= http.StatusInternalServerError
	case Unreachable:
		// A network that swallows packets would make the user wait twice to hear so.
		return !timedOut(err)
	case Timeout, ServerError:
		return !errors.Is(err, errTrickle)
	default:
		return false
	}
}

func (c *Client) try(ctx context.Context, e exchange) (Reply, error) {
	if err := c.pace.wait(ctx, e.lane, c.Scaled(e.gap), e.patience); err != nil {
		return Reply{}, err
	}
	reply, err := c.roundTrip(ctx, e)
	if ctx.Err() != nil {
		return Reply{}, ctx.Err()
	}
	if err != nil {
		return Reply{}, networkFault(e.address, err)
	}
	if mayPass(reply, nil) {
		c.pace.hold(e.lane, retryAfter(reply.Header))
	}
	return reply, nil
}

func (c *Client) roundTrip(ctx context.Context, e exchange) (Reply, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, 6*c.timeout, errTrickle)
	defer cancel()
	ctx, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	silence := time.AfterFunc(c.timeout, func() { giveUp(context.DeadlineExceeded) })
	defer silence.Stop()

	request, err := http.NewRequestWithContext(ctx, e.method, e.address.String(), bytes.NewReader(e.body))
	if err != nil {
		return Reply{}, fault.New(fault.Invalid, "%s is not a web address", e.address.Redacted())
	}
	maps.Copy(request.Header, e.header)
	request.Header.Set("User-Agent", c.agent)
	response, err := c.guard.send(request, e.trusted)
	if err != nil {
		return Reply{}, err
	}
	defer func() { _ = response.Body.Close() }()

	tooLarge := fault.New(fault.TooLarge, "the page is larger than %d MB", e.limit>>20)
	if response.ContentLength > e.limit && !e.cut {
		return Reply{}, tooLarge
	}
	body, err := io.ReadAll(io.LimitReader(watched{response.Body, silence, c.timeout}, e.limit+1))
	if int64(len(body)) > e.limit && !e.cut {
		return Reply{}, tooLarge
	}
	return Reply{Status: response.StatusCode, Header: response.Header, Body: body}, err
}

// watched winds a timer back whenever its reader delivers.
type watched struct {
	io.Reader
	timer *time.Timer
	wait  time.Duration
}

func (w watched) Read(into []byte) (int, error) {
	w.timer.Reset(w.wait)
	return w.Reader.Read(into)
}

// retryAfter reads the header's seconds or date. It is the server's wish and
// therefore never scaled; only a rest of more than an hour is cut short.
func retryAfter(header http.Header) time.Duration {
	value := strings.TrimSpace(header.Get("Retry-After"))
	if seconds, err := strconv.ParseUint(value, 10, 64); err == nil {
		return time.Duration(min(seconds, 3600)) * time.Second
	}
	if date, err := http.ParseTime(value); err == nil {
		return min(time.Until(date), time.Hour)
	}
	return 0
}
