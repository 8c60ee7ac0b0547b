package builtin

import (
	"context"
	"fmt"
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

// Review objects to each claim whose words do not all stand in its quotes.
func (w *Writer) Review(_ context.Context, drafts []writer.Draft, _ int) ([][]writer.Objection, error) {
	return answerEach(drafts, func(draft writer.Draft) (objections []writer.Objection) {
		quotes := map[string]string{}
		for _, fact := range draft.Facts {
			quotes[fact.ID] = fact.Quotes()
		}
		markdown, claims := guide.Unmark(draft.Text)
		for _, claim := range claims {
			var quoted []string
			for _, id := range claim.Facts {
				quoted = append(quoted, quotes[id])
			}
			if said := claim.Of(markdown); !holds(strings.Join(quoted, "\n"), said) {
				objections = append(objections, writer.Objection{Untrue: true, Detail: fmt.Sprintf("%q is not what its source says", gist(said))})
			}
		}
		return objections
	}), nil
}

// holds reports whether a quote has all the words of a claim in their order.
func holds(quote, claim string) bool {
	missing := text.Words(claim)
	for _, word := range text.Words(quote) {
		if len(missing) > 0 && missing[0] == word {
			missing = missing[1:]
		}
	}
	return len(missing) == 0
}

// JudgeRepeats lets echoes stand. Repetitions were never picked, so an echo is one that the user asked for.
func (w *Writer) JudgeRepeats(_ context.Context, echoes []writer.Echo) ([]bool, error) {
	return make([]bool, len(echoes)), nil
}

// BreakTie upholds the finding: a review by code leaves no room for dispute.
func (w *Writer) BreakTie(context.Context, writer.Draft, guide.Finding) (bool, error) {
	return true, nil
}

// Quiz reports whether the text has most of the point's words.
func (w *Writer) Quiz(_ context.Context, questions []writer.Question) ([]bool, error) {
	return answerEach(questions, func(question writer.Question) bool {
		return text.TopicShare(question.Statement, strings.Join(question.Candidates, "\n\n"), w.brief.Lang) >= 0.5
	}), nil
}
