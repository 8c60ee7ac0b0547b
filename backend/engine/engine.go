// Package engine runs a task graph on the store. It knows nothing of what the
// tasks do.
//
// Invariants:
//   - The store is the only queue: memory holds nothing that a restart needs.
//   - A task's result, its completion and its follow-ups are one transaction.
//   - Every transition passes the table in package safety and reaches the ledger.
//   - Only the current stage works, and nothing leaves it before its gate passes.
//   - Once the breaker is open, no task's result is stored.
package engine

import (
	"context"
	"errors"

	"leitfaden/backend/fault"
	"leitfaden/backend/graph"
	"leitfaden/backend/store"
)

// Config describes a run.
type Config struct {
	DB       *store.DB
	Space    store.Space
	Previous int // the version that jobs see as Previous; 0 for none
	Graph    *graph.Graph
	Workers  map[string]Worker // by the graph's worker names
	Start    Next              // the first task of a new run
	Build    string            // the program's version, for the ledger

	// HaltOn, if set, names the state in which a worker's error ends the run, or
	// "" if the error only spends an attempt.
	HaltOn func(error) State
	// OnChange, if set, is called after each commit. The run waits for it.
	OnChange func(Status)
}

// Run starts or resumes a run and returns when it has ended and no worker is
// left. How it ended is in the status; an error means that the store or the
// configuration failed. Only one Run may use a space at a time.
//
// Cancelling ctx pauses the run, or ends it as the cause says if that is a Halt.
func Run(ctx context.Context, config Config) (Status, error) {
	status, err := Recover(config.DB, config.Space)
	if err != nil || status.State == Done {
		return status, err
	}
	if err := config.check(status); err != nil {
		return status, err
	}
	status, err = newLoop(config).run(ctx)
	if err != nil {
		// A small write may fit where the large one did not. If not, the next start recovers.
		if paused, failed := suspend(config.DB, config.Space, err); failed == nil {
			status = paused
		}
	}
	return status, err
}

func (c Config) check(status Status) error {
	for _, node := range c.Graph.Nodes {
		if c.Workers[node.Worker] == nil {
			return fault.New(fault.Invalid, "node %q has no worker %q", node.ID, node.Worker)
		}
	}
	for id, counts := range status.Nodes {
		if _, ok := c.Graph.Node(id); !ok && counts.unfinished() > 0 {
			return fault.New(fault.Invalid, "the run has tasks at node %q, which the pipeline lacks", id)
		}
	}
	if start, ok := c.Graph.Node(c.Start.Node); status.State == NotStarted && (!ok || start.Kind == graph.Gate) {
		return fault.New(fault.Invalid, "a run cannot start at %q", c.Start.Node)
	}
	return nil
}

// Recover pauses a run that a dead process left running, and returns the
// status. It writes nothing otherwise. The run must not be live.
func Recover(db *store.DB, space store.Space) (Status, error) {
	records := db.Reader(space)
	if status := StatusOf(records); status.State != Running {
		return status, records.Err()
	}
	return suspend(db, space, fault.New(Crashed, "the program ended in the middle of the run"))
}

// maxCrashes is at how many crashes in a row a task may have been running.
const maxCrashes = 3

// suspend pauses a run whose loop is gone and takes back its running tasks.
func suspend(db *store.DB, space store.Space, reason error) (Status, error) {
	var book books
	err := db.Update(space, func(records *store.Records) error {
		book = books{records: records, status: StatusOf(records)}
		if book.status.State != Running {
			return nil
		}
		for _, task := range tasks.All(records) {
			if task.State == Running {
				book.takeBack(task, reason)
			}
		}
		book.moveRun(Paused, reason)
		book.save()
		return book.breaker.Err()
	})
	return book.status, err
}

func (b *books) takeBack(task Task, reason error) {
	if fault.CodeOf(reason) == Crashed {
		task.Crashes++
	}
	if task.Crashes < maxCrashes {
		b.moveTask(&task, Open, reason)
		return
	}
	task.Error = "the program ended during this task three times in a row"
	b.moveTask(&task, Failed, &fault.Error{Code: Crashed, Message: task.Error})
}

// haltOf returns the halt that an error asks for, if any.
func (c Config) haltOf(err error) *halt {
	if asked, ok := errors.AsType[*halt](err); ok {
		return asked
	}
	if err != nil && c.HaltOn != nil {
		if state := c.HaltOn(err); state != NotStarted {
			return &halt{state, err}
		}
	}
	return nil
}
