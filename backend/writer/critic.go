package writer

import (
	"context"

	"leitfaden/backend/guide"
)

// Critic checks what the author wrote.
type Critic interface {
	// Review returns each draft's objections. Seats count from 0.
	Review(ctx context.Context, drafts []Draft, seat int) ([][]Objection, error)
	// JudgeRepeats reports for each echo whether a panel finds it a repetition
	// rather than a deliberate recap or another statement.
	JudgeRepeats(ctx context.Context, echoes []Echo) ([]bool, error)
	// BreakTie reports whether a majority of three upholds a disputed finding.
	BreakTie(ctx context.Context, draft Draft, finding guide.Finding) (bool, error)
	// Quiz reports for each question, a checklist point, whether its one
	// candidate, the text of the guide's sections on it, answers it.
	Quiz(ctx context.Context, questions []Question) ([]bool, error)
}

// Objection is a reviewer's complaint.
type Objection struct {
	Untrue bool // the quotes do not bear the claim out; otherwise it is unclear
	Detail string
}

// Echo is a sentence that resembles an earlier one.
type Echo struct{ Earlier, Later string }
