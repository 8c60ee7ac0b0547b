package cover

import (
	"container/heap"
	"slices"

	"leitfaden/backend/guide"
	"leitfaden/backend/writer"
	"leitfaden/backend/writer/builtin/excerpt"
	"leitfaden/backend/writer/builtin/study"
)

// What a pick costs beyond its words. Each break in the reading has its price.
var (
	entryCost     = study.T("entry", 4)
	paragraphCost = study.T("para", 6)  // starting where nothing before it is picked
	midwayCost    = study.T("mid", 10)  // starting within a paragraph
	partCost      = study.T("part", 30) // being the first from its part
	// fading is what is left of a concept's weight each time it is covered.
	fading = study.T("fade", 0.4)
)

type selection struct {
	pool     []candidate
	concepts []concept
	sole     bool // there is only one publisher, who needs no witness

	words     int
	order     []int               // of the picks
	taken     map[*study.Part]int // words
	witnesses map[int][]int       // by the pick that stands alone
	backs     map[int][]int       // by a witness: the bundle that it backs
	said      saidSoFar
	doubted   []int // worth picking, but without a witness
}

// Choose returns a group for each passage that the guide should quote: its
// excerpts in order, and then the excerpts of other publishers that say the same.
func Choose(s *study.Study, survey writer.Survey, brief guide.Brief) []writer.Group {
	pick := selection{
		pool: candidatesOf(s, survey.Mentions), taken: map[*study.Part]int{}, witnesses: map[int][]int{}, backs: map[int][]int{}, said: saidSoFar{holders: map[string][]int{}, texts: map[string]bool{}},
	}
	pick.sole = isSole(pick.pool)
	pick.concepts = conceptsOf(s, pick.pool, pick.sole)
	if survey.Published {
		pick.keep(survey.Known, brief.Wanted)
	}
	pick.fill(budget(s, brief.Depth))
	pick.dropRepeats()
	return pick.groups()
}

func isSole(pool []candidate) bool {
	publishers := map[string]bool{}
	for i := range pool {
		if pool[i].part.Relevance >= study.OnTopic {
			publishers[pool[i].publisher()] = true
		}
	}
	return len(publishers) == 1
}

// budget returns how many words the excerpts may have.
func budget(s *study.Study, depth guide.Depth) int {
	const (
		background, primary = 0.189, 0.48
		// Little material is hardly shortened: it has little to spare.
		short, shortShare = 1800, 0.8
	)
	var byShare, onTopic float64
	for _, part := range s.Parts {
		share := background
		if part.Document.Primary {
			share = primary
		}
		byShare += share * float64(part.Words)
		onTopic += part.Relevance * float64(part.Words)
	}
	most := map[guide.Depth]float64{guide.Quick: 8_000, guide.Thorough: 40_000}[depth]
	if most == 0 {
		most = 24_000
	}
	return int(min(most, max(min(byShare, primary*onTopic), min(short, shortShare*onTopic))))
}

// keep picks again what the published guide has.
func (s *selection) keep(known []writer.Group, wanted []string) {
	index := map[string]int{}
	for i := range s.pool {
		index[s.pool[i].ID] = i
	}
	for _, group := range known {
		root := index[group.Mentions[0]]
		first := &s.pool[root]
		if first.Title != group.Title || first.needs != none || first.state != free {
			continue // its pick is gone, and only witnesses are left
		}
		var own, others []int
		for _, id := range group.Mentions {
			switch i := index[id]; {
			case s.pool[i].publisher() != first.publisher():
				others = append(others, i)
			case i == root || slices.Contains(own, s.pool[i].needs):
				own = append(own, i)
			}
		}
		if !excerpt.LeadsIn(s.pool[own[len(own)-1]].text) && (len(others) > 0 || s.needsNoWitness(first) || slices.Contains(wanted, group.Title)) {
			s.take(own, others)
		}
	}
}

func (s *selection) needsNoWitness(c *candidate) bool { return s.sole || c.part.Document.Primary }

// fill picks what adds the most for its cost, again and again. A candidate's worth
// only falls unless its part gets a pick, so the queue is brought up to date lazily.
func (s *selection) fill(budget int) {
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
		if s.worth(bundle) < best.worth {
			offer(best.candidate)
			continue
		}
		if s.words+s.length(bundle) > budget || !s.admit(bundle) {
			continue
		}
		const neighbourhood = 40
		for i := max(0, best.candidate-neighbourhood); i < min(len(s.pool), best.candidate+neighbourhood); i++ {
			if s.pool[i].part == s.pool[best.candidate].part {
				offer(i)
			}
		}
	}
}

