// Package queue gives ids their turn, one at a time.
package queue

import (
	"context"
	"slices"
	"sync"
)

// Queue is safe for concurrent use. It runs a goroutine only while there is work.
type Queue struct {
	work func(ctx context.Context, id string)

	mu     sync.Mutex
	turns  []*turn // the first is under way
	closed bool
}

type turn struct {
	id     string
	cancel context.CancelCauseFunc // set once it is under way
	over   chan struct{}
}

// New returns a queue that calls work for each id.
func New(work func(ctx context.Context, id string)) *Queue { return &Queue{work: work} }

// Add queues id, unless it is there already.
func (q *Queue) Add(id string) {
	q.mu.Lock()
	defer q.mu.Unlock()
	if !q.closed && q.find(id) < 0 {
		q.turns = append(q.turns, &turn{id: id, over: make(chan struct{})})
		q.advance()
	}
}

// Remove takes id out. If it is under way, it is cancelled and waited for.
func (q *Queue) Remove(id string, cause error) {
	q.mu.Lock()
	i := q.find(id)
	if i < 0 {
		q.mu.Unlock()
		return
	}
	t := q.turns[i]
	if t.cancel != nil {
		t.cancel(cause)
	} else {
		q.end(t)
	}
	q.mu.Unlock()
	<-t.over
}

// Wait returns once id is not in the queue.
func (q *Queue) Wait(ctx context.Context, id string) error {
	q.mu.Lock()
	i := q.find(id)
	if i < 0 {
		q.mu.Unlock()
		return nil
	}
	over := q.turns[i].over
	q.mu.Unlock()
	select {
	case <-over:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Close removes everything, and takes nothing new.
func (q *Queue) Close(cause error) {
	q.mu.Lock()
	q.closed = true
	turns := slices.Clone(q.turns)
	q.mu.Unlock()
	for _, t := range turns {
		q.Remove(t.id, cause)
	}
}

func (q *Queue) find(id string) int {
	return slices.IndexFunc(q.turns, func(t *turn) bool { return t.id == id })
}

func (q *Queue) end(t *turn) {
	q.turns = slices.DeleteFunc(q.turns, func(other *turn) bool { return other == t })
	close(t.over)
}

func (q *Queue) advance() {
	if q.closed || len(q.turns) == 0 || q.turns[0].cancel != nil {
		return
	}
	t := q.turns[0]
	ctx, cancel := context.WithCancelCause(context.Background())
	t.cancel = cancel
	go func() {
		defer cancel(nil)
		q.work(ctx, t.id)
		q.mu.Lock()
		defer q.mu.Unlock()
		q.end(t)
		q.advance()
	}()
}
