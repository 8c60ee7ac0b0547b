// Package cover chooses the excerpts that say the most of what the publishers
// agree on, in the fewest words.
package cover

import (
	"container/heap"
	"slices"

	"leitfaden/backend/guide"
	"leitfaden/backend/writer"
	"leitfaden/backend/writer/builtin/excerpt"
	"leitfaden/backend/writer/builtin/study"
)

type selection struct {
	corpus   *study.Study
	pool     []candidate
	concepts []concept
	sole     bool // there is only one publisher, who needs no witness
	roomy    bool // nearly all would fit

	words     int
	order     []int               // of the picks
	taken     map[*study.Part]int // words
	openings  map[int][]int       // by their first candidate
	defined   map[string]bool
	said      saidSoFar
	witnesses map[int][]int // by the pick that stands alone
	doubted   []int         // worth picking, but without a witness
}

// Choose returns a group for each passage that the guide should quote, and for
// the best few that no second publisher bears out.
func Choose(s *study.Study, survey writer.Survey, brief guide.Brief) []writer.Group {
	pick := selection{
		corpus: s, pool: candidatesOf(s, survey.Mentions), said: newSaidSoFar(s),
		taken: map[*study.Part]int{}, openings: map[int][]int{}, defined: map[string]bool{}, witnesses: map[int][]int{},
	}
	room, quotable, publishers := budget(s, brief.Depth), 0, map[string]bool{}
	for i := range pick.pool {
		if c := &pick.pool[i]; c.state == free {
			quotable, publishers[c.publisher()] = quotable+c.words, true
		}
	}
	pick.sole, pick.roomy = len(publishers) == 1, quotable <= shortGuide
	pick.weighConcepts()
	if survey.Published {
		room = pick.keep(survey, brief.Wanted, room)
	}
	pick.fill(room)
	pick.dropRepeats()
	return pick.groups()
}

// keep picks again what the published guide has, and returns the budget for
// going on. While that guide is about full, only new text may add to it.
func (s *selection) keep(survey writer.Survey, wanted []string, budget int) int {
	const fullShare, edit = 0.95, 60
	index := map[string]int{}
	for i := range s.pool {
		index[s.pool[i].ID] = i
	}
	for _, group := range survey.Known {
		var bundle []int
		for _, id := range group.Mentions {
			if i, found := index[id]; found && s.pool[i].state == free && (s.pool[i].needs == none && (bundle == nil || s.pool[bundle[0]].part == s.pool[i].part) || slices.Contains(bundle, s.pool[i].needs)) {
				bundle = append(bundle, i)
			}
		}
		if bundle = s.withoutLeadIns(bundle); len(bundle) == 0 {
			continue
		}
		if s.borneOut(bundle) || slices.Contains(wanted, group.Title) {
			s.take(bundle)
		}
	}
	if float64(s.words) < fullShare*float64(budget) {
		return budget
	}
	for i := range s.pool {
		s.pool[i].passedOver = survey.Judged[s.pool[i].ID]
	}
	return budget + edit
}

// fill picks what adds the most for its cost, again and again. A candidate's worth
// only falls unless its part gets a pick, so the queue is brought up to date lazily.
func (s *selection) fill(budget int) {
	const neighbourhood = 40
	var queue offers
	offer := func(i int) {
		if worth := s.worth(s.bundle(i)); worth > 0 {
			heap.Push(&queue, offered{i, worth})
		}
	}
	for i := range s.pool {
		offer(i)
	}
	for queue.Len() > 0 && s.words < budget {
		best, _ := heap.Pop(&queue).(offered)
		bundle := s.bundle(best.candidate)
		if bundle == nil || s.words+s.room(bundle) > budget {
			continue
		}
		if s.worth(bundle) < best.worth || s.barRepeats(bundle) {
			offer(best.candidate)
			continue
		}
		if !s.admit(bundle) {
			continue
		}
		for i := max(0, best.candidate-neighbourhood); i < min(len(s.pool), best.candidate+neighbourhood); i++ {
			if s.pool[i].part == s.pool[best.candidate].part {
				offer(i)
			}
		}
	}
}

// admit picks a bundle, unless it lacks a witness.
func (s *selection) admit(bundle []int) bool {
	if first := &s.pool[bundle[0]]; first.needs == none && !s.borneOut(bundle) {
		s.doubted = append(s.doubted, bundle[0])
		return false
	}
	s.take(bundle)
	return true
}

func (s *selection) take(bundle []int) {
	const fading = 0.18 // what is left of a concept's weight each time it is covered
	for _, id := range s.conceptsIn(bundle) {
		s.concepts[id].left *= fading
	}
	s.divideIntoPoints(bundle)
	s.words, s.order = s.words+s.room(bundle), append(s.order, bundle...)
	for _, i := range bundle {
		c := &s.pool[i]
		c.state, s.taken[c.part], s.defined[c.defines] = picked, s.taken[c.part]+c.words, c.defines != ""
		s.said.add(c)
	}
}

// room returns the words that a bundle takes, with its title if it starts a section.
func (s *selection) room(bundle []int) int {
	if part := s.pool[bundle[0]].part; s.taken[part] == 0 {
		return s.length(bundle) + excerpt.Length(part.Title)
	}
	return s.length(bundle)
}
