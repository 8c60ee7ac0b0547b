package engine

import (
	"context"
	"encoding/json"

	"leitfaden/backend/fault"
	"leitfaden/backend/store"
)

// Worker does one task. It reads the job's records, and leaves its result in
// the job; it never calls another worker or writes to the store. If it returns
// an error, the result is dropped.
type Worker func(context.Context, *Job) error

// Class says how much care a piece of work takes, and so who handles it.
type Class string

// The work classes.
const (
	Small     Class = "small"     // code alone
	Medium    Class = "medium"    // one maker
	Large     Class = "large"     // one maker, much text
	Critical  Class = "critical"  // a maker, then a checker
	Difficult Class = "difficult" // the debugger, then a maker
)

// Next asks for a task. Asking twice for one node and item between two gate
// firings gives one task, so both askers must mean the same by it.
type Next struct {
	Node  string
	Item  string
	Label string // for people
	Class Class
	Input any // stored as JSON
}

// Job is one attempt at a task. Tables are read from it and written to it;
// reads do not see the job's own writes, which commit with the task.
type Job struct {
	store.Reader
	store.Changes

	Previous store.Reader // the version that this one follows; empty for the first
	Version  int
	Item     string
	Class    Class
	Round    int // how often this stage's gate has fired before
	Retries  int // how often the user has asked a blocked gate to try again

	input    json.RawMessage
	spent    map[string]bool // targets of back edges that have used up their rounds
	next     []Next
	blockers []Blocker
}

// Decode reads the task's input.
func (j *Job) Decode(input any) error { return json.Unmarshal(j.input, input) }

// Send queues a task along an edge of the graph, or at the job's own node.
func (j *Job) Send(next Next) { j.next = append(j.next, next) }

// CanSendBack reports whether the gate's back edge to node has a round left.
func (j *Job) CanSendBack(node string) bool { return !j.spent[node] }

// Blocker is something that keeps a gate shut.
type Blocker struct {
	Key     string // equal keys in two rounds mean that nothing has moved
	Code    fault.Code
	Message string
}

// Block keeps the job's gate shut. A gate passes when it has no blocker and
// sends nothing back. With a blocker and nothing sent back, the run pauses.
func (j *Job) Block(blocker Blocker) { j.blockers = append(j.blockers, blocker) }
