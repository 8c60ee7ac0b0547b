package structure

import (
	"context"
	"fmt"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/text"
)

const (
	maxKnownSections = 3
	minKnownJaccard  = 0.12
)

// Gate opens when every kept fact stands in exactly one section, which puts
// every point that is not waived into one.
func (s *Stage) Gate(_ context.Context, job *engine.Job) error {
	outline := record.Outline.Get(job)
	if blockMisplaced(job, outline) {
		return nil
	}
	if len(outline) == 0 {
		return engine.Fail(fault.New(guide.OffTopic, "no fact about %q has a quote that bears it out, so there is no guide", s.Brief.Topic))
	}
	if s.Brief.ReviewOutline && !approved.Get(job) && !record.Book.IsSet(job.Previous) {
		return engine.Pause(fault.New(guide.OutlineReview, "the outline is ready for your review; nothing has been written yet"))
	}
	s.handOutSections(job, outline)
	return nil
}

func blockMisplaced(job *engine.Job, outline guide.Outline) (blocked bool) {
	places := map[string]int{}
	for _, fact := range outline.Facts() {
		places[fact]++
	}
	record.Reconcile(job, record.OpenFrom(job, "gate_structure"), nil)
	for _, goal := range record.Goals.Get(job) {
		for _, fact := range factsOfGoal(job, goal) {
			if places[fact] == 1 {
				continue
			}
			blocked = true
			job.Block(record.Blocker(record.Report(job, guide.Finding{
				Node: "gate_structure", Kind: guide.Misplaced, Item: fact, Subject: record.Facts.Get(job, fact).Title,
				Detail: fmt.Sprintf("the fact stands in %d sections", places[fact]), Severity: guide.Blocking,
			})))
			job.Send(groupTask(goal, engine.Small))
		}
	}
	return blocked
}

func (s *Stage) handOutSections(job *engine.Job, outline guide.Outline) {
	all := outline.Sections()
	stems := s.sectionStems(job, all)
	index, position := text.NewIndex(stems), 0
	for _, chapter := range outline {
		for _, section := range chapter.Sections {
			plan := record.Plan{Section: section, Chapter: chapter.Title, Position: position}
			for _, match := range index.Best(stems[position], 2*maxKnownSections) {
				related := match.Doc < position && text.Jaccard(stems[match.Doc], stems[position]) >= minKnownJaccard
				if related && len(plan.Known) < maxKnownSections {
					plan.Known = append(plan.Known, all[match.Doc])
				}
			}
			record.Plans.Put(job, section.ID, plan)
			job.Send(engine.Next{Node: "write", Item: section.ID, Label: section.Title, Class: engine.Medium})
			position++
		}
		job.Send(engine.Next{Node: "write_intro", Item: chapter.ID, Label: chapter.Title, Class: engine.Medium})
	}
}
