// Package export writes a guide as HTML, EPUB, Markdown or JSON.
//
// JSON is for the user's own tools and holds everything. The other formats are
// made to be handed on: they hold no local path, and of a source only its quotes.
package export

import (
	"io"
	"strings"

	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
)

// Format is a kind of export, and its file extension.
type Format string

// The formats.
const (
	HTML     Format = "html"
	EPUB     Format = "epub"
	Markdown Format = "md"
	JSON     Format = "json"
)

// Guide is a book with what only JSON holds.
type Guide struct {
	guide.Book
	Snapshots []string // in the order of Book.Sources
	Usage     guide.Usage
}

// ParseFormat reads the name of a format.
func ParseFormat(name string) (Format, error) {
	switch format := Format(strings.ToLower(name)); format {
	case HTML, EPUB, Markdown, JSON:
		return format, nil
	case "markdown":
		return Markdown, nil
	case "htm":
		return HTML, nil
	}
	return "", unknownFormat(name)
}

func unknownFormat(name string) error {
	return fault.New(fault.Invalid, "unknown format %q: choose html, epub, md or json", name)
}

// Write exports a guide. The same guide always gives the same bytes.
func Write(w io.Writer, format Format, g Guide) error {
	switch format {
	case HTML:
		return writeHTML(w, edit(g.Book))
	case EPUB:
		return writeEPUB(w, edit(g.Book))
	case Markdown:
		_, err := io.WriteString(w, GuideMarkdown(g.Book))
		return err
	case JSON:
		return writeJSON(w, g)
	}
	return unknownFormat(string(format))
}
