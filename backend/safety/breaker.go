package safety

import (
	"slices"

	"leitfaden/backend/fault"
)

// BreakerOpen is the code of a run that the circuit breaker has paused.
const BreakerOpen fault.Code = "breaker-open"

// BreakerLimit is how many tasks in a row may fail alike.
const BreakerLimit = 5

// Breaker opens when tasks keep failing alike, or when it is tripped, and then
// stays open. The zero value is closed.
type Breaker struct {
	signature string
	tasks     []string
	reason    error
}

// Success ends a row of failures.
func (b *Breaker) Success() { b.tasks = nil }

// Failure counts a failed attempt. Several attempts at one task count once.
func (b *Breaker) Failure(task, message string) {
	if signature := Signature(message); signature != b.signature {
		b.signature, b.tasks = signature, nil
	}
	if !slices.Contains(b.tasks, task) {
		b.tasks = append(b.tasks, task)
	}
	if len(b.tasks) >= BreakerLimit {
		b.Trip(fault.New(BreakerOpen, "%d tasks in a row failed alike: %s", BreakerLimit, message))
	}
}

// Trip opens the breaker. The first reason stays.
func (b *Breaker) Trip(reason error) {
	if b.reason == nil {
		b.reason = reason
	}
}

// Err returns why the breaker is open, or nil.
func (b *Breaker) Err() error { return b.reason }
