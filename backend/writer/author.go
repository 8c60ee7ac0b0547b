package writer

import (
	"context"

	"leitfaden/backend/guide"
)

// Author writes. Its drafts are Markdown without headings, in which each claim
// is followed by the guide.Marker of its facts, and every fact is marked.
type Author interface {
	Write(ctx context.Context, task Assignment) (string, error)
	// Introduce returns a chapter's introduction, which states no facts, and its
	// takeaways: a draft that marks only the facts it uses. Both may be empty.
	Introduce(ctx context.Context, chapter guide.Chapter, facts []guide.Fact, earlier []string) (intro, takeaways string, err error)
	// Fix returns the draft without the repair's findings.
	Fix(ctx context.Context, repair Repair) (string, error)
	// Diagnose names the reason why the last fix did not help.
	Diagnose(ctx context.Context, repair Repair) (string, error)
}

// Assignment is what a section is written from.
type Assignment struct {
	Chapter    string
	Title      string
	Facts      []guide.Fact
	Context    map[string]string // by fact: the text around a quote that does not stand alone
	Publishers map[string]string // by source
	Conflicts  [][2]string       // facts that disagree: give both, and name their publishers
	Known      []guide.Section   // related earlier sections: link to them instead of repeating them
	Note       string            // the user's wish
	Takeaways  bool              // a recap, not a section
}

// Draft is an assignment with its text.
type Draft struct {
	Assignment
	Text string
}

// Repair is a draft with what is wrong with it. A repeated sentence becomes a
// short reminder that keeps its markers and links to the finding's Earlier,
// which is among Known.
type Repair struct {
	Draft
	Findings  []guide.Finding
	Attempt   int // from 1
	Diagnosis string
}
