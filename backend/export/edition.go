package export

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"leitfaden/backend/guide"
	"leitfaden/backend/render"
)

// edition is a book made ready to be handed on. Contents and headings are both
// written from it, so they agree.
type edition struct {
	Say      words
	ID       string
	Title    string
	Date     time.Time
	Version  string
	Extent   string
	Notes    []string
	Chapters []chapter
	Credits  []credit
}

type chapter struct {
	heading
	Intro     passage
	Sections  []section
	Takeaways passage
}

type section struct {
	heading
	Text passage
}

type heading struct{ ID, Number, Title string }

// passage is a text of the guide with what backs it.
type passage struct {
	Key       string // unique in the book
	Markdown  string
	Citations []guide.Citation
}

// quotation is one piece of evidence.
type quotation struct {
	Source credit
	Page   string
	Quote  string
}

func edit(book guide.Book) edition {
	say, public := wordsFor(book.Lang), publicNames(book.Sources)
	title := func(s string) string { return cmp.Or(render.Line(s), say.Untitled) }
	e := edition{
		Say: say, ID: book.ID, Title: title(book.Title), Date: book.Date,
		Version: fmt.Sprintf(say.Edition, book.Version, say.day(book.Date)),
		Extent:  extent(book.Checklist, say), Credits: credits(book.Sources, say, public),
	}
	for _, note := range render.Notes(book, say.Lang) {
		e.Notes = append(e.Notes, public(note))
	}
	for i, written := range book.Chapters {
		number := strconv.Itoa(i + 1)
		c := chapter{
			heading:   heading{"chapter-" + number, number, title(written.Title)},
			Intro:     passage{Key: number + ".a", Markdown: written.Intro},
			Takeaways: passage{number + ".z", written.Summary, written.SummaryCitations},
		}
		for j, s := range written.Sections {
			number := fmt.Sprintf("%d.%d", i+1, j+1)
			c.Sections = append(c.Sections, section{heading{s.ID, number, title(s.Title)}, passage{number, s.Markdown, s.Citations}})
		}
		e.Chapters = append(e.Chapters, c)
	}
	return e
}

func extent(checklist []guide.ChecklistItem, say words) string {
	count := map[guide.PointStatus]int{}
	for _, item := range checklist {
		count[item.Status]++
	}
	if listed := len(checklist) - count[guide.Unconfirmed]; listed > 1 {
		return fmt.Sprintf(say.Extent, count[guide.Covered], listed)
	}
	return ""
}

// links returns a render.Options.Link that knows just the book's own sections.
func (e edition) links(address func(chapter, section) string) func(string) string {
	addresses := map[string]string{}
	for _, c := range e.Chapters {
		for _, s := range c.Sections {
			addresses[s.ID] = address(c, s)
		}
	}
	return func(section string) string { return addresses[section] }
}

// evidence returns the distinct quotations behind a claim.
func (e edition) evidence(claim render.Claim) (quotations []quotation) {
	for _, citation := range claim.Citations {
		q := quotation{Quote: citation.Quote, Source: credit{Title: e.Say.Untitled}}
		if 1 <= citation.Source && citation.Source <= len(e.Credits) {
			q.Source = e.Credits[citation.Source-1]
		}
		if citation.Page > 0 {
			q.Page = fmt.Sprintf(e.Say.Page, citation.Page)
		}
		if !slices.Contains(quotations, q) {
			quotations = append(quotations, q)
		}
	}
	return quotations
}
