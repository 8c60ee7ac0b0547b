package builtin

import (
	"context"
	"slices"

	"leitfaden/backend/guide"
	"leitfaden/backend/writer"
)

// SetGoals makes the chapters. One with the title of an earlier goal joins it.
func (w *Writer) SetGoals(_ context.Context, corpus guide.Corpus, points []writer.Offer, _ []guide.Goal) ([]guide.Goal, error) {
	return w.insightInto(corpus).themes().Goals(w.brief, points), nil
}

// GroupSections returns the sections that came with the goal, unless a refresh has brought other facts.
func (w *Writer) GroupSections(_ context.Context, corpus func() guide.Corpus, goal guide.Goal, points []writer.Offer) ([]guide.Section, error) {
	placed := guide.Outline{{Sections: goal.Sections}}.Facts()
	isNew := func(fact guide.Fact) bool { return !slices.Contains(placed, fact.ID) }
	if !slices.ContainsFunc(points, func(point writer.Offer) bool { return slices.ContainsFunc(point.Facts, isNew) }) {
		return goal.Sections, nil
	}
	return w.insightInto(corpus()).themes().Sections(goal.Title, points), nil
}

// Arrange changes nothing: the goals are the chapters, in their order.
func (w *Writer) Arrange(_ context.Context, draft guide.Outline, _ map[string]guide.Fact) (guide.Outline, error) {
	return draft, nil
}
