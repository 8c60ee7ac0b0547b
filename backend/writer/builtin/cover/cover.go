// Package cover chooses the excerpts that say the most of what the publishers
// agree on, in the fewest words.
package cover

import (
	"container/heap"
	"slices"

	"leitfaden/backend/guide"
	"leitfaden/backend/writer"
	"leitfaden/backend/writer/builtin/study"
)

type selection struct {
	pool     []candidate
	concepts []concept
	sole     bool // there is only one publisher, who needs no witness
	roomy    bool // nearly all would fit

	words     int
	order     []int // of the picks
	opened    map[*study.Part]bool
	defined   map[string]bool
	said      saidSoFar
	witnesses map[int][]int // by the pick that stands alone
	doubted   []int         // worth picking, but without a witness
}

// Choose returns a group for each passage that the guide should quote, and for
// the best few that no second publisher bears out.
func Choose(s *study.Study, survey writer.Survey, brief guide.Brief) []writer.Group {
	pick := selection{
		pool: candidatesOf(s, survey.Mentions), said: newSaidSoFar(s),
		opened: map[*study.Part]bool{}, defined: map[string]bool{}, witnesses: map[int][]int{},
	}
	words, quotable, publishers := budget(s, brief.Depth), 0, map[string]bool{}
	for i := range pick.pool {
		if c := &pick.pool[i]; c.state == free {
			quotable, publishers[c.publisher()] = quotable+c.words, true
		}
	}
	pick.sole, pick.roomy = len(publishers) == 1, quotable <= shortGuide
	pick.weighConcepts(s)
	if survey.Published {
		words = pick.keep(survey, brief.Wanted, words)
	}
	pick.fill(words)
	pick.dropRepeats()
	return pick.groups()
}

// shortGuide is a length in words below which only repetitions are left out.
const shortGuide = 1800

// budget returns how many words the excerpts may have.
func budget(s *study.Study, depth guide.Depth) int {
	// With its headings, a guide stays within a fifth of its background and half of its primary sources.
	const background, primary = 0.189, 0.485
	const longestCovering = 60_000 // what has to be covered may take more room than any depth gives
	const ofRelevant = 0.32        // where much of the background is about something else
	var ofAll, ofTopic, onTopic, toCover float64
	for _, part := range s.Parts {
		share, relevant := background, min(1, 2*part.Relevance)*float64(part.Words)
		if part.Document.Primary {
			share, toCover = primary, toCover+primary*relevant
		}
		ofAll, ofTopic, onTopic = ofAll+share*float64(part.Words), ofTopic+max(share, ofRelevant)*relevant, onTopic+relevant
	}
	longest := 24_000.0
	switch depth {
	case guide.Quick:
		longest /= 3
	case guide.Thorough:
		longest *= 1.5
	default:
	}
	return int(max(min(max(longest, min(toCover, longestCovering)), ofAll, ofTopic), min(shortGuide, onTopic)))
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
		if bundle = s.complete(bundle); len(bundle) == 0 {
			continue
		}
		witnesses := s.witnessesOf(bundle)
		if len(witnesses) > 0 || s.needsNoWitness(&s.pool[bundle[0]]) || slices.Contains(wanted, group.Title) {
			s.take(bundle, witnesses)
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
		if bundle == nil || s.words+s.length(bundle) > budget {
			continue
		}
		if s.worth(bundle) < best.worth {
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

// admit picks a bundle, unless it repeats an earlier pick or lacks a witness.
func (s *selection) admit(bundle []int) bool {
	sameTerms := 0.65
	if s.roomy {
		sameTerms = 0.5 // no budget keeps a paraphrase out
	}
	for _, i := range bundle {
		if s.said.repeats(&s.pool[i], sameTerms) {
			s.pool[i].state = barred
			return false
		}
	}
	var witnesses []int
	if first := &s.pool[bundle[0]]; first.needs == none {
		witnesses = s.witnessesOf(bundle)
		if len(witnesses) == 0 && !s.needsNoWitness(first) {
			s.doubted = append(s.doubted, bundle[0])
			return false
		}
	}
	s.take(bundle, witnesses)
	return true
}

func (s *selection) take(bundle, witnesses []int) {
	// fading is what is left of a concept's weight each time it is covered.
	const fading = 0.38
	for _, id := range s.conceptsIn(bundle) {
		s.concepts[id].left *= fading
	}
	for n, i := range bundle {
		c := &s.pool[i]
		if n > 0 && c.needs == none {
			c.needs = bundle[n-1] // it came with the one before, and makes one point with it
		}
		c.state, s.opened[c.part], s.defined[c.defines] = picked, true, c.defines != ""
		s.said.add(c)
	}
	s.witnesses[bundle[0]] = witnesses
	s.words, s.order = s.words+s.length(bundle), append(s.order, bundle...)
}
