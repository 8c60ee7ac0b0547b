package engine

import (
	"leitfaden/backend/fault"
	"leitfaden/backend/graph"
	"leitfaden/backend/safety"
)

// finish books the outcome of an attempt.
func (l *loop) finish(task Task, job *Job, err error) {
	l.running--
	task.Crashes = 0
	if err == nil {
		l.checkSends(task.Node, job.next)
	}
	if asked := l.haltOf(err); asked != nil {
		l.windDown(asked)
	}
	switch {
	case l.breaker.Err() != nil:
		l.reopen(task, l.breaker.Err())
	case err == nil:
		l.complete(task, job)
	case l.halt != nil:
		l.reopen(task, err)
	default:
		l.spendAttempt(task, err)
	}
}

// checkSends opens the breaker if a worker sends where the graph does not lead.
func (l *loop) checkSends(from string, sends []Next) {
	for _, next := range sends {
		_, linked := l.Graph.Edge(from, next.Node)
		if !linked && next.Node != from || l.lanes[next.Node].Kind == graph.Gate {
			l.breaker.Trip(fault.New(safety.Illegal, "node %q cannot send a task to %q", from, next.Node))
		}
	}
}

func (l *loop) complete(task Task, job *Job) {
	l.breaker.Success()
	job.ApplyTo(l.records)
	task.Error = ""
	l.moveTask(&task, Done, nil)
	sends, wave := job.next, task.Wave
	if l.lanes[task.Node].Kind == graph.Gate {
		l.status.Wave++
		sends, wave = l.judge(task.Node, job), l.status.Wave
	}
	for _, next := range sends {
		l.enqueue(next, wave)
	}
}

func (l *loop) spendAttempt(task Task, err error) {
	task.Attempts++
	task.Error = err.Error()
	l.breaker.Failure(task.ID, task.Error)
	if task.Attempts < l.lanes[task.Node].MaxAttempts {
		l.reopen(task, err)
	} else {
		l.moveTask(&task, Failed, err)
	}
}

func (l *loop) reopen(task Task, reason error) {
	l.moveTask(&task, Open, reason)
	l.lanes[task.Node].push(task)
}
