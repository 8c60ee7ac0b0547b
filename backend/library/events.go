package library

import (
	"maps"
	"slices"
	"sync"
	"time"

	"leitfaden/backend/fault"
	"leitfaden/backend/library/view"
)

// pace is the least time between two events.
const pace = 250 * time.Millisecond

// Subscribe has listen told of changes, one event at a time. Once stop has
// returned, it is not called again; listen must not call stop itself.
func (l *Library) Subscribe(listen func(view.Event)) (stop func()) { return l.events.subscribe(listen) }

// news is what has happened since the last event.
type news struct {
	changed map[string]bool // whether its run has ended, by id
	raise   bool
}

func (l *Library) describeChanges(n news) view.Event {
	event := view.Event{Raise: n.raise}
	for _, id := range slices.Sorted(maps.Keys(n.changed)) {
		g, err := l.Guide(id)
		if fault.CodeOf(err) == fault.NotFound {
			event.Removed = append(event.Removed, id)
		} else if err == nil {
			event.Changed = append(event.Changed, g)
			if n.changed[id] && !g.Status.Active() {
				event.Ended = append(event.Ended, g)
			}
		}
	}
	event, _ = view.Filled(event, nil)
	return event
}

// events coalesces changes. Noting one never waits for a listener.
type events struct {
	describe func(news) view.Event

	mu      sync.Mutex
	pending news
	timer   *time.Timer // set while an event is due
	last    time.Time

	telling   sync.Mutex
	listeners []*func(view.Event)
	seq       int
}

func (e *events) subscribe(listen func(view.Event)) (stop func()) {
	e.telling.Lock()
	defer e.telling.Unlock()
	e.listeners = append(e.listeners, &listen)
	return func() {
		e.telling.Lock()
		defer e.telling.Unlock()
		e.listeners = slices.DeleteFunc(e.listeners, func(other *func(view.Event)) bool { return other == &listen })
	}
}

func (e *events) changed(id string) {
	e.note(func(n *news) {
		if _, noted := n.changed[id]; !noted {
			n.changed[id] = false
		}
	})
}

func (e *events) ended(id string) { e.note(func(n *news) { n.changed[id] = true }) }
func (e *events) raise()          { e.note(func(n *news) { n.raise = true }) }

func (e *events) note(add func(*news)) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.timer == nil {
		e.pending = news{changed: map[string]bool{}}
		e.timer = time.AfterFunc(time.Until(e.last.Add(pace)), e.tell)
	}
	add(&e.pending)
}

func (e *events) tell() {
	e.telling.Lock()
	defer e.telling.Unlock()
	e.mu.Lock()
	told := e.pending
	e.timer, e.last = nil, time.Now()
	e.mu.Unlock()
	if len(e.listeners) == 0 {
		return
	}
	event := e.describe(told)
	e.seq++
	event.Seq = e.seq
	for _, listen := range e.listeners {
		(*listen)(event)
	}
}

// close waits for an event that is being told, and lets no other follow.
func (e *events) close() {
	e.telling.Lock()
	defer e.telling.Unlock()
	e.listeners = nil
}
