package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"leitfaden/backend/fault"
	"leitfaden/backend/graph"
	"leitfaden/backend/safety"
)

// fire opens the task by which a gate checks its idle stage.
func (l *loop) fire(id string) {
	l.setGate(id, GateChecking)
	round := strconv.Itoa(l.status.Gates[id].Round + 1)
	l.enqueue(Next{Node: id, Item: round, Class: Small, Input: []byte("null")}, l.status.Wave)
}

// judge passes, repairs or blocks after a firing, and returns the sends that
// take effect: only a gate that passes sends work on.
func (l *loop) judge(id string, job *Job) []Next {
	back := slices.DeleteFunc(slices.Clone(job.next), func(next Next) bool {
		edge, _ := l.Graph.Edge(id, next.Node)
		return !edge.Back()
	})
	keys := make([]string, len(job.blockers))
	for i, blocker := range job.blockers {
		keys[i] = blocker.Key
	}
	gate := l.status.Gates[id]
	gate.Round++
	gate.Blockers, gate.Trend = len(keys), gate.History.Add(safety.Fingerprint(keys...))
	overdrawn := slices.ContainsFunc(back, func(next Next) bool { return job.spent[next.Node] })

	var sends []Next
	switch {
	case len(back) == 0 && len(keys) == 0:
		gate.State, gate.History, sends = GatePassed, safety.History{}, job.next
	case len(back) == 0, overdrawn, gate.Trend != safety.Moving:
		gate.State = GateBlocked
		// This outranks a pause that came meanwhile: resuming will count as an answer to it.
		l.halt = &halt{Paused, blockage(id, job.blockers)}
	default:
		gate.State, sends = GateRepairing, back
		l.takeBackEdges(id, gate.Taken, back)
	}
	l.status.Gates[id] = gate
	return sends
}

// takeBackEdges spends a round on each edge in use and shuts the gates that the
// work will meet again.
func (l *loop) takeBackEdges(id string, taken map[string]int, back []Next) {
	for _, edge := range l.Graph.Edges {
		if edge.From != id || !slices.ContainsFunc(back, func(next Next) bool { return next.Node == edge.To }) {
			continue
		}
		taken[edge.To]++
		for _, stage := range l.Graph.Stages[l.Graph.Rank(l.lanes[edge.To].Stage):] {
			if gate, ok := l.Graph.GateOf(stage); ok && l.status.Gates[gate.ID].State == GatePassed {
				l.setGate(gate.ID, GateWaiting)
			}
		}
	}
}

func (l *loop) spentEdges(id string) map[string]bool {
	spent := map[string]bool{}
	for _, edge := range l.Graph.Edges {
		if edge.From == id && edge.Back() {
			spent[edge.To] = l.status.Gates[id].Taken[edge.To] >= edge.Rounds
		}
	}
	return spent
}

// resumeGate sets up a new gate, and gives a blocked one a fresh try.
func (l *loop) resumeGate(id string) {
	gate, exists := l.status.Gates[id]
	if !exists {
		gate = GateStatus{State: GateWaiting, Trend: safety.Moving, Taken: map[string]int{}}
	}
	if gate.State == GateBlocked {
		gate.State, gate.History = GateWaiting, safety.History{}
		gate.Retries++
		for _, edge := range l.Graph.Edges {
			if edge.From == id && edge.Kind == graph.Repair {
				delete(gate.Taken, edge.To)
			}
		}
	}
	l.status.Gates[id] = gate
}

func (l *loop) setGate(id string, state GateState) {
	gate := l.status.Gates[id]
	gate.State = state
	l.status.Gates[id] = gate
}

func blockage(id string, blockers []Blocker) error {
	if len(blockers) == 0 {
		return fault.New(RoundsSpent, "%s has used up its rounds", id)
	}
	messages := make([]string, len(blockers))
	for i, blocker := range blockers {
		messages[i] = blocker.Message
	}
	return fault.New(blockers[0].Code, "%s", summary(messages))
}

// summary names the first few messages and counts the rest.
func summary(messages []string) string {
	const shown = 3
	if len(messages) <= shown {
		return strings.Join(messages, "; ")
	}
	return fmt.Sprintf("%s; and %d more", summary(messages[:shown]), len(messages)-shown)
}
