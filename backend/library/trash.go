package library

import (
	"errors"
	"time"

	"leitfaden/backend/fault"
	"leitfaden/backend/library/view"
	"leitfaden/backend/store"
)

// undoFor is how long a deleted guide can come back, unless the library closes first.
const undoFor = 10 * time.Minute

// deleted is a guide whose space is yet to be freed. It is empty for one that is
// only partly restored.
type deleted struct {
	Entry entry
	At    time.Time
}

func (d deleted) canComeBack() bool { return d.Entry.ID != "" }

var trash = store.NewTable[deleted]("trash")

// Delete halts a guide and removes it, with all its versions, sources and calls.
func (l *Library) Delete(id string) error {
	l.steering.Lock()
	defer l.steering.Unlock()
	if err := l.halt(id, view.Paused, fault.New(UserPaused, "the run was paused when the guide was deleted")); err != nil {
		return err
	}
	return l.reshelve(id, func(records *store.Records) error {
		trash.Put(records, id, deleted{Entry: catalog.Get(records, id), At: time.Now()})
		catalog.Delete(records, id)
		return nil
	})
}

// Undelete brings back a guide that was just deleted.
func (l *Library) Undelete(id string) error {
	return l.reshelve(id, func(records *store.Records) error {
		was := trash.Get(records, id)
		if !was.canComeBack() {
			return fault.New(fault.NotFound, "the guide is deleted for good")
		}
		catalog.Put(records, id, was.Entry)
		trash.Delete(records, id)
		return nil
	})
}

// reshelve commits a change by which a guide enters or leaves the library.
func (l *Library) reshelve(id string, write func(*store.Records) error) error {
	defer l.events.changed(id)
	defer l.stale.Store(true)
	return l.db.Update(store.Space{}, write)
}

// emptyTrash frees the space of what has been deleted for at least age. Each
// guide has a transaction of its own, so that a damaged one holds up no other.
func (l *Library) emptyTrash(age time.Duration) (err error) {
	l.restoring.Lock()
	defer l.restoring.Unlock()
	isDue := func(d deleted) bool { return age == 0 || time.Since(d.At) >= age }
	for id, listed := range trash.Map(l.db.Reader(store.Space{})) {
		if !isDue(listed) {
			continue
		}
		err = errors.Join(err, l.db.Update(store.Space{}, func(records *store.Records) error {
			if d, found := trash.Find(records, id); found && isDue(d) { // unless it has just come back
				records.In(store.Space{Owner: id}).DeleteOwner()
				trash.Delete(records, id)
			}
			return nil
		}))
	}
	return err
}
