package store

import (
	"bytes"
	"strconv"
	"sync"

	"go.etcd.io/bbolt"
)

// Space is where tables live: one version of one owner. The zero Space holds
// what belongs to no owner. Versions count from 1, so version 0 reads as empty.
type Space struct {
	Owner   string
	Version int
}

// Reader is what a table is read from.
type Reader interface {
	get(t address, key string, visit func(value []byte) error)
	scan(t address, prefix string, visit func(key string, value []byte) (more bool, err error))
}

// Writer is what a table is written to.
type Writer interface{ change(change) }

type address struct {
	name    string
	lasting bool
}

// Records are the tables of one space.
type Records struct {
	space   Space
	view    func(func(*bbolt.Tx) error) error
	failure *failure
}

type failure struct {
	sync.Mutex
	first error
}

// In returns another space's tables, sharing this transaction and its error.
func (r *Records) In(space Space) *Records {
	return &Records{space: space, view: r.view, failure: r.failure}
}

// Err returns the first read or write that failed.
func (r *Records) Err() error {
	r.failure.Lock()
	defer r.failure.Unlock()
	return r.failure.first
}

func (r *Records) do(work func(*bbolt.Tx) error) {
	if err := guarded(func() error { return r.view(work) }); err != nil {
		r.failure.Lock()
		defer r.failure.Unlock()
		if r.failure.first == nil {
			r.failure.first = err
		}
	}
}

func (r *Records) ownerKey() []byte { return []byte("/" + r.space.Owner) }

func (r *Records) tableKey(t address) []byte {
	if t.lasting {
		return []byte(t.name)
	}
	return []byte(strconv.Itoa(r.space.Version) + "/" + t.name)
}

func (r *Records) read(t address, work func(*bbolt.Bucket) error) {
	r.do(func(tx *bbolt.Tx) error {
		if owner := tx.Bucket(r.ownerKey()); owner != nil {
			if table := owner.Bucket(r.tableKey(t)); table != nil {
				return work(table)
			}
		}
		return nil
	})
}

func (r *Records) get(t address, key string, visit func([]byte) error) {
	r.read(t, func(table *bbolt.Bucket) error {
		if value := table.Get([]byte(key)); value != nil {
			return visit(value)
		}
		return nil
	})
}

func (r *Records) scan(t address, prefix string, visit func(string, []byte) (bool, error)) {
	r.read(t, func(table *bbolt.Bucket) error {
		cursor, start := table.Cursor(), []byte(prefix)
		for key, value := cursor.Seek(start); key != nil && bytes.HasPrefix(key, start); key, value = cursor.Next() {
			if more, err := visit(string(key), value); !more || err != nil {
				return err
			}
		}
		return nil
	})
}

func (r *Records) change(c change) {
	r.do(func(tx *bbolt.Tx) error {
		if c.err != nil {
			return c.err
		}
		owner, err := tx.CreateBucketIfNotExists(r.ownerKey())
		if err != nil {
			return err
		}
		table, err := owner.CreateBucketIfNotExists(r.tableKey(c.table))
		switch {
		case err != nil:
			return err
		case c.kind == clearTable:
			return owner.DeleteBucket(r.tableKey(c.table))
		case c.kind == deleteRow:
			return table.Delete([]byte(c.key))
		case c.kind == appendRow:
			table.FillPercent = 1
		}
		return table.Put([]byte(c.key), c.value)
	})
}
