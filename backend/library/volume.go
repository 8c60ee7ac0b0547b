package library

import (
	"cmp"

	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/library/edition"
	"leitfaden/backend/library/view"
	"leitfaden/backend/stage/assembly"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
)

// volume is one version of a guide, open for reading. One that has not passed
// its gates is compiled as a draft whenever it is read.
type volume struct {
	*store.Records
	entry   *entry
	version int
}

// lookAt reads one version of a guide: the published one, if version is 0.
func lookAt[T any](l *Library, id string, version int, read func(volume) (T, error)) (T, error) {
	return look(l, id, func(e *entry, records *store.Records) (none T, err error) {
		switch version = cmp.Or(version, e.Published); {
		case version == 0:
			return none, fault.New(Unfinished, "%q is not finished: it is %s", e.Title, e.State)
		case version < 0 || version > e.Version:
			return none, fault.New(fault.NotFound, "%q has no version %d", e.Title, version)
		}
		return read(volume{records.In(e.space(version)), e, version})
	})
}

func (v volume) book() guide.Book {
	book, passed := record.Book.Find(v.Records)
	if !passed {
		book = assembly.Compile(v.Records, commissions.Get(v.Records).Brief)
		book.Date = v.entry.Updated
	}
	book.ID, book.Version, book.Title = v.entry.ID, v.version, v.entry.Title
	return book
}

func (v volume) contents() view.Contents {
	contents, released := bookContents.Find(v.Records)
	if !released {
		contents = edition.Contents(v.book(), nil)
	}
	contents.ID, contents.Title = v.entry.ID, v.entry.Title
	return contents
}

func (v volume) chapter(index int) (guide.BookChapter, bool) {
	if chapter, found := bookChapters.Find(v.Records, numbered(index)); found {
		return chapter, true
	}
	if chapters := v.book().Chapters; index >= 0 && index < len(chapters) {
		return chapters[index], true
	}
	return guide.BookChapter{}, false
}

// Book returns one version of a guide, whole.
func (l *Library) Book(id string, version int) (guide.Book, error) {
	return lookAt(l, id, version, func(v volume) (guide.Book, error) { return v.book(), nil })
}
