package structure

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
)

// Order turns the goals' sections into the outline.
func (s *Stage) Order(ctx context.Context, job *engine.Job) error {
	var draft guide.Outline
	for _, goal := range record.Goals.Get(job) {
		if list := sections.Get(job, goal.ID); len(list) > 0 {
			draft = append(draft, guide.Chapter{Title: goal.Title, Sections: list})
		}
	}
	earlier, found := record.Outline.Find(job)
	if !found {
		earlier = record.Outline.Get(job.Previous)
	}
	outline, fits := follow(earlier, draft)
	if !fits && len(draft) > 0 {
		facts := map[string]guide.Fact{}
		for _, fact := range record.FactsByID(job, draft.Facts()) {
			facts[fact.ID] = fact
		}
		given := draft.Sections()
		arranged, err := s.Architect.Arrange(ctx, clone(draft), facts)
		if err != nil {
			return err
		}
		var left map[string]guide.Section
		if outline, left = adopt(arranged, given); len(left) > 0 || len(arranged.Sections()) != len(given) {
			outline = inSourceOrder(job, draft, facts)
			record.Report(job, guide.Finding{
				Node: "order", Kind: guide.FallbackOrder, Item: record.All, Subject: s.Brief.Topic, Severity: guide.Notice,
				Detail: "the proposed chapters did not hold each section once, so they follow the sources' order",
			})
		}
	}
	record.Outline.Put(job, named(outline, s.Brief.Lang))
	return nil
}

func clone(outline guide.Outline) guide.Outline {
	outline = slices.Clone(outline)
	for i := range outline {
		outline[i].Sections = slices.Clone(outline[i].Sections)
	}
	return outline
}

// adopt takes order and titles from layout, and everything else from the given
// sections. It also returns those that layout has no place for.
func adopt(layout guide.Outline, given []guide.Section) (outline guide.Outline, left map[string]guide.Section) {
	left = map[string]guide.Section{}
	for _, section := range given {
		left[section.ID] = section
	}
	for _, chapter := range layout {
		var list []guide.Section
		for _, placed := range chapter.Sections {
			if section, found := left[placed.ID]; found {
				delete(left, placed.ID)
				section.Title = cmp.Or(strings.TrimSpace(placed.Title), section.Title)
				list = append(list, section)
			}
		}
		if len(list) > 0 {
			outline = append(outline, guide.Chapter{ID: chapter.ID, Title: cmp.Or(strings.TrimSpace(chapter.Title), list[0].Title), Sections: list})
		}
	}
	return outline, left
}

// follow keeps an earlier outline if it has a place for most sections. A new
// section joins the last chapter on its goal.
func follow(earlier, draft guide.Outline) (guide.Outline, bool) {
	all := draft.Sections()
	outline, left := adopt(earlier, all)
	if 2*len(left) >= len(all) {
		return nil, false
	}
	home := map[string]int{}
	for i, chapter := range outline {
		for _, section := range chapter.Sections {
			home[section.Goal] = i
		}
	}
	for _, goal := range draft {
		for _, section := range goal.Sections {
			if _, homeless := left[section.ID]; !homeless {
				continue
			}
			if _, found := home[section.Goal]; !found {
				home[section.Goal], outline = len(outline), append(outline, guide.Chapter{Title: goal.Title})
			}
			chapter := &outline[home[section.Goal]]
			chapter.Sections = append(chapter.Sections, section)
		}
	}
	return outline, true
}

// inSourceOrder makes √n chapters of sections sorted by their median position
// in the sources, each named after the goal that most of its sections serve.
func inSourceOrder(job *engine.Job, draft guide.Outline, facts map[string]guide.Fact) (outline guide.Outline) {
	documents, position, theme := record.Corpus(job).ByID(), map[string]float64{}, map[string]string{}
	for _, goal := range draft {
		for _, section := range goal.Sections {
			var shares []float64
			for _, id := range section.Facts {
				shares = append(shares, float64(facts[id].Offset())/float64(len(documents[facts[id].Source].Text)))
			}
			slices.Sort(shares)
			position[section.ID], theme[section.ID] = shares[len(shares)/2], goal.Title
		}
	}
	all := draft.Sections()
	slices.SortStableFunc(all, func(a, b guide.Section) int { return cmp.Compare(position[a.ID], position[b.ID]) })
	for list := range slices.Chunk(all, int(math.Ceil(math.Sqrt(float64(len(all)))))) {
		votes := map[string]int{}
		for _, section := range list {
			votes[theme[section.ID]]++
		}
		title := slices.MaxFunc(slices.Sorted(maps.Keys(votes)), func(a, b string) int { return cmp.Compare(votes[a], votes[b]) })
		outline = append(outline, guide.Chapter{Title: title, Sections: list})
	}
	return outline
}
