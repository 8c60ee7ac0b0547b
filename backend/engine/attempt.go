package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"

	"leitfaden/backend/store"
)

// attempt is a claimed task on its way through a worker, outside any transaction.
type attempt struct {
	loop   *loop
	task   Task
	worker Worker
	job    *Job
}

type attemptKey struct{}

type panicError struct {
	value any
	stack string
}

func (p *panicError) Error() string { return fmt.Sprint("panic: ", p.value) }

// run does the work and hands the outcome to the loop, however the worker ends.
func (a attempt) run(ctx context.Context) {
	records := a.loop.DB.Reader(a.loop.Space)
	err := errors.New("the worker ended its goroutine")
	defer func() {
		if value := recover(); value != nil {
			err = &panicError{value, string(debug.Stack())}
		}
		// What a worker makes of records that it could not read is beside the point.
		err = cmp.Or(records.Err(), err)
		// The loop reports a failed commit itself.
		_ = a.loop.submit(func() { a.loop.finish(a.task, a.job, err) })
	}()
	a.job.Reader = records
	a.job.Previous = records.In(store.Space{Owner: a.loop.Space.Owner, Version: a.loop.Previous})
	a.job.input = inputs.Get(records, a.task.ID)
	if err = a.worker(context.WithValue(ctx, attemptKey{}, a), a.job); err == nil {
		err = a.job.seal()
	}
}

// seal finds what cannot be stored before it can spoil a shared transaction.
func (j *Job) seal() error {
	for i := range j.next {
		if err := j.next[i].encode(); err != nil {
			return err
		}
	}
	return j.Err()
}

// encode replaces the input by its JSON.
func (n *Next) encode() error {
	input, err := json.Marshal(n.Input)
	if err != nil {
		return fmt.Errorf("the input for %s: %w", n.Node, err)
	}
	n.Input = input
	return nil
}
