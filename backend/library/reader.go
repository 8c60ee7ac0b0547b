package library

import (
	"slices"

	"leitfaden/backend/fault"
	"leitfaden/backend/library/edition"
	"leitfaden/backend/library/view"
	"leitfaden/backend/render"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
	"leitfaden/backend/text"
)

// Contents returns a version without its text.
func (l *Library) Contents(id string, version int) (view.Contents, error) {
	return lookAt(l, id, version, func(v volume) (view.Contents, error) {
		contents, left := v.contents(), marks.Get(v.Records)
		contents.Place, contents.Bookmarks = left.Place, left.Bookmarks
		return contents, nil
	})
}

// Chapter renders a chapter, counted from 0.
func (l *Library) Chapter(id string, version, index int) (view.Chapter, error) {
	return lookAt(l, id, version, func(v volume) (view.Chapter, error) {
		chapter, found := v.chapter(index)
		if !found {
			return view.Chapter{}, fault.New(fault.NotFound, "there is no chapter %d", index+1)
		}
		return edition.Chapter(chapter), nil
	})
}

// around is how many bytes of a snapshot are shown on each side of a quote.
const around = 60_000

// Snapshot returns a quote with the stored text around it.
func (l *Library) Snapshot(id string, version int, quote view.Quote) (view.Snapshot, error) {
	return lookAt(l, id, version, func(v volume) (view.Snapshot, error) {
		sources := v.contents().Sources
		if quote.Source < 1 || quote.Source > len(sources) {
			return view.Snapshot{}, fault.New(fault.NotFound, "there is no source %d", quote.Source)
		}
		document, at := record.Document(v.Records, sources[quote.Source-1].ID), text.Span{Start: quote.Start, End: quote.End}
		if !at.Within(document.Text) {
			return view.Snapshot{}, fault.New(fault.NotFound, "the quote is not in %q", document.Title)
		}
		shown := text.Around(document.Text, at, around, around)
		return view.Snapshot{
			Source: sources[quote.Source-1], Page: document.PageAt(at.Start),
			HTML: render.Snapshot(shown.Of(document.Text), at.Shift(-shown.Start)),
		}, nil
	})
}

// readerMarks are what the reader has left in a guide.
type readerMarks struct {
	Place     string
	Bookmarks []string
}

var marks = store.NewLastingCell[readerMarks]("marks")

// following moves the marks on to the sections' successors. One that is gone has "".
func (m readerMarks) following(successor map[string]string) (moved readerMarks) {
	follow := func(section string) string {
		if next, changed := successor[section]; changed && section != "" {
			return next
		}
		return section
	}
	moved.Place = follow(m.Place)
	for _, section := range m.Bookmarks {
		if next := follow(section); next != "" {
			moved.Bookmarks = append(moved.Bookmarks, next)
		}
	}
	return moved
}

// SetPlace remembers where the user is reading.
func (l *Library) SetPlace(id, section string) error {
	return l.mark(id, func(m *readerMarks) { m.Place = section })
}

// SetBookmark adds or removes a section's bookmark.
func (l *Library) SetBookmark(id, section string, on bool) error {
	return l.mark(id, func(m *readerMarks) {
		if m.Bookmarks = slices.DeleteFunc(m.Bookmarks, func(s string) bool { return s == section }); on {
			m.Bookmarks = append(m.Bookmarks, section)
		}
	})
}

// mark sends no event: only the reader that made the mark shows it.
func (l *Library) mark(id string, change func(*readerMarks)) error {
	return l.db.Update(store.Space{Owner: id}, func(records *store.Records) error {
		if !catalog.Has(records.In(store.Space{}), id) {
			return errNoGuide(id)
		}
		left := marks.Get(records)
		change(&left)
		marks.Put(records, left)
		return nil
	})
}
