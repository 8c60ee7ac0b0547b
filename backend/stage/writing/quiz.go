package writing

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
	"leitfaden/backend/writer"
)

var quizAnswers = store.NewLastingTable[bool]("quiz-answers")

// quiz has the tester answer each point from the guide alone, and returns a
// finding for each that it cannot.
func (s *Stage) quiz(ctx context.Context, job *engine.Job, all []piece) (findings []guide.Finding, err error) {
	home := map[string]*piece{}
	for i, p := range all {
		for _, fact := range p.Facts {
			if !p.Takeaways {
				home[fact] = &all[i]
			}
		}
	}
	var questions []writer.Question
	var asked []*piece
	for _, point := range record.Checklist(job) {
		kept := record.Selections.Get(job, point.ID).Kept
		var texts []string
		for _, fact := range kept {
			if markdown, _ := guide.Unmark(home[fact].Text); !slices.Contains(texts, markdown) {
				texts = append(texts, markdown)
			}
		}
		if len(kept) > 0 {
			questions = append(questions, writer.Question{Statement: point.Title, Candidates: []string{strings.Join(texts, "\n\n")}})
			asked = append(asked, home[kept[0]])
		}
	}
	answered, err := remembered(ctx, job, quizAnswers, questions, s.Critic.Quiz)
	for i, question := range questions {
		if !answered[i] {
			findings = append(findings, asked[i].finding("gate_guide", guide.Finding{
				Kind: guide.Unanswered, Severity: guide.Style, Detail: fmt.Sprintf("a reader cannot learn this from the text: %q", question.Statement),
			}))
		}
	}
	return findings, err
}
