package view

import (
	"time"

	"leitfaden/backend/guide"
)

// Contents is one version of a guide without its text, so that a long guide
// opens as fast as a short one.
type Contents struct {
	ID        string          `json:"id"`
	Version   int             `json:"version"`
	Title     string          `json:"title"`
	Lang      string          `json:"lang"`
	Writer    string          `json:"writer"`
	Date      time.Time       `json:"date" ts_type:"string"`
	Draft     bool            `json:"draft"`
	Words     int             `json:"words"`
	Coverage  float64         `json:"coverage"`
	Notes     []guide.Note    `json:"notes"`
	Waivers   []guide.Finding `json:"waivers"`
	Chapters  []ChapterEntry  `json:"chapters"`
	Sources   []Source        `json:"sources"`
	Place     string          `json:"place"`     // the section or chapter last read
	Bookmarks []string        `json:"bookmarks"` // ids of sections
}

// ChapterEntry is a chapter in the contents.
type ChapterEntry struct {
	ID       string         `json:"id"`
	Title    string         `json:"title"`
	Words    int            `json:"words"`
	Sections []SectionEntry `json:"sections"`
}

// SectionEntry is a section in the contents.
type SectionEntry struct {
	ID     string `json:"id"`
	Title  string `json:"title"`
	Change Change `json:"change"` // since the version before
}

// Change says how a section differs from the version before. Empty means not at all.
type Change string

// The changes.
const (
	Added   Change = "added"
	Changed Change = "changed"
	Removed Change = "removed"
)

// Source is a page or file that a guide rests on.
type Source struct {
	ID        string    `json:"id"`
	Number    int       `json:"number"` // from 1
	Title     string    `json:"title"`
	Location  string    `json:"location"`
	Local     bool      `json:"local"`
	Primary   bool      `json:"primary"`
	Publisher string    `json:"publisher"`
	Licence   string    `json:"licence"`
	Date      time.Time `json:"date" ts_type:"string"`
	Citations int       `json:"citations"`
}

// Chapter is a chapter, rendered.
type Chapter struct {
	ID       string    `json:"id"`
	Title    string    `json:"title"`
	Intro    Text      `json:"intro"`
	Summary  Text      `json:"summary"`
	Sections []Section `json:"sections"`
}

// Section is a section, rendered.
type Section struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	Text  Text   `json:"text"`
}

// Text is sanitised HTML in which data-claim="N" stands for Claims[N].
type Text struct {
	HTML   string  `json:"html"`
	Claims []Claim `json:"claims"`
}

// Claim is a statement with its evidence.
type Claim struct {
	Quotes []Quote `json:"quotes"`
}

// Quote is a piece of a snapshot.
type Quote struct {
	Text   string `json:"text"`
	HTML   string `json:"html"`   // the same, rendered and sanitised
	Source int    `json:"source"` // its Number
	Page   int    `json:"page"`   // 0 if the source has no pages
	Start  int    `json:"start"`
	End    int    `json:"end"`
}

// Snapshot is the stored text around a quote.
type Snapshot struct {
	Source Source `json:"source"`
	Page   int    `json:"page"`
	HTML   string `json:"html"` // sanitised; the quote's first mark has the id "quote"
}

// Edition is a version that has passed its gates.
type Edition struct {
	Version int       `json:"version"`
	Date    time.Time `json:"date" ts_type:"string"`
	Words   int       `json:"words"`
	Added   int       `json:"added"` // sections
	Changed int       `json:"changed"`
	Removed int       `json:"removed"`
	Spent   Spending  `json:"spent"`
}

// SectionChange is how one section differs from the version before.
type SectionChange struct {
	ID      string `json:"id"`
	Chapter string `json:"chapter"`
	Title   string `json:"title"`
	Change  Change `json:"change"`
	Edits   []Edit `json:"edits"` // word by word
}

// Edit is a piece of plain text that was added, removed or, if Change is empty, kept.
type Edit struct {
	Change Change `json:"change"`
	Text   string `json:"text"`
}
