//go:build bench

package library

import (
	"leitfaden/backend/guide"
	"leitfaden/backend/library/view"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
)

// Stock lists a book as a finished guide, without a run. It exists only for the
// window's benchmark, which needs more and longer guides than it could wait for.
func (l *Library) Stock(book guide.Book) error {
	e := entry{ID: book.ID, Title: book.Title, Lang: book.Lang, Writer: book.Writer, Created: book.Date, Version: 1}
	return l.db.Update(e.space(1), func(records *store.Records) error {
		record.Book.Put(records, book)
		release(&e, records)
		e.move(view.Done, nil)
		catalog.Put(records.In(store.Space{}), e.ID, e)
		return nil
	})
}
