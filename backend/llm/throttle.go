package llm

import (
	"context"
	"sync"
)

const (
	// Below softFloor lanes, the width halves only if limits persist.
	softFloor       = 4
	persistentLimit = 3
	successesToGrow = 20
)

// throttle limits the calls in flight, first come first served. One rate limit
// narrows it for all of them.
type throttle struct {
	mu                sync.Mutex
	most, width, busy int
	// epoch counts narrowings: calls that began before one cannot cause another.
	epoch             int
	limits, successes int
	queue             []chan int
}

func newThrottle(width int) *throttle { return &throttle{most: width, width: width} }

// enter waits for a lane and returns the epoch in which it was given.
func (t *throttle) enter(ctx context.Context) (int, error) {
	turn := make(chan int, 1)
	t.mu.Lock()
	t.queue = append(t.queue, turn)
	t.admit()
	t.mu.Unlock()
	select {
	case epoch := <-turn:
		return epoch, nil
	case <-ctx.Done():
		go func() { <-turn; t.leave() }()
		return 0, ctx.Err()
	}
}

func (t *throttle) leave() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.busy--
	t.admit()
}

func (t *throttle) admit() {
	for len(t.queue) > 0 && t.busy < t.width {
		t.queue[0] <- t.epoch
		t.queue, t.busy = t.queue[1:], t.busy+1
	}
}

func (t *throttle) limited(epoch int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if epoch != t.epoch {
		return
	}
	t.epoch, t.successes = t.epoch+1, 0
	if t.width > softFloor {
		t.width = max(softFloor, t.width/2)
	} else if t.limits++; t.limits >= persistentLimit {
		t.width, t.limits = max(1, t.width/2), 0
	}
}

func (t *throttle) succeeded() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.successes++; t.successes >= successesToGrow {
		t.width, t.successes, t.limits = min(t.most, t.width+1), 0, 0
		t.admit()
	}
}
