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
	"time"

	"go.etcd.io/bbolt"
	berrors "go.etcd.io/bbolt/errors"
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
	if errors.Is(err, berrors.ErrTimeout) {
		return nil, explain(path, err)
	} else if err != nil {
		dropStub(path)
		return nil, unwritable(err)
	}
	if err := migrate(bolt); err != nil {
		return nil, errors.Join(unwritable(err), bolt.Close())
	}
	return &DB{bolt}, nil
}

// dropStub empties a file whose first pages did not fit on the disk. It holds
// nothing, and would pass for a damaged library from then on.
func dropStub(path string) {
	const firstPages, smallestPage = 4, 4 << 10 // no whole store has less, whatever system made it
	if info, err := os.Stat(path); err == nil && info.Size() < firstPages*smallestPage {
		_ = os.Truncate(path, 0) // or the next start names it
	}
}

// Inspect reports, without writing, whether path holds a store that Open accepts.
func Inspect(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return explain(path, err)
	}
	err = inspect(path, false, func(tx *bbolt.Tx) error {
		if tx.Size() > info.Size() {
			return errors.New("the file is cut off")
		}
		_, err := formatOf(tx)
		return err
	})
	if err == nil { // the list of free pages, which only a whole file can be asked for
		err = inspect(path, true, func(*bbolt.Tx) error { return nil })
	}
	return explain(path, err)
}

func inspect(path string, freePages bool, check func(*bbolt.Tx) error) error {
	// The file is closed here because bbolt loses it when it panics while opening.
	var file *os.File
	defer func() { _ = file.Close() }()
	openFile := func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
		file, err = os.OpenFile(name, flag, mode) //nolint:gosec // the user's own library
		return file, err
	}
	return guarded(func() error {
		bolt, err := bbolt.Open(path, 0o600, &bbolt.Options{Timeout: lockWait, ReadOnly: true, PreLoadFreelist: freePages, OpenFile: openFile})
		if err != nil {
			return err
		}
		defer func() { _ = bolt.Close() }()
		return bolt.View(check)
	})
}

// Close releases the file.
func (db *DB) Close() error { return db.bolt.Close() }

// View reads one consistent state.
func (db *DB) View(space Space, read func(*Records) error) error {
	return db.bolt.View(func(tx *bbolt.Tx) error { return within(tx, space, read) })
}

// Update commits all that write does, or nothing.
func (db *DB) Update(space Space, write func(*Records) error) error {
	tx, err := db.bolt.Begin(true)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := within(tx, space, write); err != nil {
		return err
	}
	return guarded(func() error {
		if err := tx.Commit(); err != nil {
			return unwritable(err)
		}
		return nil
	})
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
