package engine

import (
	"errors"
	"fmt"

	"leitfaden/backend/safety"
	"leitfaden/backend/store"
)

// Verify replays a run's ledger and reports where the tasks or the status
// disagree with it. r must be one transaction, or the run must not be live.
func Verify(r store.Reader) error {
	check := audit{states: map[string]State{}, nodes: map[string]NodeStatus{}}
	status, entries := StatusOf(r), Ledger(r)
	for i, entry := range entries {
		check.that(entry.Seq == i+1, "entry %d has the number %d", i+1, entry.Seq)
		check.replay(entry)
	}
	check.that(len(entries) == status.Entries, "the ledger has %d entries, not %d", len(entries), status.Entries)
	check.that(check.run == status.State, "the run is %q, but %q by the ledger", status.State, check.run)
	check.that(check.usage == status.Usage, "the usage is %+v, but %+v by the ledger", status.Usage, check.usage)
	check.tasks(tasks.All(r))
	check.status(status)
	return errors.Join(check.faults...)
}

// audit is a run as its ledger tells it.
type audit struct {
	run    State
	states map[string]State
	nodes  map[string]NodeStatus
	usage  Usage
	faults []error
}

func (a *audit) that(holds bool, format string, args ...any) {
	if !holds {
		a.faults = append(a.faults, fmt.Errorf(format, args...))
	}
}

func (a *audit) replay(entry Entry) {
	node := a.nodes[entry.Node]
	switch {
	case entry.Call != nil:
		node.Usage.add(*entry.Call)
		a.usage.add(*entry.Call)
		a.nodes[entry.Node] = node
	case entry.Task == "":
		a.follows(safety.Run, a.run, entry)
		a.run = entry.To
	default:
		a.follows(safety.Task, a.states[entry.Task], entry)
		a.that(a.run == Running, "entry %d moves a task while the run is %q", entry.Seq, a.run)
		a.states[entry.Task] = entry.To
		a.nodes[entry.Node] = node.counting(entry.From, -1).counting(entry.To, +1)
	}
}

func (a *audit) follows(subject safety.Subject, was State, entry Entry) {
	legal := entry.From == was && safety.Check(subject, was, entry.To) == nil
	a.that(legal, "entry %d moves a %s that is %q from %q to %q", entry.Seq, subject, was, entry.From, entry.To)
}

func (a *audit) tasks(all []Task) {
	a.that(len(all) == len(a.states), "there are %d tasks, but %d by the ledger", len(all), len(a.states))
	seen := map[taskKey]bool{}
	for _, task := range all {
		a.that(task.State == a.states[task.ID], "task %s is %q, but %q by the ledger", task.ID, task.State, a.states[task.ID])
		a.that(!seen[task.key()], "task %s is a duplicate", task.ID)
		seen[task.key()] = true
	}
}

func (a *audit) status(status Status) {
	halted := status.State != NotStarted && status.State != Running && status.State != Done
	a.that(halted == (status.Code != ""), "the run is %q with the reason %q", status.State, status.Code)
	for id, node := range a.nodes {
		a.that(node == status.Nodes[id], "node %s has %+v, but %+v by the ledger", id, status.Nodes[id], node)
		a.that(node.Running == 0 || status.State == Running, "node %s is running in a run that is %q", id, status.State)
		a.that(node.unfinished() == 0 || status.State != Done, "node %s is unfinished in a finished run", id)
	}
	for id, gate := range status.Gates {
		a.that(gate.Round == a.nodes[id].Done, "gate %s counts %d rounds, but fired %d times", id, gate.Round, a.nodes[id].Done)
		a.that(gate.State == GatePassed || status.State != Done, "gate %s is %s in a finished run", id, gate.State)
	}
}
