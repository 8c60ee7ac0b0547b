package guide

import (
	"sort"
	"time"

	"leitfaden/backend/text"
)

// Source is a page or file that was read.
type Source struct {
	ID        string    `json:"id"`       // ID(Location)
	Location  string    `json:"location"` // a normalised URL, or an absolute path
	Local     bool      `json:"local"`    // a file: its path and words stay on this machine
	Given     bool      `json:"given"`    // named by the user, not found by search
	Primary   bool      `json:"primary"`
	Title     string    `json:"title"`
	Publisher string    `json:"publisher"`
	Licence   string    `json:"licence"`
	Lang      string    `json:"lang"`
	Date      time.Time `json:"date"`     // when the snapshot was taken
	Snapshot  string    `json:"snapshot"` // ID of its text
	Raw       string    `json:"raw"`      // ID of the bytes that it came from
	Pages     []int     `json:"pages"`    // where each page or slide starts in the snapshot

	// Validators for a conditional request.
	ETag         string `json:"etag"`
	LastModified string `json:"lastModified"`
}

// PageAt returns the page that holds offset, or 0 if the source has no pages.
func (s Source) PageAt(offset int) int { return sort.SearchInts(s.Pages, offset+1) }

// Anchor is a quote and its place in a source's snapshot.
type Anchor struct {
	Source string `json:"source"`
	text.Span
	Quote string `json:"quote"`
}

// Holds reports whether the quote stands at its place in snapshot.
func (a Anchor) Holds(snapshot string) bool { return a.Within(snapshot) && a.Of(snapshot) == a.Quote }

// Document is a source with its snapshot.
type Document struct {
	Source
	Text string
}

// Corpus is the documents of a run, sorted by location.
type Corpus []Document

// ByID returns the documents by their ids.
func (c Corpus) ByID() map[string]Document {
	documents := make(map[string]Document, len(c))
	for _, document := range c {
		documents[document.ID] = document
	}
	return documents
}
