package writing

import (
	"context"
	"slices"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
)

// Gate opens when every text has passed every check as it stands now.
func (s *Stage) Gate(ctx context.Context, job *engine.Job) error {
	all := pieces(job)
	if recheck(job, all) {
		return nil
	}
	defects := map[string][]guide.Finding{}
	for _, p := range all {
		if open := p.defects(job); len(open) > 0 {
			defects[p.ID] = open
		}
	}
	if blocked, err := s.repair(ctx, job, all, defects); blocked || err != nil {
		return err
	}
	if scanned.Get(job) != textsID(all) {
		job.Send(record.Whole("find_repeats", engine.Medium))
		return nil
	}
	if s.Brief.Depth == guide.Thorough {
		findings, err := s.quiz(ctx, job, all)
		if err != nil {
			return err
		}
		clear(defects)
		for _, finding := range findings {
			if finding = record.Report(job, finding); finding.State == guide.FindingOpen {
				defects[finding.Item] = append(defects[finding.Item], finding)
			}
		}
		if blocked, err := s.repair(ctx, job, all, defects); blocked || err != nil {
			return err
		}
	}
	job.Send(record.Whole("assemble", engine.Small))
	return nil
}

// recheck sends back the texts that have changed since they were checked, and
// those whose review had to wait for a defect that is settled now.
func recheck(job *engine.Job, all []piece) (sent bool) {
	for _, p := range all {
		if p.Linted != p.TextID() || p.Reviewed != p.TextID() && len(p.defects(job)) == 0 {
			job.Send(p.task("lint", engine.Small))
			sent = true
		}
	}
	return sent
}

// repair sends each text with defects to be fixed while it has fixes left, and
// reports whether any defect stands.
func (s *Stage) repair(ctx context.Context, job *engine.Job, all []piece, defects map[string][]guide.Finding) (blocked bool, err error) {
	for _, p := range all {
		open := defects[p.ID]
		if len(open) == 0 {
			continue
		}
		if p.mayFix(job) {
			job.Send(p.fixTask(open))
		} else if open, err = s.lastWord(ctx, job, p, open); err != nil {
			return false, err
		}
		for _, finding := range open {
			job.Block(record.Blocker(finding, len(p.Earlier), p.Fixes))
			blocked = true
		}
		if len(open) == 0 && p.Reviewed != p.TextID() {
			job.Send(p.task("lint", engine.Small))
			blocked = true
		}
	}
	return blocked, nil
}

// lastWord settles what it can of a text that is out of fixes: style is frozen,
// and a reviewer's objection goes once to the panel. It returns what stands.
func (s *Stage) lastWord(ctx context.Context, job *engine.Job, p piece, open []guide.Finding) (standing []guide.Finding, err error) {
	for _, finding := range open {
		upheld := true
		if finding.Kind == guide.Unsupported && p.Disputed != p.TextID() {
			if upheld, err = s.Critic.BreakTie(ctx, s.draft(job, p), finding); err != nil {
				return nil, err
			}
		}
		switch {
		case !blocking(finding):
			record.Waive(job, finding, "frozen: the fixes have run out")
		case !upheld:
			record.Settle(job, finding, guide.FindingStale, "overruled by the panel")
		default:
			standing = append(standing, finding)
		}
	}
	if slices.ContainsFunc(open, func(f guide.Finding) bool { return f.Kind == guide.Unsupported }) {
		p.Disputed = p.TextID()
		record.Drafts.Put(job, p.ID, p.Draft)
	}
	return standing, nil
}
