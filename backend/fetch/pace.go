package fetch

import (
	"context"
	"sync"
	"time"

	"leitfaden/backend/fault"
)

// pacer spaces the requests to each domain.
type pacer struct {
	mu      sync.Mutex
	domains map[string]turns
}

type turns struct {
	next time.Time // the earliest start of the next request
	held time.Time // until when the server asked to be left alone
}

// wait returns when it is the caller's turn, or fails at once if the server
// asked for a longer rest than the caller has patience for.
func (p *pacer) wait(ctx context.Context, domain string, gap, patience time.Duration) error {
	for {
		now := time.Now()
		before := p.update(domain, func(t *turns) {
			if !now.Before(t.next) && !now.Before(t.held) {
				t.next = now.Add(gap)
			}
		})
		rest := before.held.Sub(now)
		if rest > patience {
			return fault.New(Throttled, "%s asks for a rest of %s", domain, rest.Round(time.Second))
		}
		wait := max(rest, before.next.Sub(now))
		if wait <= 0 {
			return nil
		}
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// hold keeps all requests from the domain for a while.
func (p *pacer) hold(domain string, rest time.Duration) {
	until := time.Now().Add(rest)
	p.update(domain, func(t *turns) {
		if until.After(t.held) {
			t.held = until
		}
	})
}

// update changes a domain's turns and returns them as they were.
func (p *pacer) update(domain string, change func(*turns)) turns {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.domains == nil {
		p.domains = map[string]turns{}
	}
	before := p.domains[domain]
	after := before
	change(&after)
	p.domains[domain] = after
	return before
}

func sleep(ctx context.Context, wait time.Duration) error {
	select {
	case <-time.After(wait):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
