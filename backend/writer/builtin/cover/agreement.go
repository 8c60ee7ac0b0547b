package cover

import (
	"cmp"
	"maps"
	"slices"

	"leitfaden/backend/text"
	"leitfaden/backend/writer"
	"leitfaden/backend/writer/builtin/excerpt"
	"leitfaden/backend/writer/builtin/study"
)

// witnessesOf returns the free excerpt of another publisher that shares the most
// concepts with a bundle, if it shares enough.
func (s *selection) witnessesOf(bundle []int) []int {
	const mostHolders = 200 // a commoner concept is no sign of the same statement
	leastConcepts := int(study.T("wit", 3))
	shared := map[int]int{}
	for _, id := range s.conceptsIn(bundle) {
		if holders := s.concepts[id].holders; len(holders) <= mostHolders {
			for _, holder := range holders {
				if c := &s.pool[holder]; c.state == free && c.part.Relevance >= study.OnTopic && c.publisher() != s.pool[bundle[0]].publisher() {
					shared[holder]++
				}
			}
		}
	}
	if len(shared) == 0 {
		return nil
	}
	best := slices.MaxFunc(slices.Sorted(maps.Keys(shared)), func(a, b int) int { return cmp.Compare(shared[a], shared[b]) })
	if shared[best] < leastConcepts {
		return nil
	}
	return []int{best}
}

// saidSoFar indexes the sentences of the picks.
type saidSoFar struct {
	sizes   []int
	holders map[string][]int
	texts   map[string]bool
}

func distinct(terms []string) []string { return slices.Compact(slices.Sorted(slices.Values(terms))) }

func (s *saidSoFar) add(c *candidate) {
	s.texts[c.text] = true
	for _, sentence := range c.sentences {
		terms := distinct(sentence)
		for _, term := range terms {
			s.holders[term] = append(s.holders[term], len(s.sizes))
		}
		s.sizes = append(s.sizes, len(terms))
	}
}

// repeats reports whether much of a candidate is in sentences that say little more than an earlier one.
func (s *saidSoFar) repeats(c *candidate) bool {
	const leastShared = 4
	var repeated, total int
	for _, sentence := range c.sentences {
		terms, shared, most := distinct(sentence), map[int]int{}, 0
		for _, term := range terms {
			for _, holder := range s.holders[term] {
				shared[holder]++
				most = max(most, shared[holder])
			}
		}
		if total += len(terms); most >= leastShared && float64(most) >= study.T("same", 0.65)*float64(len(terms)) {
			repeated += len(terms)
		}
	}
	return s.texts[c.text] || float64(repeated) > study.T("sameshare", 0.35)*float64(total)
}

// dropRepeats takes back the later pick wherever the guide's own check would find
// a repetition: a quotation cannot be reworded.
func (s *selection) dropRepeats() {
	texts := make([]string, len(s.order))
	for n, i := range s.order {
		texts[n] = s.pool[i].text
	}
	repeats, _ := text.Repeats(texts)
	for _, repeat := range repeats {
		s.pool[s.order[repeat.Later.Text]].state = barred
	}
}

// groups joins each pick that stands alone with those that need it, and its witnesses.
func (s *selection) groups() (groups []writer.Group) {
	const mostDoubted = 30
	chains, rootOf := map[int][]int{}, map[int]int{}
	for i := range s.pool {
		root, rooted := rootOf[s.pool[i].needs]
		if s.pool[i].needs == none {
			root, rooted = i, true
		}
		if rooted && s.pool[i].state == picked {
			rootOf[i], chains[root] = root, append(chains[root], i)
		}
	}
	for _, i := range s.doubted {
		if len(chains) > 0 && len(groups) < mostDoubted && s.pool[i].state == free && !excerpt.LeadsIn(s.pool[i].text) {
			s.pool[i].state = barred
			groups = append(groups, s.group([]int{i}))
		}
	}
	for _, root := range slices.Sorted(maps.Keys(chains)) {
		chain := chains[root]
		for len(chain) > 0 && excerpt.LeadsIn(s.pool[chain[len(chain)-1]].text) {
			chain = chain[:len(chain)-1]
		}
		if len(chain) > 0 {
			groups = append(groups, s.group(append(chain, s.witnesses[root]...)))
		}
	}
	return groups
}

func (s *selection) group(members []int) writer.Group {
	first := &s.pool[members[0]]
	group := writer.Group{Title: first.Title, Main: first.part.Document.Primary}
	for _, i := range members {
		group.Mentions = append(group.Mentions, s.pool[i].ID)
	}
	return group
}
