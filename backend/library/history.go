package library

import (
	"fmt"
	"slices"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/library/edition"
	"leitfaden/backend/library/view"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
)

// released is a version that has passed its gates.
type released struct {
	Edition view.Edition
	Before  int // the version released before it
}

var (
	releases = store.NewLastingTable[released]("releases")
	// The book again, in pieces, so that opening it reads little.
	bookContents = store.NewCell[view.Contents]("contents")
	bookChapters = store.NewTable[guide.BookChapter]("chapters")
)

func numbered(n int) string { return fmt.Sprintf("%06d", n) }

// release makes the newest version the one that is read.
func release(e *entry, records *store.Records) {
	book := record.Book.Get(records)
	changes := edition.Compare(record.Book.Get(records.In(e.space(e.Published))), book)
	contents := edition.Contents(book, changes)
	bookContents.Put(records, contents)
	for i, chapter := range book.Chapters {
		bookChapters.Put(records, numbered(i), chapter)
	}
	count, successor := map[view.Change]int{}, map[string]string{}
	for _, change := range changes {
		count[change.Kind]++
		successor[change.Before.ID] = change.After.ID
	}
	marks.Put(records, marks.Get(records).following(successor))
	releases.Put(records, numbered(e.Version), released{Before: e.Published, Edition: view.Edition{
		Version: e.Version, Date: book.Date, Words: contents.Words,
		Added: count[view.Added], Changed: count[view.Changed], Removed: count[view.Removed],
	}})
	for older := max(1, e.Published); older < e.Version; older++ {
		retire(records.In(e.space(older)))
	}
	e.Published, e.Coverage, e.Words, e.Chapters = e.Version, contents.Coverage, contents.Words, len(contents.Chapters)
}

// retire drops a version's intermediate results, which are most of its size. It
// keeps what reading it, its figures and its ledger need.
func retire(records *store.Records) {
	records.KeepOnly("book", "contents", "commission", "sources", "findings", "engine.", "journal.")
}

// History returns the versions that have passed their gates, newest first.
func (l *Library) History(id string) ([]view.Edition, error) {
	return look(l, id, func(e *entry, records *store.Records) (editions []view.Edition, err error) {
		for _, r := range slices.Backward(releases.All(records)) {
			r.Edition.Spent = spending(engine.StatusOf(records.In(e.space(r.Edition.Version))).Usage, l.prices())
			editions = append(editions, r.Edition)
		}
		return editions, nil
	})
}

// Changes returns how a version's sections differ from those of the one before.
func (l *Library) Changes(id string, version int) ([]view.SectionChange, error) {
	return lookAt(l, id, version, func(v volume) (changes []view.SectionChange, err error) {
		before := v.entry.Published
		if r, found := releases.Find(v.Records, numbered(v.version)); found {
			before = r.Before
		}
		for _, change := range edition.Compare(record.Book.Get(v.In(v.entry.space(before))), v.book()) {
			if change.Kind != "" {
				changes = append(changes, change.View())
			}
		}
		return changes, nil
	})
}
