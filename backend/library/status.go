package library

import (
	"slices"
	"strings"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/graph"
	"leitfaden/backend/guide"
	"leitfaden/backend/library/journal"
	"leitfaden/backend/library/view"
	"leitfaden/backend/llm"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
)

// Status returns a guide with the graph of its newest version.
func (l *Library) Status(id string) (view.Status, error) {
	return look(l, id, func(e *entry, records *store.Records) (view.Status, error) {
		return statusOf(e, records, l.prices()), nil
	})
}

func statusOf(e *entry, records *store.Records, prices llm.Prices) view.Status {
	task := commissions.Get(records)
	status := view.Status{Guide: e.view(prices), Brief: task.Brief, Stages: task.Graph.Stages, Nodes: nodesOf(e, records, prices), Blocking: blocking(e, records)}
	if len(task.Brief.Inputs) == 0 {
		status.Reason.Ways = slices.DeleteFunc(status.Reason.Ways, func(way view.Way) bool { return way == view.TakeBack })
	}
	for _, edge := range task.Graph.Edges {
		status.Edges = append(status.Edges, view.Edge{From: edge.From, To: edge.To, Kind: string(edge.Kind), Rounds: edge.Rounds})
	}
	return status
}

// blocking returns the findings for which a gate holds up the run.
func blocking(e *entry, records *store.Records) []guide.Finding {
	if !e.Blocked || e.State.Active() {
		return nil
	}
	return slices.DeleteFunc(record.Findings.All(records), func(f guide.Finding) bool {
		return f.State != guide.FindingOpen || f.Severity != guide.Blocking
	})
}

func nodesOf(e *entry, records *store.Records, prices llm.Prices) (nodes []view.Node) {
	run := engine.StatusOf(records)
	for _, n := range commissions.Get(records).Graph.Nodes {
		tasks := run.Nodes[n.ID]
		node := view.Node{
			ID: n.ID, Stage: n.Stage, Kind: string(n.Kind), Barrier: n.Barrier,
			Open: tasks.Open, Running: tasks.Running, Done: tasks.Done, Failed: tasks.Failed, Spent: spending(tasks.Usage, prices),
		}
		if e.State != view.Running { // a crash leaves tasks marked as running
			node.Open, node.Running = node.Open+node.Running, 0
		}
		if n.Kind == graph.Gate {
			node.Gate, node.Round = gateState(run.Gates[n.ID].State), run.Gates[n.ID].Round
		}
		nodes = append(nodes, node)
	}
	return nodes
}

func gateState(state engine.GateState) view.GateState {
	switch state {
	case engine.GatePassed:
		return view.GatePassed
	case engine.GateBlocked:
		return view.GateBlocked
	case engine.GateRepairing:
		return view.GateSentBack
	default:
		return view.GateWaiting
	}
}

// Panel returns a node of the newest version, with its tasks, findings and skills.
func (l *Library) Panel(id, node string) (view.Panel, error) {
	return look(l, id, func(e *entry, records *store.Records) (panel view.Panel, err error) {
		nodes := nodesOf(e, records, l.prices())
		at := slices.IndexFunc(nodes, func(n view.Node) bool { return n.ID == node })
		if at < 0 {
			return panel, fault.New(fault.NotFound, "the pipeline has no node %q", node)
		}
		panel.Node = nodes[at]
		panel.Findings = slices.DeleteFunc(record.Findings.All(records), func(f guide.Finding) bool { return f.Node != node })
		for _, task := range engine.TasksOf(records, node) {
			if task.State == engine.Running && e.State != view.Running {
				task.State = engine.Open
			}
			panel.Tasks = append(panel.Tasks, view.Task{
				Key: task.ID, Label: task.Label, State: string(task.State), Class: string(task.Class),
				Wave: task.Wave, Attempts: task.Attempts, Error: task.Error,
			})
		}
		// An older program's skills may not load; the rest of the panel still holds.
		if loaded, err := recipesOf(records).Load(); err == nil {
			for _, name := range loaded.Graph.Nodes[at].Skills {
				used, _ := loaded.Skills.Get(name)
				panel.Skills = append(panel.Skills, view.Skill{Name: name, Description: used.Description, Text: used.Source})
			}
		}
		return panel, nil
	})
}

// Attempts returns a task's attempts, oldest first, with their prompts and replies.
func (l *Library) Attempts(id, task string) ([]view.Attempt, error) {
	return look(l, id, func(_ *entry, records *store.Records) ([]view.Attempt, error) {
		if !strings.Contains(task, "/") {
			return nil, fault.New(fault.NotFound, "there is no task %q", task)
		}
		return attemptsOf(records, task, l.prices()), nil
	})
}

func attemptsOf(records *store.Records, task string, prices llm.Prices) (attempts []view.Attempt) {
	for _, row := range engine.LedgerOf(records, task) {
		if row.To == engine.Running {
			attempts = append(attempts, view.Attempt{Status: string(engine.Running), At: row.Time})
		}
		if len(attempts) == 0 {
			continue
		}
		last := &attempts[len(attempts)-1]
		if row.From == engine.Running {
			last.Status, last.Error, last.Millis = string(row.To), row.Message, int(row.Duration.Milliseconds())
		}
		if call := row.Call; call != nil {
			said := journal.ExchangeOf(records, *call)
			used := engine.Usage{Calls: 1, InputTokens: call.InputTokens, OutputTokens: call.OutputTokens, CachedTokens: call.CachedTokens}
			last.Calls = append(last.Calls, view.Call{
				Status: call.Status, Error: said.Error, Model: call.Model, Role: call.Role, Skills: call.Skills,
				Millis: int(call.Duration.Milliseconds()), Spent: spending(used, prices), Prompt: said.Prompt, Reply: said.Reply,
			})
		}
	}
	return attempts
}
