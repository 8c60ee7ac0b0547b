package model

import (
	"context"
	"errors"

	"leitfaden/backend/guide"
	"leitfaden/backend/skill"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

const draftsAReview = 8

// Review checks several drafts a call.
func (w *Writer) Review(ctx context.Context, drafts []writer.Draft, seat int) ([][]writer.Objection, error) {
	return batch[writer.Draft, []writer.Objection]{
		task: "review", seat: seat,
		values: func(drafts []writer.Draft) skill.Values {
			return skill.Values{"texts": headed("Text", drafts, showDraft)}
		},
		parse: func(drafts []writer.Draft, reply skill.Blocks) ([][]writer.Objection, error) {
			return readVerdicts(reply, drafts, readObjections)
		},
		declined: func(writer.Draft) [][]writer.Objection {
			return [][]writer.Objection{{{Untrue: true, Detail: "the model's content filter declined to review this text"}}}
		},
	}.askAll(ctx, w, drafts, draftsAReview)
}

// showDraft gives a judge the quotes but not the facts, which a model wrote too.
func showDraft(draft writer.Draft) string {
	facts := factsOf(draft)
	return oneLine(draft.Title) + "\n" + toModel(draft.Text, facts, nil) + "\n### Quotes\n" +
		joined(facts, "\n", func(n int, fact guide.Fact) string {
			return footnote(n) + conflictNote(draft.Assignment, facts, fact) + "\n" + quoted(fact.Quotes())
		})
}

func readObjections(_ writer.Draft, lines []string) ([]writer.Objection, error) {
	var objections []writer.Objection
	for _, line := range lines {
		word, detail, err := readWord(line, "ok", "untrue", "unclear")
		switch {
		case err != nil:
			return nil, err
		case word == "ok":
		case len(text.Words(detail)) == 0:
			return nil, errors.New("a fault needs the words at fault and a reason")
		default:
			objections = append(objections, writer.Objection{Untrue: word == "untrue", Detail: detail})
		}
	}
	return objections, nil
}

// JudgeRepeats has two judges agree before a sentence counts as a repetition.
func (w *Writer) JudgeRepeats(ctx context.Context, echoes []writer.Echo) ([]bool, error) {
	judge := verdicts("repeat-verdict",
		func(echoes []writer.Echo) skill.Values {
			return skill.Values{"pairs": showPairs(echoes, func(e writer.Echo) (string, string) { return e.Earlier, e.Later })}
		}, readYes[writer.Echo])
	return unanimous(ctx, w, judge, echoes, func(repeats bool) bool { return repeats })
}

// BreakTie upholds a finding that the panel may not look at.
func (w *Writer) BreakTie(ctx context.Context, draft writer.Draft, finding guide.Finding) (bool, error) {
	judge := verdicts("tie-break",
		func([]writer.Draft) skill.Values {
			return skill.Values{"text": showDraft(draft), "objection": toModel(oneLine(finding.Detail), factsOf(draft), nil)}
		}, readYes[writer.Draft])
	judge.declined = func(writer.Draft) []bool { return []bool{true} }
	return majority(ctx, w, judge, draft)
}
