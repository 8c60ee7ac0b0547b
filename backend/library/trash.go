package library

import (
	"time"

	"leitfaden/backend/fault"
	"leitfaden/backend/library/view"
	"leitfaden/backend/store"
)

// undoFor is how long a deleted guide can come back, unless the library closes first.
const undoFor = 10 * time.Minute

type deleted struct {
	Entry entry
	At    time.Time
}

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
		was, found := trash.Find(records, id)
		if !found {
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

// emptyTrash frees the space of what has been deleted for at least age.
func (l *Library) emptyTrash(age time.Duration) error {
	due := func(r store.Reader) (ids []string) {
		for id, d := range trash.Map(r) {
			if age == 0 || time.Since(d.At) >= age {
				ids = append(ids, id)
			}
		}
		return ids
	}
	if len(due(l.db.Reader(store.Space{}))) == 0 {
		return nil
	}
	return l.db.Update(store.Space{}, func(records *store.Records) error {
		for _, id := range due(records) {
			records.In(store.Space{Owner: id}).DeleteOwner()
			trash.Delete(records, id)
		}
		return nil
	})
}
