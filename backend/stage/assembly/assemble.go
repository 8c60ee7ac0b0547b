// Package assembly binds the checked texts into the book, and publishes it.
package assembly

import (
	"context"
	"slices"
	"time"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
)

// Unsound is the code of a book that breaks a promise the gates should have kept.
const Unsound fault.Code = "unsound-book"

// Stage holds what the assembly needs for one run.
type Stage struct{ Brief guide.Brief }

// Assemble publishes the book. It trusts no gate, and checks the whole once more.
func (s *Stage) Assemble(_ context.Context, job *engine.Job) error {
	book := Compile(job, s.Brief)
	if err := verify(job, book); err != nil {
		return engine.Pause(err)
	}
	book.Version, book.Draft, book.Date = job.Version, false, time.Now().UTC().Truncate(time.Second)
	record.Book.Put(job, book)
	return nil
}

func verify(r store.Reader, book guide.Book) error {
	snapshots := make([]string, len(book.Sources))
	for i, source := range book.Sources {
		snapshots[i] = record.Snapshots.Get(r, source.Snapshot)
	}
	for _, chapter := range book.Chapters {
		for _, section := range chapter.Sections {
			for _, citation := range section.Citations {
				if citation.Source == 0 || !(guide.Anchor{Span: citation.Anchor, Quote: citation.Quote}).Holds(snapshots[citation.Source-1]) {
					return fault.New(Unsound, "%s: a quote is not in its source: %q", section.Title, citation.Quote)
				}
			}
			if slices.ContainsFunc(book.Waivers, func(f guide.Finding) bool { return f.Item == section.ID }) {
				continue
			}
			if err := verifySection(r, section); err != nil {
				return err
			}
		}
	}
	return nil
}

func verifySection(r store.Reader, section guide.BookSection) error {
	marked := record.Set(guide.MarkedFacts(record.Drafts.Get(r, section.ID).Text))
	if facts := record.Plans.Get(r, section.ID).Facts; len(record.Take(facts, marked)) < len(facts) || len(marked) > 0 {
		return fault.New(Unsound, "%s: the text does not mark exactly its facts", section.Title)
	}
	for _, link := range guide.SectionLink.FindAllStringSubmatch(section.Markdown, -1) {
		if !record.Plans.Has(r, link[2]) {
			return fault.New(Unsound, "%s: the link %q leads nowhere", section.Title, link[1])
		}
	}
	return nil
}
