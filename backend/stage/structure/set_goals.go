package structure

import (
	"context"
	"slices"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

const goalRounds = 2

// SetGoals gives every point a theme.
func (s *Stage) SetGoals(ctx context.Context, job *engine.Job) error {
	offers := divideFacts(job)
	free := map[string]bool{}
	for _, offer := range offers {
		free[offer.Point.ID] = true
	}
	unplaced := func() []writer.Offer {
		return slices.DeleteFunc(slices.Clone(offers), func(o writer.Offer) bool { return !free[o.Point.ID] })
	}
	goals := addGoals(nil, record.Goals.Get(job.Previous), free)
	if len(goals) > 0 && 3*len(free) <= len(offers) {
		s.joinNearestGoals(goals, offers, free)
	}
	for round := 0; round < goalRounds && len(free) > 0; round++ {
		more, err := s.Architect.SetGoals(ctx, record.Corpus(job), unplaced(), goals)
		if err != nil {
			return err
		}
		goals = addGoals(goals, more, free)
	}
	rest := guide.Goal{Title: guide.FurtherTopics[s.Brief.Lang]}
	for _, offer := range unplaced() {
		rest.Points = append(rest.Points, offer.Point.ID)
	}
	goals = addGoals(goals, []guide.Goal{rest}, free)

	record.Goals.Put(job, goals)
	for _, goal := range goals {
		job.Send(groupTask(goal, engine.Medium))
	}
	return nil
}

// divideFacts gives a fact that several points keep to the first of them, and
// returns the points that have facts of their own.
func divideFacts(job *engine.Job) (offers []writer.Offer) {
	taken := map[string]bool{}
	for _, point := range record.Checklist(job) {
		own := slices.DeleteFunc(record.Selections.Get(job, point.ID).Kept, func(id string) bool { return taken[id] })
		for _, id := range own {
			taken[id] = true
		}
		if len(own) > 0 {
			ownFacts.Put(job, point.ID, own)
			offers = append(offers, writer.Offer{Point: point, Facts: record.FactsByID(job, own)})
		}
	}
	return offers
}

// addGoals takes the free points that more names, under their goal's title.
func addGoals(goals, more []guide.Goal, free map[string]bool) []guide.Goal {
	for _, goal := range more {
		if goal.Title == "" {
			continue
		}
		points := record.Take(goal.Points, free)
		if i := slices.IndexFunc(goals, func(g guide.Goal) bool { return g.Title == goal.Title }); i >= 0 {
			goals[i].Points = append(goals[i].Points, points...)
		} else if len(points) > 0 {
			goals = append(goals, guide.Goal{ID: guide.ID("goal", goal.Title), Title: goal.Title, Points: points, Sections: goal.Sections})
		}
	}
	return goals
}

// joinNearestGoals settles a few new points in code: each joins the goal of the
// placed point that is most like it.
func (s *Stage) joinNearestGoals(goals []guide.Goal, offers []writer.Offer, free map[string]bool) {
	stemsOf := map[string][]string{}
	for _, offer := range offers {
		stemsOf[offer.Point.ID] = s.stems(offer.Point.Title, offer.Facts)
	}
	var placed [][]string
	var goalOf []int
	for i, goal := range goals {
		for _, point := range goal.Points {
			placed, goalOf = append(placed, stemsOf[point]), append(goalOf, i)
		}
	}
	index := text.NewIndex(placed)
	for _, offer := range offers {
		if id := offer.Point.ID; free[id] {
			for _, match := range index.Best(stemsOf[id], 1) {
				goal := &goals[goalOf[match.Doc]]
				goal.Points = append(goal.Points, record.Take([]string{id}, free)...)
			}
		}
	}
}

func factsOfGoal(r store.Reader, goal guide.Goal) (facts []string) {
	for _, point := range goal.Points {
		facts = append(facts, ownFacts.Get(r, point)...)
	}
	return facts
}
