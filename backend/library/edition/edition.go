// Package edition lays a book out for the reader: its contents, its rendered
// chapters, and what has changed since the version before.
package edition

import (
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/library/view"
	"leitfaden/backend/render"
)

// Contents returns all of a book but its text, with the changes marked.
func Contents(book guide.Book, changes []Change) view.Contents {
	contents := view.Contents{
		Version: book.Version, Lang: book.Lang, Writer: book.Writer, Date: book.Date, Draft: book.Draft,
		Coverage: book.Coverage(), Notes: book.Notes, Waivers: book.Waivers,
	}
	for i, source := range book.Sources {
		contents.Sources = append(contents.Sources, view.Source{
			ID: source.ID, Number: i + 1, Title: source.Title, Location: source.Location, Local: source.Local,
			Primary: source.Primary, Publisher: source.Publisher, Licence: source.Licence, Date: source.Date,
		})
	}
	changeOf := map[string]view.Change{}
	for _, change := range changes {
		changeOf[change.After.ID] = change.Kind
	}
	for _, chapter := range book.Chapters {
		entry := view.ChapterEntry{ID: chapter.ID, Title: chapter.Title, Words: words(chapter.Intro) + words(chapter.Summary)}
		for _, section := range chapter.Sections {
			entry.Words += words(section.Markdown)
			entry.Sections = append(entry.Sections, view.SectionEntry{ID: section.ID, Title: section.Title, Change: changeOf[section.ID]})
			for _, citation := range section.Citations {
				if citation.Source >= 1 && citation.Source <= len(contents.Sources) {
					contents.Sources[citation.Source-1].Citations++
				}
			}
		}
		contents.Words += entry.Words
		contents.Chapters = append(contents.Chapters, entry)
	}
	return contents
}

func words(markdown string) int { return len(strings.Fields(markdown)) }

// Chapter renders a chapter, with the evidence for its claims.
func Chapter(chapter guide.BookChapter) view.Chapter {
	rendered := view.Chapter{
		ID: chapter.ID, Title: chapter.Title,
		Intro: text(chapter.Intro, nil), Summary: text(chapter.Summary, chapter.SummaryCitations),
	}
	for _, section := range chapter.Sections {
		rendered.Sections = append(rendered.Sections, view.Section{ID: section.ID, Title: section.Title, Text: text(section.Markdown, section.Citations)})
	}
	return rendered
}

func text(markdown string, citations []guide.Citation) view.Text {
	rendered := view.Text{HTML: render.Text(markdown, citations), Claims: make([]view.Claim, len(citations))}
	for _, claim := range render.Claims(citations) {
		for _, c := range claim.Citations {
			quote := view.Quote{Text: c.Quote, HTML: render.Quote(c.Quote), Source: c.Source, Page: c.Page, Start: c.Anchor.Start, End: c.Anchor.End}
			rendered.Claims[claim.Index].Quotes = append(rendered.Claims[claim.Index].Quotes, quote)
		}
	}
	return rendered
}
