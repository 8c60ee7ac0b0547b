package assembly

import (
	"slices"

	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
	"leitfaden/backend/text"
)

// Compile binds what is written so far into a draft.
func Compile(r store.Reader, brief guide.Brief) guide.Book {
	corpus := record.Corpus(r)
	b := binder{records: r, documents: corpus.ByID(), number: map[string]int{}, sectionOf: map[string]string{}}
	book := guide.Book{Title: brief.Topic, Lang: brief.Lang, Writer: brief.Writer, Draft: true}
	for i, document := range corpus {
		b.number[document.ID] = i + 1
		book.Sources = append(book.Sources, document.Source)
	}
	var markdowns []string
	for _, planned := range record.Outline.Get(r) {
		if chapter := b.chapter(planned); len(chapter.Sections) > 0 {
			book.Chapters = append(book.Chapters, chapter)
			for _, section := range chapter.Sections {
				markdowns = append(markdowns, section.Markdown)
			}
		}
	}
	repeats, sentences := text.Repeats(markdowns)
	book.RepeatRate = float64(len(repeats)) / float64(max(1, sentences))
	book.Notes, book.Checklist = notes(r, brief, corpus), b.checklist()
	book.Waivers = slices.DeleteFunc(record.Findings.All(r), func(f guide.Finding) bool {
		return f.State != guide.FindingWaived || f.Severity != guide.Blocking
	})
	return book
}

type binder struct {
	records   store.Reader
	documents map[string]guide.Document
	number    map[string]int    // of a source in the book
	sectionOf map[string]string // a written fact's section
}

func (b binder) chapter(planned guide.Chapter) guide.BookChapter {
	chapter := guide.BookChapter{ID: planned.ID, Title: planned.Title, Intro: record.Intros.Get(b.records, planned.ID)}
	chapter.Summary, chapter.SummaryCitations = b.cite(planned.ID)
	for _, section := range planned.Sections {
		if markdown, citations := b.cite(section.ID); markdown != "" {
			chapter.Sections = append(chapter.Sections, guide.BookSection{ID: section.ID, Title: section.Title, Markdown: markdown, Citations: citations})
			for _, fact := range guide.MarkedFacts(record.Drafts.Get(b.records, section.ID).Text) {
				b.sectionOf[fact] = section.ID
			}
		}
	}
	return chapter
}

// cite turns a draft's markers into citations.
func (b binder) cite(id string) (markdown string, citations []guide.Citation) {
	markdown, claims := guide.Unmark(record.Drafts.Get(b.records, id).Text)
	for _, claim := range claims {
		for _, fact := range record.FactsByID(b.records, claim.Facts) {
			for _, anchor := range fact.Anchors {
				citation := guide.Citation{
					Text: claim.Of(markdown), Claim: claim.Span,
					Source: b.number[anchor.Source], Quote: anchor.Quote, Anchor: anchor.Span,
					Page: b.documents[anchor.Source].PageAt(anchor.Start),
				}
				if !slices.Contains(citations, citation) {
					citations = append(citations, citation)
				}
			}
		}
	}
	return markdown, citations
}

func (b binder) checklist() (items []guide.ChecklistItem) {
	for _, point := range record.AllPoints(b.records) {
		selection := record.Selections.Get(b.records, point.ID)
		item := guide.ChecklistItem{Point: point.Title, Status: point.Status, Publishers: point.Publishers(b.documents)}
		if i := slices.IndexFunc(selection.Kept, func(fact string) bool { return b.sectionOf[fact] != "" }); i >= 0 {
			item.Status, item.Section = guide.Covered, b.sectionOf[selection.Kept[i]]
		} else if selection.Waiver != "" {
			item.Status, item.Reason = guide.Waived, selection.Waiver
		}
		items = append(items, item)
	}
	return items
}

func notes(r store.Reader, brief guide.Brief, corpus guide.Corpus) (notes []guide.Note) {
	if brief.Writer == guide.BuiltinWriter {
		notes = append(notes, guide.Note{Kind: guide.NoteCompiled})
		if slices.ContainsFunc(corpus, func(d guide.Document) bool { return d.Lang != "" && d.Lang != brief.Lang }) {
			notes = append(notes, guide.Note{Kind: guide.NoteOtherLanguage})
		}
	}
	return append(notes, record.Notes.All(r)...)
}
