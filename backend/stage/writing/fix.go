package writing

import (
	"context"
	"slices"
	"strings"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/writer"
)

const fixesPerPiece = 3

// fixesAllowed grows each time the user asks to try again.
func fixesAllowed(job *engine.Job) int { return fixesPerPiece * (1 + job.Retries) }

func (p piece) mayFix(job *engine.Job) bool { return p.Fixes < fixesAllowed(job) }

// fixTask is difficult work if the last fix was for the same kinds of defect.
func (p piece) fixTask(defects []guide.Finding) engine.Next {
	if p.Faults == kindsOf(defects) {
		return p.task("fix", engine.Difficult)
	}
	return p.task("fix", engine.Medium)
}

func kindsOf(defects []guide.Finding) string {
	kinds := make([]string, len(defects))
	for i, defect := range defects {
		kinds[i] = string(defect.Kind)
	}
	slices.Sort(kinds)
	return strings.Join(slices.Compact(kinds), " ")
}

// Fix has the author repair a text. The gate sends the new one through the checks.
func (s *Stage) Fix(ctx context.Context, job *engine.Job) error {
	p := pieceAt(job, job.Item)
	repair := writer.Repair{Draft: s.draft(job, p), Findings: p.defects(job), Attempt: len(p.Earlier) + 1}
	if len(repair.Findings) == 0 {
		return nil
	}
	for _, finding := range repair.Findings {
		known := func(section guide.Section) bool { return section.ID == finding.Earlier }
		if finding.Earlier != "" && finding.Earlier != p.ID && !slices.ContainsFunc(repair.Known, known) {
			repair.Known = append(repair.Known, record.Plans.Get(job, finding.Earlier).Section)
		}
	}
	fixed, err := s.mend(ctx, repair, p.Faults == kindsOf(repair.Findings))
	if fault.CodeOf(err) == writer.Refused {
		fixed = p.Text // the fix is spent, so that the gate gets to ask the user
	} else if err != nil {
		return err
	}
	p.Fixes, p.Faults, p.Earlier = p.Fixes+1, kindsOf(repair.Findings), append(p.Earlier, p.TextID())
	switch {
	case fixed == p.Text:
	case slices.Contains(p.Earlier, guide.ID(fixed)):
		p.Fixes = fixesAllowed(job)
		record.Report(job, p.finding("fix", guide.Finding{Kind: guide.FlipFlop, Severity: guide.Notice, Detail: "a fix brought back an earlier text, so fixing has stopped"}))
	default:
		p.Text = fixed
		record.Reconcile(job, repair.Findings, nil)
	}
	record.Drafts.Put(job, p.ID, p.Draft)
	job.Send(record.Whole("find_repeats", engine.Medium))
	return nil
}

// mend has the debugger name the cause first, if the repair is difficult.
func (s *Stage) mend(ctx context.Context, repair writer.Repair, difficult bool) (fixed string, err error) {
	if difficult {
		if repair.Diagnosis, err = s.Author.Diagnose(ctx, repair); err != nil {
			return "", err
		}
	}
	return s.Author.Fix(ctx, repair)
}
