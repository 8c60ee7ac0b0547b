package library

import (
	"cmp"
	"context"
	"errors"
	"time"

	"leitfaden/backend/fault"
	"leitfaden/backend/library/socket"
	"leitfaden/backend/library/view"
	"leitfaden/backend/store"
)

// QuestionKind says what is asked, and which part of the Answer is filled.
type QuestionKind string

// What can be asked of a library that another process owns.
const (
	AskGuides  QuestionKind = "guides"
	AskStatus  QuestionKind = "status"
	AskHistory QuestionKind = "history"
	AskSearch  QuestionKind = "search"
	AskExport  QuestionKind = "export"
	AskBackup  QuestionKind = "backup"
	askRaise   QuestionKind = "raise"
)

// Question changes nothing in the library.
type Question struct {
	Kind QuestionKind
	Text string // the start of an id, a query, or a backup's absolute path

	Format  string
	Version int
	Draft   bool // the newest version, finished or not
	Replace bool
}

// Answer holds what was asked for.
type Answer struct {
	Guides   []view.Guide
	Status   view.Status
	History  []view.Edition
	Hits     []view.Hit
	FileName string
	File     []byte
	Raised   bool
}

// patience is how long Ask waits for an owner that holds the library and does not listen.
const patience = 3 * time.Second

// Ask has the library's owner answer, or opens the library if it has none.
func Ask(ctx context.Context, options Options, question Question) (Answer, error) {
	home, err := options.home()
	if err != nil {
		return Answer{}, err
	}
	for started := time.Now(); ; {
		answer, err := socket.Ask[Answer](ctx, home, question)
		if !errors.Is(err, socket.ErrNoOwner) {
			return answer, err
		}
		l, err := open(options)
		if err == nil {
			answer, err = l.answer(question)
			return answer, cmp.Or(err, l.Close())
		}
		// An owner that is just starting or leaving holds the lock without listening.
		if fault.CodeOf(err) != store.Locked || time.Since(started) > patience || ctx.Err() != nil {
			return answer, err
		}
	}
}

// Raise brings the window that owns the library to the front, if there is one.
func Raise(ctx context.Context, options Options) bool {
	home, err := options.home()
	if err != nil {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	answer, _ := socket.Ask[Answer](ctx, home, Question{Kind: askRaise})
	return answer.Raised
}

func (l *Library) answer(q Question) (a Answer, err error) {
	switch q.Kind {
	case AskGuides:
		a.Guides, err = l.Guides()
	case AskSearch:
		a.Hits, err = l.Search(q.Text)
	case AskBackup:
		err = l.Backup(q.Text, q.Replace)
	case askRaise:
		if a.Raised = l.attended.Load(); a.Raised {
			l.events.raise()
		}
	default:
		return l.answerOnGuide(q)
	}
	return a, err
}

func (l *Library) answerOnGuide(q Question) (a Answer, err error) {
	id, err := l.Resolve(q.Text)
	if err != nil {
		return a, err
	}
	switch q.Kind {
	case AskStatus:
		a.Status, err = l.Status(id)
	case AskHistory:
		a.History, err = l.History(id)
	case AskExport:
		if e, _ := l.entry(id); q.Draft {
			q.Version = e.Version
		}
		if a.FileName, err = l.ExportName(id, q.Format); err == nil {
			a.File, err = l.exported(id, q.Version, q.Format)
		}
	default:
		err = fault.New(fault.Invalid, "the Leitfaden that holds the library does not know %q: close it", q.Kind)
	}
	return a, err
}