// bundle returns a candidate with what it needs and the guide lacks, or nil if it cannot be picked.
func (s *selection) bundle(i int) []int {
	const longestChain = 6
	if s.pool[i].state != free || excerpt.LeadsIn(s.pool[i].text) {
		return nil
	}
	bundle := []int{i}
	for at := s.pool[i].needs; at != none && s.pool[at].state != picked; at = s.pool[at].needs {
		if s.pool[at].state == barred || len(bundle) == longestChain {
			return nil
		}
		bundle = append(bundle, at)
	}
	// One item makes no list.
	if s.pool[i].form == excerpt.Item && len(bundle) > 1 {
		for _, sibling := range []int{i - 1, i + 1, none} {
			if sibling == none {
				return nil
			}
			if sibling < len(s.pool) && s.pool[sibling].needs == s.pool[i].needs && s.pool[sibling].form == excerpt.Item && s.pool[sibling].state == free {
				bundle = append(bundle, sibling)
				break
			}
		}
	}
	slices.Sort(bundle)
	return bundle
}

func (s *selection) length(bundle []int) (words int) {
	for _, i := range bundle {
		words += s.pool[i].words
	}
	return words
}

func (s *selection) conceptsIn(bundle []int) []int {
	if len(bundle) == 1 {
		return s.pool[bundle[0]].concepts
	}
	var concepts []int
	for _, i := range bundle {
		concepts = append(concepts, s.pool[i].concepts...)
	}
	slices.Sort(concepts)
	return slices.Compact(concepts)
}

func (s *selection) worth(bundle []int) float64 {
	if len(bundle) == 0 {
		return 0
	}
	var gain float64
	for _, id := range s.conceptsIn(bundle) {
		gain += s.concepts[id].left
	}
	first := &s.pool[bundle[0]]
	cost := float64(s.length(bundle)) + entryCost
	if first.needs == none && (!first.adjoins || s.pool[bundle[0]-1].state != picked) {
		cost += paragraphCost
		if !first.opens {
			cost += midwayCost
		}
	}
	if s.taken[first.part] == 0 {
		cost += partCost
	}
	gain /= 1 + study.T("crowd", 0.06)*float64(s.taken[first.part])/100
	for _, i := range bundle {
		cost += study.T("chat", 4) * float64(s.pool[i].chatter)
	}
	if first.part.Relevance < study.OnTopic {
		return 0
	}
	return first.part.Relevance * (1 + 2*first.part.Wished) * gain / cost
}

// admit picks a bundle, unless it repeats an earlier pick or lacks a witness.
func (s *selection) admit(bundle []int) bool {
	for _, i := range bundle {
		if s.said.repeats(&s.pool[i]) {
			s.pool[i].state = barred
			return false
		}
	}
	if !s.release(bundle) {
		return false
	}
	var witnesses []int
	if first := &s.pool[bundle[0]]; first.needs == none {
		witnesses = s.witnessesOf(bundle, nil)
		if len(witnesses) == 0 && !s.needsNoWitness(first) {
			s.doubted = append(s.doubted, bundle[0])
			return false
		}
	}
	s.take(bundle, witnesses)
	return true
}

func (s *selection) take(bundle, witnesses []int) {
	for _, id := range s.conceptsIn(bundle) {
		s.concepts[id].left *= fading
	}
	for _, i := range bundle {
		s.pool[i].state = picked
		s.said.add(&s.pool[i])
	}
	for _, i := range witnesses {
		s.backs[i] = bundle
	}
	s.witnesses[bundle[0]] = witnesses
	s.taken[s.pool[bundle[0]].part] += s.length(bundle)
	s.words, s.order = s.words+s.length(bundle), append(s.order, bundle...)
}

type offered struct {
	candidate int
	worth     float64
}

// offers is a heap with the best on top.
type offers []offered

func (o offers) Len() int      { return len(o) }
func (o offers) Swap(i, j int) { o[i], o[j] = o[j], o[i] }
func (o offers) Less(i, j int) bool {
	return o[i].worth > o[j].worth || o[i].worth == o[j].worth && o[i].candidate < o[j].candidate
}

func (o *offers) Push(x any) {
	offer, _ := x.(offered)
	*o = append(*o, offer)
}

func (o *offers) Pop() any {
	last := (*o)[len(*o)-1]
	*o = (*o)[:len(*o)-1]
	return last
}
