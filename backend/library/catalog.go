package library

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/library/view"
	"leitfaden/backend/llm"
	"leitfaden/backend/store"
)

// catalog holds one small entry for each guide, so that listing reads nothing else.
var catalog = store.NewTable[entry]("catalog")

type entry struct {
	ID, Title, Lang, Writer string
	Created, Updated        time.Time
	Version, Published      int

	// Of the newest version.
	State   view.State
	Code    fault.Code `json:",omitzero"`
	Message string     `json:",omitzero"`
	Stage   string
	Drafted bool         `json:",omitzero"` // there is text to read
	Blocked bool         `json:",omitzero"` // a gate holds it up
	Usage   engine.Usage `json:",omitzero"`
	Limit   int          // tokens

	// Of the published version.
	Coverage        float64
	Words, Chapters int

	Earlier     engine.Usage     `json:",omitzero"` // by all older versions
	Budget      int              // the limit of a version that the user starts
	Schedule    view.Schedule    `json:",omitzero"`
	Publication view.Publication `json:",omitzero"`
}

func (e *entry) space(version int) store.Space { return store.Space{Owner: e.ID, Version: version} }

// adopt takes over the figures of the newest version's run.
func (e *entry) adopt(status engine.Status) {
	e.Stage, e.Usage, e.Drafted, e.Blocked = status.Stage, status.Usage, status.Nodes["write"].Done > 0, false
	for _, gate := range status.Gates {
		e.Blocked = e.Blocked || gate.State == engine.GateBlocked
	}
}

func (e *entry) move(state view.State, reason error) {
	e.State, e.Code, e.Message, e.Updated = state, fault.CodeOf(reason), "", time.Now()
	if reason != nil {
		e.Message = reason.Error()
	}
}

// Guides returns all guides, newest first.
func (l *Library) Guides() (guides []view.Guide, err error) {
	entries, err := l.entries()
	prices := l.prices()
	for i := range entries {
		guides = append(guides, entries[i].view(prices))
	}
	return view.Filled(guides, err)
}

// Guide returns one guide.
func (l *Library) Guide(id string) (view.Guide, error) {
	return look(l, id, func(e *entry, _ *store.Records) (view.Guide, error) { return e.view(l.prices()), nil })
}

// Resolve returns the one id that starts with prefix.
func (l *Library) Resolve(prefix string) (string, error) {
	prefix = strings.ToLower(strings.TrimSpace(prefix))
	records := l.db.Reader(store.Space{})
	var matches []entry
	if prefix != "" {
		matches = catalog.Under(records, prefix)
	}
	if len(matches) == 1 {
		return matches[0].ID, nil
	}
	if len(matches) == 0 {
		return "", cmp.Or(records.Err(), errNoGuide(prefix))
	}
	var names strings.Builder
	for _, e := range matches[:min(len(matches), 10)] {
		names.WriteString("\n  " + e.ID + "  " + e.Title)
	}
	return "", fault.New(fault.Invalid, "%d guides have an id that starts with %q:%s", len(matches), prefix, &names)
}

// Rename gives a guide another title. Its topic stays.
func (l *Library) Rename(id, title string) error {
	if _, err := typed("title", title, maxTopic); err != nil {
		return err
	}
	defer l.stale.Store(true)
	return l.change(id, func(e *entry, _ *store.Records) error {
		e.Title = strings.TrimSpace(title)
		return nil
	})
}

func errNoGuide(id string) error {
	return fault.New(fault.NotFound, "there is no guide with the id %q", id)
}

func (l *Library) entries() (entries []entry, err error) {
	err = l.db.View(store.Space{}, func(records *store.Records) error {
		entries = catalog.All(records)
		for i := range entries {
			l.bringUpToDate(&entries[i], records)
		}
		return nil
	})
	slices.SortFunc(entries, func(a, b entry) int { return b.Created.Compare(a.Created) })
	return entries, err
}

// bringUpToDate adds what an entry lacks until its run has ended.
func (l *Library) bringUpToDate(e *entry, records *store.Records) {
	if !e.State.Active() {
		return
	}
	e.adopt(engine.StatusOf(records.In(e.space(e.Version))))
	held, takenUp := l.takenUp.Load(e.ID)
	reason, _ := held.(error)
	if !takenUp {
		reason = errClosing
	}
	if reason != nil {
		e.State, e.Code, e.Message = view.Paused, fault.CodeOf(reason), reason.Error()
	}
}

// look reads a guide in one transaction. The records are its newest version's.
func look[T any](l *Library, id string, read func(*entry, *store.Records) (T, error)) (value T, err error) {
	err = l.db.View(store.Space{}, func(records *store.Records) error {
		e, found := catalog.Find(records, id)
		if !found {
			return errNoGuide(id)
		}
		l.bringUpToDate(&e, records)
		value, err = read(&e, records.In(e.space(e.Version)))
		return err
	})
	return view.Filled(value, err)
}

func (l *Library) entry(id string) (entry, error) {
	return look(l, id, func(e *entry, _ *store.Records) (entry, error) { return *e, nil })
}

// change commits what write does to a guide's entry and its newest version.
func (l *Library) change(id string, write func(*entry, *store.Records) error) error {
	defer l.events.changed(id)
	return l.db.Update(store.Space{}, func(records *store.Records) error {
		e, found := catalog.Find(records, id)
		if !found {
			return errNoGuide(id)
		}
		err := write(&e, records.In(e.space(e.Version)))
		catalog.Put(records, id, e)
		return err
	})
}

func (e *entry) view(prices llm.Prices) view.Guide {
	return view.Guide{
		ID: e.ID, Title: e.Title, Status: e.State, Reason: view.Reason{Code: e.Code, Message: e.Message, Ways: e.ways()},
		Lang: e.Lang, Writer: e.Writer, Stage: e.Stage, Created: e.Created, Updated: e.Updated,
		Version: e.Version, Published: e.Published, Coverage: e.Coverage, Words: e.Words, Chapters: e.Chapters,
		Spent: spending(e.Usage, prices), Total: spending(sum(e.Earlier, e.Usage), prices), Budget: e.Limit, Schedule: e.Schedule,
	}
}

func (l *Library) prices() llm.Prices { return l.settings.Saved().Prices() }

func spending(u engine.Usage, prices llm.Prices) view.Spending {
	return view.Spending{
		Calls: u.Calls, InputTokens: u.InputTokens, OutputTokens: u.OutputTokens, CachedTokens: u.CachedTokens,
		Cost: prices.Cost(llm.Usage{Input: u.InputTokens, Output: u.OutputTokens, Cached: u.CachedTokens}),
	}
}

func sum(a, b engine.Usage) engine.Usage {
	return engine.Usage{
		Calls: a.Calls + b.Calls, InputTokens: a.InputTokens + b.InputTokens,
		OutputTokens: a.OutputTokens + b.OutputTokens, CachedTokens: a.CachedTokens + b.CachedTokens,
	}
}
