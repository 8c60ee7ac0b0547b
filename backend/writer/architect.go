package writer

import (
	"context"

	"leitfaden/backend/guide"
)

// Architect gives the guide its outline. It leaves ids empty: code derives them.
type Architect interface {
	// SetGoals groups points under themes, from basics to advanced. Points that it
	// leaves out come back in a second round, with the goals so far.
	SetGoals(ctx context.Context, corpus guide.Corpus, points []Offer, sofar []guide.Goal) ([]guide.Goal, error)
	// GroupSections divides a goal's facts into sections, in reading order. It is
	// asked once a goal, so it loads the corpus only if it needs it.
	GroupSections(ctx context.Context, corpus func() guide.Corpus, goal guide.Goal, points []Offer) ([]guide.Section, error)
	// Arrange turns one chapter per goal into the outline. It may split, join,
	// reorder and retitle, so that no two headings are alike, but every section
	// keeps its id and stands exactly once.
	Arrange(ctx context.Context, draft guide.Outline, facts map[string]guide.Fact) (guide.Outline, error)
}
