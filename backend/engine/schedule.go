package engine

import (
	"slices"

	"leitfaden/backend/fault"
	"leitfaden/backend/graph"
)

// lane is a node with its open tasks, oldest first.
type lane struct {
	graph.Node
	upstream []string
	open     []Task
}

func (l *lane) push(task Task) { l.open = append(l.open, task) }

// enqueue opens a task unless it exists. Its input is already encoded.
func (l *loop) enqueue(next Next, wave int) {
	task := Task{Node: next.Node, Item: next.Item, Wave: wave, Label: next.Label, Class: next.Class}
	if l.known[task.key()] {
		return
	}
	l.known[task.key()] = true
	task.ID = numbered(task.Node, len(l.known))
	input, _ := next.Input.([]byte)
	inputs.Put(l.records, task.ID, input)
	l.moveTask(&task, Open, nil)
	l.lanes[task.Node].push(task)
}

// advance claims what can run now, and ends the run if nothing is running.
func (l *loop) advance() (claimed []attempt) {
	stage, unfinished := l.currentStage()
	l.status.Stage = stage
	if unfinished && l.halt == nil && l.breaker.Err() == nil {
		if gate, ok := l.Graph.GateOf(stage); ok && l.idle(stage) {
			l.fire(gate.ID)
		}
		for _, node := range l.Graph.Nodes {
			if node.Stage == stage {
				claimed = append(claimed, l.claim(l.lanes[node.ID])...)
			}
		}
	}
	if reason := l.breaker.Err(); reason != nil {
		l.halt = &halt{Paused, reason}
	}
	switch {
	case l.running > 0:
	case !unfinished:
		l.moveRun(Done, nil)
	case l.halt != nil:
		l.moveRun(l.halt.state, l.halt.reason)
	default:
		l.moveRun(Paused, l.failures(stage))
	}
	return claimed
}

// currentStage is the earliest with unfinished tasks or a gate not passed.
func (l *loop) currentStage() (stage string, unfinished bool) {
	for _, stage = range l.Graph.Stages {
		gate, gated := l.Graph.GateOf(stage)
		if !l.idle(stage) || gated && l.status.Gates[gate.ID].State != GatePassed {
			return stage, true
		}
	}
	return stage, false
}

func (l *loop) idle(stage string) bool {
	return !slices.ContainsFunc(l.Graph.Nodes, func(n graph.Node) bool { return n.Stage == stage && l.busy(n.ID) })
}

// busy counts failed tasks too: a barrier that ran without their results would
// never see them after a resume.
func (l *loop) busy(node string) bool { return l.status.Nodes[node].unfinished() > 0 }

func (l *loop) claim(lane *lane) (claimed []attempt) {
	if lane.Barrier && slices.ContainsFunc(lane.upstream, l.busy) {
		return nil
	}
	for len(lane.open) > 0 && l.status.Nodes[lane.ID].Running < lane.MaxParallel {
		task := lane.open[0]
		lane.open = lane.open[1:]
		l.moveTask(&task, Running, nil)
		l.running++
		claimed = append(claimed, attempt{loop: l, task: task, worker: l.Workers[lane.Worker], job: l.newJob(task, lane.Stage)})
	}
	return claimed
}

func (l *loop) newJob(task Task, stage string) *Job {
	gate, _ := l.Graph.GateOf(stage)
	memory := l.status.Gates[gate.ID]
	return &Job{
		Version: l.Space.Version, Item: task.Item, Class: task.Class,
		Round: memory.Round, Retries: memory.Retries, spent: l.spentEdges(gate.ID),
	}
}

// failures explains why a stage cannot go on.
func (l *loop) failures(stage string) error {
	var messages []string
	for _, node := range l.Graph.Nodes {
		if node.Stage != stage || l.status.Nodes[node.ID].Failed == 0 {
			continue
		}
		for _, task := range TasksOf(l.records, node.ID) {
			if task.State == Failed {
				messages = append(messages, node.ID+" failed: "+task.Error)
			}
		}
	}
	return fault.New(TasksFailed, "%s", summary(messages))
}
