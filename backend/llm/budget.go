package llm

import (
	"context"
	"sync"

	"leitfaden/backend/fault"
)

const (
	// framingTokens is room for what a server wraps around a prompt.
	framingTokens = 256
	// leastOutput is the smallest reply that is worth a run's last tokens.
	leastOutput = 2_000
)

// budget is a hard limit: a call reserves the most it could use, and settles
// for what it did use.
type budget struct {
	mu                     sync.Mutex
	limit, spent, reserved int
	// settled is closed and replaced whenever a reservation ends.
	settled chan struct{}
}

type reservation struct{ input, output int }

// worstCase counts on no token being shorter than a byte.
func worstCase(promptBytes, output int) reservation {
	return reservation{input: promptBytes + framingTokens, output: output}
}

// reserve waits for calls in flight to settle if it must. The last call before
// the limit may get less output than it wants.
func (b *budget) reserve(ctx context.Context, want reservation) (reservation, error) {
	for {
		b.mu.Lock()
		got, settled, idle := want, b.settled, b.reserved == 0
		if idle {
			got.output = min(want.output, max(leastOutput, b.limit-b.spent-want.input))
		}
		taken := b.take(got)
		b.mu.Unlock()
		if taken {
			return got, nil
		}
		if idle {
			return got, b.exhausted()
		}
		select {
		case <-settled:
		case <-ctx.Done():
			return got, ctx.Err()
		}
	}
}

func (b *budget) tryReserve(want reservation) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.take(want)
}

func (b *budget) take(r reservation) bool {
	if r.input+r.output > b.limit-b.spent-b.reserved {
		return false
	}
	b.reserved += r.input + r.output
	return true
}

func (b *budget) settle(r reservation, used int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.reserved, b.spent = b.reserved-r.input-r.output, b.spent+used
	close(b.settled)
	b.settled = make(chan struct{})
}

func (b *budget) exhausted() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	return fault.New(BudgetSpent, "%d of the budget's %d tokens are spent, and the next call could exceed it. Nothing is lost: resume with a larger budget", b.spent, b.limit)
}
