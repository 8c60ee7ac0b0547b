package guide

import (
	"time"

	"leitfaden/backend/text"
)

// Book is one version of a guide as it is read, searched and exported.
type Book struct {
	ID        string          `json:"id"`
	Version   int             `json:"version"`
	Title     string          `json:"title"`
	Lang      string          `json:"lang"`
	Writer    string          `json:"writer"`
	Date      time.Time       `json:"date"`
	Draft     bool            `json:"draft"` // has not passed its gates
	Notes     []Note          `json:"notes"`
	Chapters  []BookChapter   `json:"chapters"`
	Sources   []Source        `json:"sources"` // those in use; a citation's Source counts them from 1
	Checklist []ChecklistItem `json:"checklist"`
	Waivers   []Finding       `json:"waivers"` // what the user let pass, and why
	// RepeatRate is the share of sentences that resemble an earlier one.
	RepeatRate float64 `json:"repeatRate"`
}

// BookChapter is a written chapter. Its texts are Markdown.
type BookChapter struct {
	ID               string        `json:"id"`
	Title            string        `json:"title"`
	Intro            string        `json:"intro"`
	Summary          string        `json:"summary"` // takeaways, if any
	SummaryCitations []Citation    `json:"summaryCitations"`
	Sections         []BookSection `json:"sections"`
}

// BookSection is a written section. Links to others have the form of LinkTo.
type BookSection struct {
	ID        string     `json:"id"`
	Title     string     `json:"title"`
	Markdown  string     `json:"markdown"`
	Citations []Citation `json:"citations"`
}

// Citation backs a claim with a quote. A claim with several quotes has several
// citations in a row. Claims never overlap, and one may span several blocks.
type Citation struct {
	Text   string    `json:"text"`
	Claim  text.Span `json:"claim"` // where Text stands in the Markdown
	Source int       `json:"source"`
	Quote  string    `json:"quote"`
	Anchor text.Span `json:"anchor"` // where Quote stands in the snapshot
	Page   int       `json:"page"`
}

// ChecklistItem says what became of a point.
type ChecklistItem struct {
	Point      string      `json:"point"`
	Status     PointStatus `json:"status"`
	Reason     string      `json:"reason"`
	Section    string      `json:"section"`
	Publishers []string    `json:"publishers"`
}

// NoteKind names something that a guide says about itself.
type NoteKind string

// The kinds of note.
const (
	NoteCompiled        NoteKind = "compiled"         // made of quotations
	NoteSinglePublisher NoteKind = "single-publisher" // Detail: who
	NoteMeaning         NoteKind = "meaning"          // Detail: the meaning of the topic that was taken
	NoteOtherLanguage   NoteKind = "other-language"   // passages keep their language
)

// Note is something that a guide says about itself.
type Note struct {
	Kind   NoteKind `json:"kind"`
	Detail string   `json:"detail"`
}

// Usage is what model calls have cost.
type Usage struct {
	Calls        int `json:"calls"`
	InputTokens  int `json:"input_tokens"`
	OutputTokens int `json:"output_tokens"`
}

// Coverage returns the share of the checklist that is covered. Waived points
// count against it; unconfirmed ones are not on the checklist.
func (b Book) Coverage() float64 {
	count := map[PointStatus]int{}
	for _, item := range b.Checklist {
		count[item.Status]++
	}
	return float64(count[Covered]) / float64(max(1, len(b.Checklist)-count[Unconfirmed]))
}
