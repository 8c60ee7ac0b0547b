package inventory

import (
	"context"
	"maps"
	"slices"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/reading"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

const factsPerBatch = 90

// MapFacts gives each fact its point, and keeps for each point the facts that
// add something. This is where the guide gets short.
func (s *Stage) MapFacts(ctx context.Context, job *engine.Job) error {
	if job.Item == record.All {
		return s.handOutOffers(ctx, job)
	}
	var points []string
	if err := job.Decode(&points); err != nil {
		return err
	}
	offers, selections := make([]writer.Offer, len(points)), make([]record.Selection, len(points))
	for i, id := range points {
		selections[i] = record.Selections.Get(job, id)
		offers[i] = writer.Offer{Point: record.Points.Get(job, id), Facts: record.FactsByID(job, selections[i].Offered)}
	}
	choices, err := s.Curator.ChooseFacts(ctx, offers)
	if err != nil {
		return err
	}
	for i, choice := range choices {
		selection := selections[i]
		selection.Kept = union(record.Take(choice, record.Set(selection.Offered)), selection.Kept)
		record.Selections.Put(job, points[i], selection)
		if len(selection.Kept) == 0 && selection.Rereads == 0 {
			job.Send(gapTask(offers[i].Point, false))
		}
	}
	return nil
}

// keepDisputes keeps all sides of each conflict that touches a point, whether
// they are chosen or not. The first point to keep them thus gets them all.
func keepDisputes(selection *record.Selection, conflicts reading.Conflicts) {
	for _, fact := range slices.Concat(selection.Offered, selection.Kept) {
		if sides := conflicts.Sides(fact); len(sides) > 1 {
			selection.Kept = union(selection.Kept, sides)
		}
	}
}

func (s *Stage) handOutOffers(ctx context.Context, job *engine.Job) error {
	facts, checklist := merged.Get(job), record.Checklist(job)
	if err := s.assign(ctx, facts, checklist); err != nil {
		return err
	}
	offered, present := map[string][]string{}, record.Set(idsOf(facts))
	record.Facts.Clear(job)
	for _, fact := range facts {
		record.Facts.Put(job, fact.ID, fact)
		for _, point := range fact.Points {
			offered[point] = append(offered[point], fact.ID)
		}
	}
	var batch []string
	size := 0
	flush := func() {
		if len(batch) > 0 {
			job.Send(engine.Next{Node: "map_facts", Item: batch[0], Label: record.Points.Get(job, batch[0]).Title + " …", Class: engine.Medium, Input: batch})
		}
		batch, size = nil, 0
	}
	record.Selections.Clear(job)
	conflicts := reading.ConflictsAmong(facts)
	for _, point := range checklist {
		selection, settled := earlierSelection(job, point, offered[point.ID], present)
		keepDisputes(&selection, conflicts)
		record.Selections.Put(job, point.ID, selection)
		switch {
		case settled:
		case len(selection.Offered) == 0:
			job.Send(gapTask(point, false))
		default:
			batch = append(batch, point.ID)
			if size += len(selection.Offered); size >= factsPerBatch {
				flush()
			}
		}
	}
	flush()
	return nil
}

// assign finds points for the facts that came without: in code where a fact
// quotes a point's evidence, else by asking.
func (s *Stage) assign(ctx context.Context, facts []guide.Fact, checklist []guide.Point) error {
	type evidence struct {
		text.Span
		point string
	}
	bySource := map[string][]evidence{}
	for _, point := range checklist {
		for _, witness := range point.Witnesses {
			bySource[witness.Source] = append(bySource[witness.Source], evidence{witness.Span, point.ID})
		}
	}
	var homeless []guide.Fact
	var places []int
	for i, fact := range facts {
		if len(fact.Points) > 0 {
			continue
		}
		near := bySource[fact.Source]
		if at := slices.IndexFunc(near, func(e evidence) bool { return e.Overlap(fact.Anchors[0].Span) > 0 }); at >= 0 {
			facts[i].Points = []string{near[at].point}
		} else {
			homeless, places = append(homeless, fact), append(places, i)
		}
	}
	if len(homeless) == 0 {
		return nil
	}
	points, err := s.Curator.AssignFacts(ctx, checklist, homeless)
	for i, point := range points {
		if point != "" {
			facts[places[i]].Points = []string{point}
		}
	}
	return err
}

// earlierSelection returns the choice of an earlier round or version if it was
// made from the same facts, and otherwise a selection that is still to be made.
func earlierSelection(job *engine.Job, point guide.Point, offered []string, present map[string]bool) (record.Selection, bool) {
	for _, from := range []store.Reader{job, job.Previous} {
		earlier, found := record.Selections.Find(from, point.ID)
		decided := len(earlier.Kept) > 0 || earlier.Waiver != "" || from == store.Reader(job)
		if !found || !decided || !maps.Equal(record.Set(earlier.Offered), record.Set(offered)) {
			continue
		}
		// Facts that closed a gap never passed through the earlier nodes.
		earlier.Kept = slices.DeleteFunc(earlier.Kept, func(id string) bool { return !present[id] && !carryOver(job, record.Facts.Get(from, id)) })
		return earlier, true
	}
	return record.Selection{Offered: offered, Rereads: record.Selections.Get(job, point.ID).Rereads}, false
}

// carryOver keeps a fact if its quotes still stand in a source in use.
func carryOver(job *engine.Job, fact guide.Fact) bool {
	if !slices.Contains(record.InUse.Get(job), fact.Source) {
		return false
	}
	snapshot := record.Document(job, fact.Source).Text
	span, found := text.Locate(fact.Quotes(), snapshot)
	if found {
		fact.Passage, fact.Anchors, fact.Conflicts = span, reading.Anchors(fact.Source, snapshot, 0, []text.Span{span}), nil
	}
	if found || !slices.ContainsFunc(fact.Anchors, func(a guide.Anchor) bool { return !a.Holds(snapshot) }) {
		record.Facts.Put(job, fact.ID, fact)
		return true
	}
	return false
}
