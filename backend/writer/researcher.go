package writer

import (
	"context"

	"leitfaden/backend/guide"
	"leitfaden/backend/text"
)

// Researcher finds out what the sources say.
type Researcher interface {
	// PlanQueries returns web queries that look at the topic through each lens:
	// overview, tutorial, reference, practice, or a heading of a web source.
	PlanQueries(ctx context.Context, lenses []string) ([]string, error)
	// ReadPoints returns the points that a passage makes about the topic. They
	// come with their facts, unless the depth is thorough.
	ReadPoints(ctx context.Context, passage Passage) ([]Reading, error)
	// GroupPoints puts mentions of the same point together. A mention is in one
	// group at most; one in none is off the topic or too slight to list.
	GroupPoints(ctx context.Context, survey Survey) ([]Group, error)
	// FindWitnesses returns, for each question, the index of the candidate that
	// states the point, or -1. All candidates come from one source.
	FindWitnesses(ctx context.Context, questions []Question) ([]int, error)
}

// Passage is a part of a snapshot, cut between blocks.
type Passage struct {
	Source   guide.Source
	Headings []string // those in force where it starts, outermost first
	Text     string
	Opening  string // if Text starts within a list or table, the passage in which that begins
}

// Evidence points into a passage: by spans of its text, or else by a quote that
// code has yet to locate. The zero value points nowhere.
type Evidence struct {
	Spans []text.Span
	Quote string
}

// Statement is a fact as a writer reads it.
type Statement struct {
	Title    string // the concept
	Text     string // Markdown that stands alone
	Evidence Evidence
}

// Reading is a point as a writer reads it.
type Reading struct {
	Title    string
	Main     bool     // central to the source
	Evidence Evidence // if zero, that of the first fact
	Facts    []Statement
}

// Survey is all that has been read.
type Survey struct {
	Corpus   guide.Corpus
	Mentions []guide.Mention // in the order of the corpus

	// Known are the groups of the last round or version, without mentions that
	// are gone, and Judged the mentions that it saw: only others need a place.
	Known  []Group
	Judged map[string]bool
	// Published says that Known comes from a guide that the user has read, which
	// should change no more than its sources did.
	Published bool
}

// Group is the mentions of one point. Code counts their publishers.
type Group struct {
	Title    string
	Mentions []string // ids, the best first
	// Witnesses are mentions that state the point too, but bring no facts to it. They may be in other groups.
	Witnesses []string
	Main      bool // a main point of a primary source, which needs no second witness
}

// Question asks which of a few quotes states something.
type Question struct {
	Statement  string
	Candidates []string
}
