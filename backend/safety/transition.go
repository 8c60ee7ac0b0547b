// Package safety holds the rules that every run obeys and that no skill or
// pipeline can switch off: legal transitions, error signatures, oscillation and
// the circuit breaker.
package safety

import (
	"slices"

	"leitfaden/backend/fault"
)

// Subject is what has a state.
type Subject string

// The subjects.
const (
	Task Subject = "task"
	Run  Subject = "run"
)

// State is the state of a task or a run.
type State string

// The states. Open is for tasks; Paused, Stopped and OverBudget are for runs.
const (
	New        State = ""
	Open       State = "open"
	Running    State = "running"
	Done       State = "done"
	Failed     State = "failed"
	Paused     State = "paused"
	Stopped    State = "stopped"
	OverBudget State = "over-budget"
)

// Illegal is the code of a transition that the table does not allow.
const Illegal fault.Code = "illegal-transition"

var transitions = map[Subject]map[State][]State{
	Task: {
		New:     {Open},
		Open:    {Running},
		Running: {Done, Open, Failed},
		Failed:  {Open},
	},
	Run: {
		New:        {Running},
		Running:    {Done, Paused, Stopped, OverBudget, Failed},
		Paused:     {Running},
		Stopped:    {Running},
		OverBudget: {Running},
		Failed:     {Running},
	},
}

// Check returns an error unless the transition is legal.
func Check(subject Subject, from, to State) error {
	if !slices.Contains(transitions[subject][from], to) {
		return fault.New(Illegal, "a %s cannot go from %q to %q", subject, from, to)
	}
	return nil
}
