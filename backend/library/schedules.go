package library

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"leitfaden/backend/library/schedule"
	"leitfaden/backend/library/view"
	"leitfaden/backend/store"
)

// SetSchedule has a guide refreshed by itself, or no longer if When is empty.
func (l *Library) SetSchedule(id string, s view.Schedule) error {
	if err := checkBudget(s.Budget); err != nil {
		return err
	}
	return l.change(id, func(e *entry, _ *store.Records) error {
		e.Schedule = view.Schedule{}
		if strings.TrimSpace(s.When) == "" {
			return nil
		}
		e.Schedule = view.Schedule{When: strings.TrimSpace(s.When), Budget: cmp.Or(s.Budget, e.Budget)}
		return e.planNext(l.now())
	})
}

func (e *entry) planNext(now time.Time) error {
	next, err := schedule.Next(e.Schedule.When, now)
	e.Schedule.Next = next.Format(time.RFC3339)
	return err
}

func (e *entry) isDue(now time.Time) bool {
	next, err := time.Parse(time.RFC3339, e.Schedule.Next)
	return err == nil && !next.After(now) && e.Published > 0 && !e.State.Active() && e.State != view.Stopped
}

// RefreshDue queues one refresh for each guide whose time has come, however
// often it was missed, and returns their ids.
func (l *Library) RefreshDue() (ids []string, err error) {
	entries, err := l.entries()
	for _, listed := range slices.Backward(entries) {
		if !listed.isDue(l.now()) {
			continue
		}
		failed := l.start(listed.ID, func(e *entry, records *store.Records) error {
			return cmp.Or(e.planNext(l.now()), l.beginAgain(e, records, e.Schedule.Budget))
		})
		if err = errors.Join(err, failed); failed == nil {
			ids = append(ids, listed.ID)
		}
	}
	return ids, err
}

func (l *Library) now() time.Time {
	if l.options.Now != nil {
		return l.options.Now()
	}
	return time.Now()
}
