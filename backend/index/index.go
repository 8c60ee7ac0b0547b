// Package index searches all guides. It is derived from the library: it knows
// which edition of each guide it holds, and builds itself anew when it is
// missing, damaged or of another format.
package index

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"

	bleve "github.com/blevesearch/bleve_index_api"

	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
)

// Edition is all that can change about a published guide.
type Edition struct {
	Version int
	Title   string
}

// Shelf is where the published guides are.
type Shelf interface {
	// Editions returns the edition of each guide, by id.
	Editions() (map[string]Edition, error)
	Book(id string) (guide.Book, error)
}

// Index is safe for concurrent use, by one process.
type Index struct {
	dir   string
	shelf Shelf

	syncing sync.Mutex
	// lock guards the fields below. Searches and updates share it.
	lock   sync.RWMutex
	files  *segments // nil until first used
	closed bool
}

// damageError is an error of the index itself, which building it anew mends.
type damageError struct{ error }

func (d damageError) Unwrap() error { return d.error }

func isDamage(err error) bool {
	_, is := errors.AsType[damageError](err)
	return is
}

// New returns the index that is kept in dir. It opens when it is first used.
func New(dir string, shelf Shelf) *Index { return &Index{dir: dir, shelf: shelf} }

// Sync brings the index in line with the shelf. Searches go on meanwhile.
func (x *Index) Sync(ctx context.Context) error {
	return x.use(ctx, func(files *segments) error { return x.sync(ctx, files) })
}

// Close waits for work in progress.
func (x *Index) Close() error {
	x.lock.Lock()
	defer x.lock.Unlock()
	files := x.files
	x.files, x.closed = nil, true
	if files == nil {
		return nil
	}
	return files.Close()
}

// read gives work a consistent view of the index.
func (x *Index) read(ctx context.Context, work func(bleve.IndexReader) error) error {
	return x.use(ctx, func(files *segments) error {
		view, err := files.Reader()
		if err != nil {
			return damaged(err)
		}
		return damaged(errors.Join(work(view), view.Close()))
	})
}

// use runs work on the open index, and once more on a new one if that is damaged.
func (x *Index) use(ctx context.Context, work func(*segments) error) error {
	err := x.try(ctx, false, work)
	if !isDamage(err) || ctx.Err() != nil {
		return err
	}
	if err = x.try(ctx, true, work); isDamage(err) {
		return fmt.Errorf("cannot build the search index (is the disk full?): %w", err)
	}
	return err
}

func (x *Index) try(ctx context.Context, anew bool, work func(*segments) error) error {
	x.lock.RLock()
	defer x.lock.RUnlock()
	for ; x.files == nil || anew; anew = false {
		x.lock.RUnlock()
		err := x.open(ctx, anew)
		x.lock.RLock()
		if err != nil {
			return err
		}
	}
	return guarded(func() error { return work(x.files) })
}

func (x *Index) open(ctx context.Context, anew bool) error {
	x.lock.Lock()
	defer x.lock.Unlock()
	switch {
	case x.closed:
		return fault.New(fault.Internal, "the search index is closed")
	case x.files != nil && !anew:
		return nil
	case x.files != nil:
		_ = guarded(x.files.Close) // they are about to be deleted
		x.files = nil
	}
	return guarded(func() error {
		files, err := openFiles(x.dir, anew)
		if err != nil {
			return err
		}
		if err := guarded(func() error { return x.sync(ctx, files) }); err != nil {
			return errors.Join(err, files.Close())
		}
		x.files = files
		return nil
	})
}

// guarded turns a panic over damaged files, which are mapped into memory, into an error.
func guarded(work func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = damaged(fmt.Errorf("%v", cause))
		}
	}()
	return work()
}

func damaged(err error) error {
	if err == nil {
		return nil
	}
	return damageError{err}
}
