package model

import (
	"context"
	"strings"

	"leitfaden/backend/skill"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

const (
	mostQueries      = 16
	longestCandidate = 900
)

// PlanQueries asks for two queries a lens.
func (w *Writer) PlanQueries(ctx context.Context, lenses []string) ([]string, error) {
	queries, err := batch[string, string]{
		task: "research-plan",
		values: func(lenses []string) skill.Values {
			return skill.Values{"lenses": strings.Join(mapped(lenses, text.OneLine), "\n")}
		},
		parse:    func(_ []string, reply skill.Blocks) ([]string, error) { return readLines(reply, "QUERIES") },
		declined: func(string) []string { return nil },
	}.ask(ctx, w, lenses)
	return sample(queries, mostQueries), err
}

// FindWitnesses asks which quote teaches a point.
func (w *Writer) FindWitnesses(ctx context.Context, questions []writer.Question) ([]int, error) {
	return w.chooseQuotes(ctx, "point-evidence", questions)
}

// FindAnchors asks which quote proves a statement.
func (w *Writer) FindAnchors(ctx context.Context, questions []writer.Question) ([]int, error) {
	return w.chooseQuotes(ctx, "anchor-fix", questions)
}

func (w *Writer) chooseQuotes(ctx context.Context, task string, questions []writer.Question) ([]int, error) {
	choices, err := verdicts(task,
		func(questions []writer.Question) skill.Values {
			return skill.Values{"questions": headed("Question", questions, func(q writer.Question) string {
				return text.OneLine(q.Statement) + "\n" + numbered(q.Candidates, func(quote string) string { return clip(lean(quote), longestCandidate) })
			})}
		},
		func(q writer.Question, line string) (int, error) { return readChoice(line, len(q.Candidates)) },
	).askAll(ctx, w, questions, 2*verdictsACall)
	return mapped(choices, func(choice int) int { return choice - 1 }), err
}

// Quiz asks whether the guide's text teaches each point.
func (w *Writer) Quiz(ctx context.Context, questions []writer.Question) ([]bool, error) {
	return verdicts("quiz",
		func(questions []writer.Question) skill.Values {
			return skill.Values{"questions": headed("Question", questions, func(q writer.Question) string {
				return text.OneLine(q.Statement) + "\n> " + text.OneLine(lean(strings.Join(q.Candidates, " ")))
			})}
		},
		readYes[writer.Question],
	).askAll(ctx, w, questions, verdictsACall)
}
