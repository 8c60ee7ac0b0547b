package library

import (
	"context"
	"slices"
	"time"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/library/view"
	"leitfaden/backend/llm"
	"leitfaden/backend/settings"
	"leitfaden/backend/stage/corpus"
	"leitfaden/backend/store"
)

// Attend makes the library work by itself until it is closed: interrupted runs
// go on, schedules run, runs that lost the network resume when it is back, and
// a second launch is passed on as an event.
func (l *Library) Attend() {
	if l.attended.Swap(true) {
		return
	}
	entries, _ := l.entries() // whoever lists the guides hears of a store that fails
	slices.SortStableFunc(entries, func(a, b entry) int { return a.Updated.Compare(b.Updated) })
	for _, e := range entries {
		if e.Code == engine.Interrupted {
			_ = l.Resume(e.ID, 0) // or it stays paused, and says so
		}
	}
	l.stale.Store(true)
	l.background.Go(l.keepWatch)
}

// keepWatch does what has come due, and leaves what fails to the next round.
func (l *Library) keepWatch() {
	ctx, cancel := l.untilClosed(context.Background())
	defer cancel()
	rounds := time.NewTicker(min(time.Minute, max(20*time.Millisecond, 2*l.settings.InForce().RetryBase)))
	defer rounds.Stop()
	waits := map[string]*backoff{}
	for {
		_, _ = l.RefreshDue()
		l.resumeReconnected(ctx, waits)
		select {
		case <-ctx.Done():
			return
		case <-rounds.C:
		}
		_ = l.emptyTrash(undoFor)
		_ = l.syncIndex(ctx)
	}
}

// backoff counts rounds, so that a service which passes its test and fails the
// run is tried ever more rarely.
type backoff struct{ left, length int }

const longestBackoff = 256

func (l *Library) resumeReconnected(ctx context.Context, waits map[string]*backoff) {
	entries, _ := l.entries()
	answers := map[settings.Service]bool{}
	for _, e := range slices.Backward(entries) {
		service, lost := map[fault.Code]settings.Service{llm.Unavailable: settings.Model, corpus.Offline: settings.Wikipedia}[e.Code]
		if e.State == view.Done {
			delete(waits, e.ID)
		}
		if !lost {
			continue
		}
		if waits[e.ID] == nil {
			waits[e.ID] = &backoff{length: 1}
		}
		wait := waits[e.ID]
		if wait.left--; wait.left > 0 {
			continue
		}
		if _, asked := answers[service]; !asked {
			answers[service] = l.Check(ctx, service).OK
		}
		if answers[service] && l.resumeIfStill(e.ID, e.Code) == nil {
			wait.length = min(2*wait.length, longestBackoff)
			wait.left = wait.length
		}
	}
}

// resumeIfStill respects a user who has stopped the guide during the test.
func (l *Library) resumeIfStill(id string, code fault.Code) error {
	return l.start(id, func(e *entry, _ *store.Records) error {
		if e.Code != code {
			return errNothingToDo
		}
		return nil
	})
}
