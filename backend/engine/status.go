package engine

import (
	"maps"
	"time"

	"leitfaden/backend/fault"
	"leitfaden/backend/safety"
	"leitfaden/backend/store"
)

// State is the state of a run or a task.
type State = safety.State

// The states.
const (
	NotStarted = safety.New
	Open       = safety.Open
	Running    = safety.Running
	Done       = safety.Done
	Failed     = safety.Failed
	Paused     = safety.Paused
	Stopped    = safety.Stopped
	OverBudget = safety.OverBudget
)

// Status sums up a run. It is one row, however many tasks there are.
type Status struct {
	State   State      `json:"state"`
	Code    fault.Code `json:"code"` // why the run has halted
	Message string     `json:"message"`
	Build   string     `json:"build"`
	Stage   string     `json:"stage"` // the last one, once the run is done

	Nodes map[string]NodeStatus `json:"nodes"` // lacks nodes that have had no task
	Gates map[string]GateStatus `json:"gates"`
	Usage Usage                 `json:"usage"`

	Started time.Time     `json:"started"`
	Updated time.Time     `json:"updated"`
	Elapsed time.Duration `json:"elapsed"` // spent running, up to Updated

	Wave    int `json:"wave"`    // how often gates have fired
	Entries int `json:"entries"` // the ledger's length; it grows with every change
}

// NodeStatus counts a node's tasks and what they have used.
type NodeStatus struct {
	Open    int   `json:"open"`
	Running int   `json:"running"`
	Done    int   `json:"done"`
	Failed  int   `json:"failed"`
	Usage   Usage `json:"usage"`
}

func (n NodeStatus) unfinished() int { return n.Open + n.Running + n.Failed }

func (n NodeStatus) counting(state State, change int) NodeStatus {
	switch state {
	case Open:
		n.Open += change
	case Running:
		n.Running += change
	case Done:
		n.Done += change
	case Failed:
		n.Failed += change
	default:
	}
	return n
}

// GateState says where a gate stands.
type GateState string

// The states of a gate.
const (
	GateWaiting   GateState = "waiting"
	GateChecking  GateState = "checking"
	GateRepairing GateState = "repairing" // it has sent work back
	GateBlocked   GateState = "blocked"   // it has paused the run
	GatePassed    GateState = "passed"
)

// GateStatus is what a gate remembers between firings.
type GateStatus struct {
	State    GateState      `json:"state"`
	Round    int            `json:"round"`    // how often it has fired
	Retries  int            `json:"retries"`  // how often it was resumed when blocked
	Blockers int            `json:"blockers"` // at its last firing
	Trend    safety.Trend   `json:"trend"`
	Taken    map[string]int `json:"taken"` // rounds used, by the target of each back edge
	History  safety.History `json:"history"`
}

var statusCell = store.NewCell[Status]("engine.status")

// StatusOf reads a run's status. Its state is NotStarted if there is no run.
func StatusOf(r store.Reader) Status {
	if status, found := statusCell.Find(r); found {
		return status
	}
	return Status{Nodes: map[string]NodeStatus{}, Gates: map[string]GateStatus{}}
}

func (s Status) clone() Status {
	s.Nodes, s.Gates = maps.Clone(s.Nodes), maps.Clone(s.Gates)
	for id, gate := range s.Gates {
		gate.Taken = maps.Clone(gate.Taken)
		s.Gates[id] = gate
	}
	return s
}
