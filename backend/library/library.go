// Package library is the one API that the window and the command line call. It
// keeps the guides, runs them one at a time, and shows them as the plain data
// of package view, with no nil slice in it.
//
// Invariants:
//   - A version keeps the brief, writer, pipeline and skills that it began with.
//   - The published version changes only when a newer one has passed its gates.
//   - Opening and reading write nothing. A guide that the store calls running,
//     and that this process has not taken up, was interrupted.
package library

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"leitfaden/backend/extract"
	"leitfaden/backend/fault"
	"leitfaden/backend/fetch"
	"leitfaden/backend/index"
	"leitfaden/backend/library/queue"
	"leitfaden/backend/library/socket"
	"leitfaden/backend/settings"
	"leitfaden/backend/store"
)

// Codes that the library raises.
const (
	Busy        fault.Code = "busy"        // the guide is being made
	Unfinished  fault.Code = "unfinished"  // no version has passed its gates
	NoModel     fault.Code = "no-model"    // the guide needs a model, and none is set up
	UserPaused  fault.Code = "user-paused" // by Pause
	UserStopped fault.Code = "stopped"     // by Stop
)

const storeFile = "library.db"

// Options say where a library is, and what it works with.
type Options struct {
	Home        string // the default is the environment's
	Version     string // of the program
	Pipeline    []byte
	Environment settings.Environment
	// Keychain returns the keychain for a home. Without it, keys go into a file.
	Keychain func(home string) settings.Keychain
	// Fetch is the base of the web client's configuration.
	Fetch fetch.Config
	// Now is the clock that schedules go by. The default is the system's.
	Now func() time.Time
}

func (o Options) home() (string, error) {
	if o.Home != "" {
		return filepath.Abs(o.Home)
	}
	return o.Environment.Home()
}

// Library is an open library. It is safe for concurrent use.
type Library struct {
	options   Options
	settings  *settings.Store
	db        *store.DB
	index     *index.Index
	extractor *extract.Extractor
	queue     *queue.Queue
	server    *socket.Server
	events    events

	steering  sync.Mutex // one start, halt or deletion at a time
	restoring sync.Mutex // keeps the trash from being emptied
	pushing   sync.Mutex
	syncing   sync.Mutex
	takenUp   sync.Map    // by id: nil, or the error that kept the end of its run from being stored
	trials    sync.Map    // changes that have passed their trial, by token
	stale     atomic.Bool // the index lags behind the guides
	attended  atomic.Bool

	closing    chan struct{}
	background sync.WaitGroup
	closeOnce  func() error
}

// Open opens the library, or creates it. One process owns it at a time.
func Open(options Options) (*Library, error) {
	l, err := open(options)
	// A reading command holds the library for a moment only.
	for tries := 1; tries < 3 && fault.CodeOf(err) == store.Locked; tries++ {
		l, err = open(options)
	}
	if fault.CodeOf(err) == store.Locked {
		err = fault.New(store.Locked, "%w: the window or a run holds it. Meanwhile list, status, search, history, export and backup work", err)
	}
	return l, err
}

func open(options Options) (l *Library, err error) {
	if options.Home, err = options.home(); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(options.Home, 0o700); err != nil {
		return nil, fault.New(store.Unwritable, "cannot make the library's folder: %w", err)
	}
	var keychain settings.Keychain
	if options.Keychain != nil {
		keychain = options.Keychain(options.Home)
	}
	chosen, err := settings.Open(options.Home, options.Environment, keychain)
	if err != nil {
		return nil, err
	}
	if l, err = assemble(options, chosen); err == nil {
		sweepScratch(options.Home)
		// Without a socket, other processes are told that the library is in use.
		l.server, _ = socket.Listen(options.Home, l.answer)
	}
	return l, err
}

func assemble(options Options, chosen *settings.Store) (*Library, error) {
	db, err := store.Open(filepath.Join(options.Home, storeFile))
	if err != nil {
		return nil, err
	}
	l := &Library{options: options, settings: chosen, db: db, extractor: extract.New(""), closing: make(chan struct{})}
	l.index = index.New(filepath.Join(options.Home, "index"), shelf{l})
	l.queue = queue.New(l.takeTurn)
	l.events.describe = l.describeChanges
	l.closeOnce = sync.OnceValue(l.close)
	return l, nil
}

// Close interrupts what is running, and makes deletions final.
func (l *Library) Close() error { return l.closeOnce() }

func (l *Library) close() error {
	l.queue.Close(errClosing)
	// A full disk must not fail a command that only reads: the next Close tries again.
	_ = l.emptyTrash(0)
	if !l.attended.Load() { // a window closes at once, and catches up at its next start
		_ = l.syncIndex(context.Background())
	}
	if l.server != nil {
		l.server.Close()
	}
	close(l.closing) // only now, so that other processes get their answers whole
	l.background.Wait()
	l.events.close()
	return errors.Join(l.index.Close(), l.extractor.Close(), l.db.Close())
}

// untilClosed returns a context that also ends when the library closes.
func (l *Library) untilClosed(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	go func() {
		select {
		case <-l.closing:
			cancel()
		case <-ctx.Done():
		}
	}()
	return ctx, cancel
}
