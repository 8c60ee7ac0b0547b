package structure

import (
	"cmp"
	"context"
	"slices"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/reading"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

const minSectionFacts = 4

func groupTask(goal guide.Goal, class engine.Class) engine.Next {
	return engine.Next{Node: "group_sections", Item: goal.ID, Label: goal.Title, Class: class, Input: goal}
}

// GroupSections puts a goal's facts into sections. The architect sees only facts
// that have no section yet; a few new ones, and those that it has passed over
// before, join the section that is most like them.
func (s *Stage) GroupSections(ctx context.Context, job *engine.Job) error {
	var goal guide.Goal
	if err := job.Decode(&goal); err != nil {
		return err
	}
	facts := factsOfGoal(job, goal)
	free := record.Set(facts)
	known, repairing := sections.Find(job, goal.ID)
	if !repairing {
		known = slices.DeleteFunc(record.Outline.Get(job.Previous).Sections(), func(s guide.Section) bool { return s.Goal != goal.ID })
	}
	list := addSections(nil, known, goal, free)
	if repairing || len(list) > 0 && len(free) < minSectionFacts {
		list = s.joinNearestSections(job, list, goal, record.Take(facts, free))
	} else {
		corpus := func() guide.Corpus { return record.Corpus(job) }
		more, err := s.Architect.GroupSections(ctx, corpus, goal, onlyFree(offersFor(job, goal.Points), free))
		if err != nil {
			return err
		}
		list = addSections(list, more, goal, free)
	}
	sections.Put(job, goal.ID, uniteConflicts(job, list))
	job.Send(record.Whole("order", engine.Medium))
	return nil
}

func onlyFree(offers []writer.Offer, free map[string]bool) []writer.Offer {
	for i := range offers {
		offers[i].Facts = slices.DeleteFunc(offers[i].Facts, func(f guide.Fact) bool { return !free[f.ID] })
	}
	return slices.DeleteFunc(offers, func(o writer.Offer) bool { return len(o.Facts) == 0 })
}

// addSections takes the free facts that more names. A section keeps the id that
// its first facts gave it, so links and bookmarks outlive a refresh.
func addSections(list, more []guide.Section, goal guide.Goal, free map[string]bool) []guide.Section {
	for _, section := range more {
		if section.Facts = record.Take(section.Facts, free); len(section.Facts) > 0 {
			section.ID = cmp.Or(section.ID, guide.ID(append([]string{goal.ID}, section.Facts...)...))
			section.Goal, section.Title = goal.ID, cmp.Or(section.Title, goal.Title)
			list = append(list, section)
		}
	}
	return list
}

func (s *Stage) joinNearestSections(job *engine.Job, list []guide.Section, goal guide.Goal, facts []string) []guide.Section {
	if len(list) == 0 {
		var chunks []guide.Section
		for chunk := range slices.Chunk(facts, 2*minSectionFacts) {
			chunks = append(chunks, guide.Section{Title: record.Facts.Get(job, chunk[0]).Title, Facts: chunk})
		}
		return addSections(nil, chunks, goal, record.Set(facts))
	}
	index := text.NewIndex(s.sectionStems(job, list))
	for _, fact := range record.FactsByID(job, facts) {
		nearest := len(list) - 1
		for _, match := range index.Best(s.stems("", []guide.Fact{fact}), 1) {
			nearest = match.Doc
		}
		list[nearest].Facts = append(list[nearest].Facts, fact.ID)
	}
	return list
}

// uniteConflicts moves a fact next to those that it contradicts, so that the
// reader meets both sides at once.
func uniteConflicts(job *engine.Job, list []guide.Section) []guide.Section {
	facts := guide.Outline{{Sections: list}}.Facts()
	free, conflicts := record.Set(facts), reading.ConflictsAmong(record.FactsByID(job, facts))
	for i, section := range list {
		list[i].Facts = nil
		for _, fact := range section.Facts {
			list[i].Facts = append(list[i].Facts, record.Take(conflicts.Sides(fact), free)...)
		}
	}
	return slices.DeleteFunc(list, func(s guide.Section) bool { return len(s.Facts) == 0 })
}
