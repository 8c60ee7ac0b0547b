package writer

import (
	"context"

	"leitfaden/backend/guide"
)

// Curator decides which facts the guide rests on.
type Curator interface {
	// ReadFacts returns a passage's facts about the topic. Readers count from 0.
	ReadFacts(ctx context.Context, passage Passage, reader int) ([]Statement, error)
	// FindAnchors returns, for each question, the index of the candidate that
	// bears out the statement, or -1.
	FindAnchors(ctx context.Context, questions []Question) ([]int, error)
	// ComparePairs judges similar facts. Same takes a unanimous panel.
	ComparePairs(ctx context.Context, pairs []Pair) ([]guide.Relation, error)
	// AssignFacts returns, for each fact that came without a point, the id of the
	// point that it serves, or "" if there is none.
	AssignFacts(ctx context.Context, points []guide.Point, facts []guide.Fact) ([]string, error)
	// ChooseFacts returns, for each offer, the ids of the facts that add something,
	// in reading order: the statement, its reason, one example, a caveat.
	ChooseFacts(ctx context.Context, offers []Offer) ([][]string, error)
	// FillGap returns the few facts in a passage that cover the point, if any.
	FillGap(ctx context.Context, point guide.Point, passage Passage, round int) ([]Statement, error)
	// WaiveGap reports whether a unanimous panel lets the guide do without a point.
	WaiveGap(ctx context.Context, point guide.Point) (waived bool, reason string, err error)
}

// Pair is two facts that may say the same.
type Pair struct{ A, B guide.Fact }

// Offer is a point with its facts, those of its best mention first.
type Offer struct {
	Point guide.Point
	Facts []guide.Fact
}
