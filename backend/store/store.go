// Package store keeps typed tables in one bbolt file.
//
// Invariants:
//   - An Update is atomic and durable. No network call runs inside one.
//   - Values are copied out; nothing returned points into the file.
//   - A file that is foreign, damaged or of a newer format is never written to.
//   - Reads and writes return no errors. The first one sticks to the Records,
//     and fails the transaction or is reported by Err.
package store

import (
	"errors"
	"os"
	"runtime/debug"
	"syscall"
	"time"

	"go.etcd.io/bbolt"
	berrors "go.etcd.io/bbolt/errors"

	"leitfaden/backend/fault"
)

// Why a store cannot be used.
const (
	Locked     fault.Code = "store-locked"
	Damaged    fault.Code = "store-damaged"
	Newer      fault.Code = "store-newer"
	Unwritable fault.Code = "store-unwritable"
)

const lockWait = 200 * time.Millisecond

// DB is an open store. One process owns it at a time.
type DB struct{ bolt *bbolt.DB }

// Open opens the store at path, or creates it.
func Open(path string) (*DB, error) {
	if info, err := os.Stat(path); err == nil && info.Size() > 0 {
		if err := Inspect(path); err != nil {
			return nil, err
		}
	}
	bolt, err := bbolt.Open(path, 0o600, &bbolt.Options{Timeout: lockWait, FreelistType: bbolt.FreelistMapType})
	if err != nil {
		return nil, explain(path, err)
	}
	if err := migrate(bolt); err != nil {
		return nil, errors.Join(explain(path, err), bolt.Close())
	}
	return &DB{bolt}, nil
}

// Inspect reports, without writing, whether path holds a store that Open accepts.
func Inspect(path string) (err error) {
	// bbolt maps the file, so a cut-off one faults instead of returning an error.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = explain(path, errCutOff)
		}
	}()
	info, err := os.Stat(path)
	if err != nil {
		return explain(path, err)
	}
	bolt, err := bbolt.Open(path, 0o600, &bbolt.Options{Timeout: lockWait, ReadOnly: true})
	if err != nil {
		return explain(path, err)
	}
	defer func() { err = errors.Join(err, bolt.Close()) }()
	return explain(path, bolt.View(func(tx *bbolt.Tx) error {
		if tx.Size() > info.Size() {
			return errCutOff
		}
		_, err := formatOf(tx)
		return err
	}))
}

var errCutOff = errors.New("the file is cut off")

func explain(path string, err error) error {
	switch {
	case err == nil, fault.CodeOf(err) != fault.Internal:
		return err
	case errors.Is(err, berrors.ErrTimeout):
		return fault.New(Locked, "another Leitfaden process is using the library %s", path)
	case errors.Is(err, os.ErrPermission), errors.Is(err, os.ErrNotExist), errors.Is(err, syscall.EROFS), errors.Is(err, syscall.ENOSPC):
		return fault.New(Unwritable, "cannot write the library: %w", err)
	}
	return fault.New(Damaged, "%s is not a whole Leitfaden library (%w); it was left as it is: restore a backup, or move it away to start anew", path, err)
}

// Close releases the file.
func (db *DB) Close() error { return db.bolt.Close() }

// View reads one consistent state.
func (db *DB) View(space Space, read func(*Records) error) error {
	return db.bolt.View(func(tx *bbolt.Tx) error { return within(tx, space, read) })
}

// Update commits all that write does, or nothing.
func (db *DB) Update(space Space, write func(*Records) error) error {
	var refused error
	err := db.bolt.Update(func(tx *bbolt.Tx) error {
		refused = within(tx, space, write)
		return refused
	})
	if err != nil && refused == nil {
		return fault.New(Unwritable, "cannot write the library, which keeps its last state (is the disk full?): %w", err)
	}
	return err
}

// Reader returns records whose every read is a transaction of its own, for
// work that must not hold one open. Check Err after reading.
func (db *DB) Reader(space Space) *Records {
	return &Records{space: space, view: db.bolt.View, failure: new(failure)}
}

func within(tx *bbolt.Tx, space Space, work func(*Records) error) error {
	view := func(read func(*bbolt.Tx) error) error { return read(tx) }
	records := &Records{space: space, view: view, failure: new(failure)}
	err := work(records)
	if failed := records.Err(); failed != nil {
		return failed
	}
	return err
}
