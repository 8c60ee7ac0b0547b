package engine

import "leitfaden/backend/fault"

// Why the engine ends a run. The others come from workers, gates and package safety.
const (
	Interrupted fault.Code = "interrupted"  // the context was cancelled
	Crashed     fault.Code = "crashed"      // the process died
	TasksFailed fault.Code = "tasks-failed" // tasks have used up their attempts
	RoundsSpent fault.Code = "rounds-spent" // a gate without blockers sent work back too often
)

type halt struct {
	state  State
	reason error
}

func (h *halt) Error() string { return h.reason.Error() }
func (h *halt) Unwrap() error { return h.reason }

// Halt is an error that ends the run as Paused, Stopped, OverBudget or Failed,
// with reason's code and message. A worker that returns it spends no attempt,
// and its task reopens. It also serves as the cause of a cancelled context.
func Halt(state State, reason error) error { return &halt{state, reason} }

// Pause halts the run as Paused.
func Pause(reason error) error { return Halt(Paused, reason) }

// Fail halts the run as Failed.
func Fail(reason error) error { return Halt(Failed, reason) }
