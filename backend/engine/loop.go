package engine

import (
	"context"
	"errors"
	"sync"
	"time"

	"leitfaden/backend/fault"
	"leitfaden/backend/graph"
	"leitfaden/backend/safety"
	"leitfaden/backend/store"
)

// loop is the only writer of a run. Each step commits all that has come in since
// the last one together with the next claims, so a slow disk makes larger steps
// and not a longer queue.
type loop struct {
	Config
	books

	inbox chan request
	ended chan struct{}

	lanes   map[string]*lane
	known   map[taskKey]bool
	running int
	halt    *halt // set once the run is on its way to an end
}

// request is a change that waits for the next transaction.
type request struct {
	apply     func()
	committed chan error
}

func newLoop(config Config) *loop {
	l := &loop{
		Config: config,
		inbox:  make(chan request),
		ended:  make(chan struct{}),
		lanes:  map[string]*lane{},
		known:  map[taskKey]bool{},
	}
	for _, node := range config.Graph.Nodes {
		l.lanes[node.ID] = &lane{Node: node, upstream: config.Graph.Upstream(node.ID)}
	}
	return l
}

func (l *loop) run(ctx context.Context) (Status, error) {
	if err := l.Start.encode(); err != nil {
		return Status{}, err
	}
	var workers sync.WaitGroup
	defer workers.Wait()
	defer close(l.ended)
	work, cancel := context.WithCancel(ctx)
	defer cancel()

	for batch := []request{{l.resume, make(chan error, 1)}}; ; batch = l.gather() {
		claimed, err := l.step(ctx, batch)
		// Calls in flight are paid for, so a spent budget lets them finish.
		if err != nil || l.halt != nil && l.halt.state != OverBudget {
			cancel()
		}
		for _, request := range batch {
			request.committed <- err
		}
		if err != nil {
			return Status{}, err
		}
		for _, attempt := range claimed {
			workers.Go(func() { attempt.run(work) })
		}
		if l.OnChange != nil {
			l.OnChange(l.status.clone())
		}
		if l.running == 0 {
			return l.status, nil
		}
	}
}

// submit has apply run inside the loop's next transaction, and waits for it.
func (l *loop) submit(apply func()) error {
	committed := make(chan error, 1)
	select {
	case l.inbox <- request{apply, committed}:
		return <-committed
	case <-l.ended:
		return errors.New("the run has ended")
	}
}

// gather waits for one request and takes all others that are ready.
func (l *loop) gather() []request {
	batch := []request{<-l.inbox}
	for {
		select {
		case next := <-l.inbox:
			batch = append(batch, next)
		default:
			return batch
		}
	}
}

func (l *loop) step(ctx context.Context, batch []request) (claimed []attempt, err error) {
	if ctx.Err() != nil {
		l.windDown(interruption(ctx))
	}
	err = l.DB.Update(l.Space, func(records *store.Records) error {
		l.records = records
		for _, request := range batch {
			request.apply()
		}
		claimed = l.advance()
		now := time.Now()
		l.status.Elapsed += now.Sub(l.status.Updated)
		l.status.Updated = now
		l.save()
		return nil
	})
	return claimed, err
}

func interruption(ctx context.Context) *halt {
	if asked, ok := errors.AsType[*halt](context.Cause(ctx)); ok {
		return asked
	}
	return &halt{Paused, fault.New(Interrupted, "the run was paused")}
}

// windDown stops all claiming. The first reason stays.
func (l *loop) windDown(reason *halt) {
	if reason.state == Done {
		l.breaker.Trip(fault.New(safety.Illegal, "a halt cannot finish a run: %w", reason))
	}
	if l.allows(safety.Run, Running, reason.state) && l.halt == nil {
		l.halt = reason
	}
}

// resume loads the run: the only time that all tasks are read.
func (l *loop) resume() {
	l.status = StatusOf(l.records)
	// A crash is nobody's decision to try failed tasks again.
	fresh, retry := l.status.State == NotStarted, l.status.Code != Crashed
	l.status.Build, l.status.Updated = l.Build, time.Now()
	l.moveRun(Running, nil)
	for _, task := range tasks.All(l.records) {
		l.known[task.key()] = true
		if task.State == Failed && retry {
			task.Attempts, task.Crashes = 0, 0
			l.moveTask(&task, Open, nil)
		}
		if task.State == Open {
			l.lanes[task.Node].push(task)
		}
	}
	for _, node := range l.Graph.Nodes {
		if node.Kind == graph.Gate {
			l.resumeGate(node.ID)
		}
	}
	if fresh {
		l.status.Started = l.status.Updated
		l.enqueue(l.Start, 0)
	}
}
