package builtin

import (
	"context"
	"slices"

	"leitfaden/backend/guide"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
	"leitfaden/backend/writer/builtin/excerpt"
)

// ReadFacts finds nothing more: ReadPoints has returned every excerpt with its fact.
func (w *Writer) ReadFacts(context.Context, writer.Passage, int) ([]writer.Statement, error) {
	return nil, nil
}

// FindAnchors is as strict as FindWitnesses.
func (w *Writer) FindAnchors(ctx context.Context, questions []writer.Question) ([]int, error) {
	return w.FindWitnesses(ctx, questions)
}

// ComparePairs keeps excerpts apart: their words cannot show that two say just the same, or the opposite.
func (w *Writer) ComparePairs(_ context.Context, pairs []writer.Pair) ([]guide.Relation, error) {
	return answerEach(pairs, func(writer.Pair) guide.Relation { return guide.Related }), nil
}

// AssignFacts gives no point to a fact that was not picked.
func (w *Writer) AssignFacts(_ context.Context, _ []guide.Point, facts []guide.Fact) ([]string, error) {
	return make([]string, len(facts)), nil
}

// ChooseFacts keeps all: a point has only the excerpts that were picked.
func (w *Writer) ChooseFacts(_ context.Context, offers []writer.Offer) ([][]string, error) {
	return answerEach(offers, func(offer writer.Offer) (kept []string) {
		for _, fact := range offer.Facts {
			kept = append(kept, fact.ID)
		}
		return kept
	}), nil
}

// FillGap returns the excerpt that stands alone and has most of the point's words.
func (w *Writer) FillGap(_ context.Context, point guide.Point, passage writer.Passage, _ int) ([]writer.Statement, error) {
	const leastShare = 0.6
	excerpts := slices.DeleteFunc(w.excerptsOf(passage), func(e excerpt.Excerpt) bool { return !e.Alone || excerpt.LeadsIn(e.Text) })
	stems := make([][]string, len(excerpts))
	for i, e := range excerpts {
		stems[i] = text.Stems(e.Text, w.brief.Lang)
	}
	best := text.NewIndex(stems).Best(text.Stems(point.Title, w.brief.Lang), 1)
	if len(best) == 0 || best[0].Score < leastShare {
		return nil, nil
	}
	return []writer.Statement{statementOf(excerpts[best[0].Doc])}, nil
}

var noPassage = map[string]string{"de": "Keine Quelle hat dazu eine Passage, die für sich steht.", "en": "No source has a passage on it that stands alone."}

// WaiveGap lets a point go: where no passage can be quoted, nothing can be written.
func (w *Writer) WaiveGap(context.Context, guide.Point) (waived bool, reason string, err error) {
	return true, noPassage[w.brief.Lang], nil
}
