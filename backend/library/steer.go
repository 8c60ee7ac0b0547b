package library

import (
	"cmp"
	"context"
	"errors"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/library/view"
	"leitfaden/backend/store"
)

var errClosing = fault.New(engine.Interrupted, "the program ended during the run; nothing is lost")

// Wait returns once a guide is neither queued nor running.
func (l *Library) Wait(ctx context.Context, id string) (view.Guide, error) {
	if err := l.queue.Wait(ctx, id); err != nil {
		return view.Guide{}, err
	}
	return l.Guide(id)
}

// Pause halts a guide that is queued or running, and returns when it has.
func (l *Library) Pause(id string) error {
	l.steering.Lock()
	defer l.steering.Unlock()
	return l.halt(id, view.Paused, fault.New(UserPaused, "you paused the run; nothing is lost"))
}

// Stop halts a guide for good: unless it is resumed, it never goes on by itself.
func (l *Library) Stop(id string) error {
	l.steering.Lock()
	defer l.steering.Unlock()
	return l.halt(id, view.Stopped, fault.New(UserStopped, "you stopped the run"))
}

func (l *Library) halt(id string, state view.State, reason error) error {
	l.queue.Remove(id, engine.Halt(engine.State(state), reason))
	return l.change(id, func(e *entry, records *store.Records) error {
		if e.State.Active() || state == view.Stopped && e.State != view.Done {
			e.adopt(engine.StatusOf(records))
			e.move(state, reason)
		}
		if e.isDue(l.now()) { // or the schedule would undo the halt at once
			return e.planNext(l.now())
		}
		return nil
	})
}

// Resume goes on with a guide that has halted, with a new budget unless that is
// 0. After a failure it looks at the sources anew. A finished guide stays as it is.
func (l *Library) Resume(id string, budget int) error {
	if err := checkBudget(budget); err != nil {
		return err
	}
	err := l.start(id, func(e *entry, records *store.Records) error {
		if budget > 0 && e.Limit == e.Budget { // otherwise this is a scheduled refresh, with a budget of its own
			e.Budget = budget
		}
		e.Limit = cmp.Or(budget, e.Limit)
		switch e.State {
		case view.Done:
			return errNothingToDo
		case view.Failed:
			return l.beginAgain(e, records, e.Limit)
		default:
			return nil
		}
	})
	if errors.Is(err, errNothingToDo) || fault.CodeOf(err) == Busy && budget == 0 {
		return nil
	}
	return err
}

var errNothingToDo = errors.New("nothing to do")

// Refresh looks at a guide's sources again, and redoes what has changed.
func (l *Library) Refresh(id string) error {
	return l.start(id, func(e *entry, records *store.Records) error { return l.beginAgain(e, records, e.Budget) })
}

// start queues a guide that is at rest, in one transaction with what prepare does.
func (l *Library) start(id string, prepare func(*entry, *store.Records) error) error {
	l.steering.Lock()
	defer l.steering.Unlock()
	if err := l.atRest(id); err != nil {
		return err
	}
	before, wasTakenUp := l.takenUp.Swap(id, nil)
	err := l.change(id, func(e *entry, records *store.Records) error {
		err := prepare(e, records)
		e.move(view.Queued, nil)
		return err
	})
	switch {
	case err == nil:
		l.queue.Add(id)
	case wasTakenUp:
		l.takenUp.Store(id, before)
	default:
		l.takenUp.Delete(id)
	}
	return err
}

// atRest refuses a guide that is being made.
func (l *Library) atRest(id string) error {
	e, err := l.entry(id)
	if err != nil {
		return err
	}
	if e.State.Active() {
		return fault.New(Busy, "%q is being made: pause it first, or wait", e.Title)
	}
	l.queue.Remove(id, nil) // the next turn catches up on what follows a run
	return nil
}
