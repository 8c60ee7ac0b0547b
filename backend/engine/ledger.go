package engine

import (
	"cmp"
	"context"
	"slices"
	"time"

	"leitfaden/backend/fault"
	"leitfaden/backend/store"
)

// Entry is a row of the ledger: a transition of the run (no Task), a transition
// of a task, or a model call. Rows are only ever added.
type Entry struct {
	Seq       int           `json:"seq"`
	Time      time.Time     `json:"time"`
	Task      string        `json:"task,omitempty"`
	Node      string        `json:"node,omitempty"`
	Item      string        `json:"item,omitempty"`
	From      State         `json:"from,omitempty"`
	To        State         `json:"to,omitempty"`
	Duration  time.Duration `json:"duration,omitempty"` // spent in the state From
	Code      fault.Code    `json:"code,omitempty"`
	Message   string        `json:"message,omitempty"`
	Signature string        `json:"signature,omitempty"`
	Stack     string        `json:"stack,omitempty"` // of a panic
	Build     string        `json:"build,omitempty"`
	Call      *Call         `json:"call,omitempty"`
}

// Call is one attempt at a model call.
type Call struct {
	Skills       []string      `json:"skills"`
	SkillsHash   string        `json:"skillsHash"`
	Model        string        `json:"model"`
	Role         string        `json:"role"`
	Status       string        `json:"status"`
	Wait         time.Duration `json:"wait"`
	Duration     time.Duration `json:"duration"`
	InputTokens  int           `json:"inputTokens"`
	OutputTokens int           `json:"outputTokens"`
	CachedTokens int           `json:"cachedTokens"`
	Key          string        `json:"key"` // under which its prompt and reply are kept
}

// Usage totals calls.
type Usage struct {
	Calls        int `json:"calls"`
	InputTokens  int `json:"inputTokens"`
	OutputTokens int `json:"outputTokens"`
	CachedTokens int `json:"cachedTokens"`
}

func (u *Usage) add(call Call) {
	u.Calls++
	u.InputTokens += call.InputTokens
	u.OutputTokens += call.OutputTokens
	u.CachedTokens += call.CachedTokens
}

// The ledger's keys are the task's id and the entry's number, so they start with the node.
var ledger = store.NewTable[Entry]("engine.ledger")

// Ledger returns all entries, oldest first.
func Ledger(r store.Reader) []Entry { return inOrder(ledger.All(r)) }

// LedgerOf returns the entries of a node or of a task, by its id, oldest first.
// The id "" gives the run's own transitions.
func LedgerOf(r store.Reader, id string) []Entry { return inOrder(ledger.Under(r, id+"/")) }

func inOrder(entries []Entry) []Entry {
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Compare(a.Seq, b.Seq) })
	return entries
}

// Record adds a call to the ledger of the task that ctx belongs to, and returns
// once it is stored. keep, if not nil, is stored with it: that is the place for
// the prompt and the reply. Both stay even if ctx is cancelled or the task fails,
// since they were paid for.
func Record(ctx context.Context, call Call, keep *store.Changes) error {
	from, ok := ctx.Value(attemptKey{}).(attempt)
	if !ok {
		return fault.New(fault.Internal, "a call was made outside a task")
	}
	keep = cmp.Or(keep, new(store.Changes))
	if err := keep.Err(); err != nil {
		return err
	}
	return from.loop.submit(func() {
		from.loop.recordCall(from.task, call)
		keep.ApplyTo(from.loop.records)
	})
}
