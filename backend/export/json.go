package export

import (
	"encoding/json"
	"io"
	"time"

	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
)

// jsonFormat changes only when a field goes or takes another meaning.
const jsonFormat = 1

type jsonGuide struct {
	Format int `json:"format"`
	guide.Book
	Coverage float64      `json:"coverage"`
	Sources  []jsonSource `json:"sources"`
	Usage    guide.Usage  `json:"usage"`
}

type jsonSource struct {
	ID        int       `json:"id"`
	Title     string    `json:"title"`
	URL       string    `json:"url"`
	Publisher string    `json:"publisher"`
	Licence   string    `json:"licence"`
	Date      time.Time `json:"date"`
	Primary   bool      `json:"primary"`
	Pages     []int     `json:"pages"`
	Text      string    `json:"text"`
}

func writeJSON(w io.Writer, g Guide) error {
	if len(g.Snapshots) != len(g.Sources) {
		return fault.New(fault.Internal, "%d sources came with %d snapshots", len(g.Sources), len(g.Snapshots))
	}
	out := jsonGuide{Format: jsonFormat, Book: withoutNulls(g.Book), Coverage: g.Coverage(), Sources: []jsonSource{}, Usage: g.Usage}
	for i, source := range g.Sources {
		address := source.Location
		if !source.Local {
			address = publicAddress(address)
		}
		out.Sources = append(out.Sources, jsonSource{
			ID: i + 1, Title: source.Title, URL: address, Publisher: source.Publisher, Licence: source.Licence,
			Date: source.Date, Primary: source.Primary, Pages: list(source.Pages), Text: g.Snapshots[i],
		})
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	return encoder.Encode(out)
}

// withoutNulls returns a copy in which each list is one, even when empty.
func withoutNulls(book guide.Book) guide.Book {
	book.Notes, book.Waivers = list(book.Notes), list(book.Waivers)
	book.Chapters, book.Checklist = list(book.Chapters), list(book.Checklist)
	for i := range book.Checklist {
		book.Checklist[i].Publishers = list(book.Checklist[i].Publishers)
	}
	for i := range book.Chapters {
		chapter := &book.Chapters[i]
		chapter.SummaryCitations, chapter.Sections = list(chapter.SummaryCitations), list(chapter.Sections)
		for j := range chapter.Sections {
			chapter.Sections[j].Citations = list(chapter.Sections[j].Citations)
		}
	}
	return book
}

func list[T any](items []T) []T { return append([]T{}, items...) }
