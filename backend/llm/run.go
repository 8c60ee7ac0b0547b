package llm

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"
)

// Status is how a call ended.
type Status string

// The ways in which a call ends.
const (
	StatusOK             Status = "ok"
	StatusUnparsable     Status = "unparsable"
	StatusCutOff         Status = "cut-off"
	StatusInfrastructure Status = "infrastructure"
	StatusError          Status = "error"
	StatusPaused         Status = "paused"
	// StatusCancelled is a call whose twin won, or whose run stopped.
	StatusCancelled Status = "cancelled"
)

// Call is one request to the server: one row of the ledger.
type Call struct {
	Model     string
	Role      string
	Skills    []string
	SkillHash string
	Status    Status
	// Error says why the status is not ok.
	Error string
	Twin  bool
	// Wait is the time spent before the call, on the throttle, the budget or a retry.
	Wait, Duration time.Duration
	// Usage is the server's count or, where it gave none for work it did, an estimate.
	Usage               Usage
	System, User, Reply string
	// Answers is the key to remember a valid reply under, in the same commit as
	// the call: a crash between the two would pay for it twice.
	Answers string
}

// Journal is where a run keeps its calls. Its methods are called concurrently,
// with the values of the context that was given to Ask.
type Journal interface {
	Book(ctx context.Context, call Call) error
	// Recall returns the reply that was stored under key, or "".
	Recall(ctx context.Context, key string) (string, error)
	Remember(ctx context.Context, key, reply string) error
}

// A run pauses after this many failed calls, or abandoned requests, in a row.
// The first lets 12 lanes wait out nearly all of their retries.
const (
	failedCallsToPause       = 44
	abandonedRequestsToPause = 4
)

// Run is the model as one start or resume of a run sees it. After an error
// that pauses, it makes no more calls: a resume takes a new Run.
type Run struct {
	client  *Client
	journal Journal
	budget  budget

	mu                sync.Mutex
	halt              error
	halted            chan struct{}
	failed, abandoned int
	// unusable counts those of the failed calls that did bring a reply.
	unusable   int
	lastOutage string
	// tries counts the bad replies to each prompt, so that no retry repeats one.
	tries map[string]int
}

// NewRun starts with spent of limit tokens used. A limit of 0 is DefaultBudget.
func (c *Client) NewRun(journal Journal, limit, spent int) *Run {
	return &Run{
		client: c, journal: journal, halted: make(chan struct{}), tries: map[string]int{},
		budget: budget{limit: cmp.Or(limit, DefaultBudget), spent: spent, settled: make(chan struct{})},
	}
}

// stop ends the run's calls and returns the first reason given, so that all
// tasks report the same one.
func (r *Run) stop(reason error) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.halt == nil {
		r.halt = reason
		close(r.halted)
	}
	return r.halt
}

func (r *Run) stopped() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.halt
}

// fail turns the failure that ends a request into its error.
func (r *Run) fail(f *failure) error {
	if f.code == Unparsable || f.code == Rejected {
		r.mu.Lock()
		r.abandoned++
		hopeless := r.abandoned >= abandonedRequestsToPause
		r.mu.Unlock()
		if hopeless && f.code == Unparsable {
			f = f.as(TooWeak)
		} else if hopeless {
			f = f.as(Refused)
		}
	}
	err := f.err(r.client.host)
	if Pauses(err) {
		return r.stop(err)
	}
	return err
}

// observe stops the run once nothing has succeeded for too long.
func (r *Run) observe(f *failure) {
	r.mu.Lock()
	switch {
	case f == nil:
		r.failed, r.unusable, r.abandoned = 0, 0, 0
	case f.code == Unavailable:
		r.failed, r.lastOutage = r.failed+1, f.detail
	case f.code == Unparsable || f.code == CutOff:
		r.failed, r.unusable = r.failed+1, r.unusable+1
	}
	hopeless, weak := r.failed >= failedCallsToPause, r.unusable > r.failed*3/4
	outage := &failure{code: Unavailable, detail: fmt.Sprintf("%d calls in a row, lately: %s", r.failed, r.lastOutage)}
	r.mu.Unlock()
	if hopeless && weak && f.code != Unavailable {
		_ = r.fail(f.as(TooWeak))
	} else if hopeless {
		_ = r.fail(outage)
	}
}

// countTry adds to the bad replies that a prompt has had, and returns them.
func (r *Run) countTry(key string, add int) int {
	r.mu.Lock()
	defer r.mu.Unlock()
	if add > 0 {
		r.tries[key] += add
	}
	return r.tries[key]
}
