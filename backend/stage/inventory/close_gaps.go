package inventory

import (
	"cmp"
	"context"
	"fmt"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/reading"
	"leitfaden/backend/stage/record"
)

const (
	rereads     = 2
	rereadBytes = 6_000 // on either side of the evidence
)

// mayReread allows one more look each time the user asks to try again.
func mayReread(point guide.Point, selection record.Selection, job *engine.Job) bool {
	return len(point.Witnesses) > 0 && selection.Rereads < rereads+job.Retries
}

func gapTask(point guide.Point, lastResort bool) engine.Next {
	next := engine.Next{Node: "close_gaps", Item: point.ID, Label: point.Title, Class: engine.Medium, Input: lastResort}
	if lastResort {
		next.Class = engine.Critical
	}
	return next
}

// CloseGaps reads around the evidence of a point that has no fact. Once the gate
// has run out of ways to look, it asks the panel whether the guide can do without.
func (s *Stage) CloseGaps(ctx context.Context, job *engine.Job) error {
	var lastResort bool
	if err := job.Decode(&lastResort); err != nil {
		return err
	}
	point, selection := record.Points.Get(job, job.Item), record.Selections.Get(job, job.Item)
	switch {
	case lastResort:
		waived, reason, err := s.Curator.WaiveGap(ctx, point)
		if err != nil {
			return err
		}
		if selection.Needed = !waived; waived {
			selection.Waiver = cmp.Or(reason, "no source states it clearly enough")
		}
	case mayReread(point, selection, job):
		kept, err := s.rereadEvidence(ctx, job, point, selection.Rereads)
		if err != nil {
			return err
		}
		selection.Kept = kept
		selection.Rereads++
	}
	record.Selections.Put(job, point.ID, selection)
	return nil
}

// rereadEvidence turns to another witness each round, and returns the new facts.
func (s *Stage) rereadEvidence(ctx context.Context, job *engine.Job, point guide.Point, round int) (kept []string, err error) {
	witness := point.Witnesses[round%len(point.Witnesses)]
	sheet := reading.Open(job, s.layouts.placeAround(job, witness, rereadBytes))
	statements, err := s.Curator.FillGap(ctx, point, sheet.Passage, round)
	var doubtful []guide.Fact
	for _, fact := range sheet.Facts(statements) {
		fact.Points = []string{point.ID}
		if !reading.Supported(fact, sheet.Source, s.Brief.Lang) {
			doubtful = append(doubtful, fact)
			continue
		}
		kept = union(kept, []string{fact.ID})
		if !record.Facts.Has(job, fact.ID) {
			record.Facts.Put(job, fact.ID, fact)
		}
	}
	if kept == nil && doubtful != nil {
		reread.Put(job, fmt.Sprint("gap/", point.ID, "/", round), doubtful)
		record.Report(job, guide.Finding{
			Node: "close_gaps", Kind: guide.Unanchored, Item: point.ID, Subject: point.Title,
			Detail: "its facts lack quotes that bear them out", Severity: guide.Blocking,
		})
	}
	return kept, sheet.Forgive(job, "gate_inventory", err)
}
