package writing

import (
	"context"
	"regexp"
	"slices"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/writer"
)

const piecesPerReview = 5

// What a reader may act on, and be harmed by if it is wrong.
var risky = regexp.MustCompile("(?i)[0-9`]|\\b(?:achtung|vorsicht|warnung|niemals|gefahr|caution|warning|never|danger)")

// Review has each text checked against its quotes. Batches are cut in reading
// order once everything is written, so they do not depend on scheduling.
func (s *Stage) Review(ctx context.Context, job *engine.Job) error {
	if job.Item == record.All {
		s.handOutReviews(job)
		return nil
	}
	var ids []string
	if err := job.Decode(&ids); err != nil {
		return err
	}
	var passed []piece
	for _, id := range ids {
		p := pieceAt(job, id)
		p.Reviewed = p.TextID()
		record.Drafts.Put(job, id, p.Draft)
		passed = append(passed, p)
	}
	passed, err := s.hear(ctx, job, passed, 0)
	if err != nil {
		return err
	}
	_, err = s.hear(ctx, job, slices.DeleteFunc(passed, func(p piece) bool { return !s.critical(p) }), 1)
	return err
}

func (s *Stage) handOutReviews(job *engine.Job) {
	var unreviewed []piece
	for _, p := range pieces(job) {
		switch defects := p.defects(job); {
		case len(defects) > 0 && p.mayFix(job):
			job.Send(p.fixTask(defects))
		case p.Reviewed != p.TextID() && !slices.ContainsFunc(defects, blocking):
			unreviewed = append(unreviewed, p)
		}
	}
	for batch := range slices.Chunk(unreviewed, piecesPerReview) {
		next := batch[0].task("review", engine.Medium)
		var ids []string
		for _, p := range batch {
			if ids = append(ids, p.ID); s.critical(p) {
				next.Class = engine.Critical
			}
		}
		next.Label, next.Input = next.Label+" …", ids
		job.Send(next)
	}
	job.Send(record.Whole("find_repeats", engine.Medium))
}

// critical reports whether a text needs a second reviewer.
func (s *Stage) critical(p piece) bool {
	markdown, _ := guide.Unmark(p.Text)
	return s.Brief.Depth == guide.Thorough || !p.Takeaways && risky.MatchString(guide.SectionLink.ReplaceAllString(markdown, ""))
}

// hear asks one reviewer, and returns the pieces that it has nothing against.
func (s *Stage) hear(ctx context.Context, job *engine.Job, batch []piece, seat int) (passed []piece, err error) {
	if len(batch) == 0 {
		return nil, nil
	}
	drafts := make([]writer.Draft, len(batch))
	for i, p := range batch {
		drafts[i] = s.draft(job, p)
	}
	objections, err := s.Critic.Review(ctx, drafts, seat)
	if err != nil {
		return nil, err
	}
	for i, p := range batch {
		var found []guide.Finding
		for _, objection := range objections[i] {
			finding := guide.Finding{Kind: guide.Unclear, Severity: guide.Style, Detail: objection.Detail}
			if objection.Untrue {
				finding.Kind, finding.Severity = guide.Unsupported, guide.Blocking
			}
			found = append(found, record.Report(job, p.finding("review", finding)))
		}
		if len(found) == 0 {
			passed = append(passed, p)
		} else if p.mayFix(job) {
			job.Send(p.fixTask(found))
		}
	}
	return passed, nil
}

func blocking(f guide.Finding) bool { return f.Severity == guide.Blocking }
