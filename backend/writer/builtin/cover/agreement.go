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

// witnessesOf returns the excerpt of another publisher that shares the weightiest
// pairs of terms with a bundle, if any shares several.
func (s *selection) witnessesOf(bundle, except []int) []int {
	const mostHolders = 200 // a commoner concept is no sign of the same statement
	leastPairs := int(study.T("wit", 2))
	pairs, weights := map[int]int{}, map[int]float64{}
	for _, id := range s.conceptsIn(bundle) {
		if c := &s.concepts[id]; c.terms[0] != c.terms[1] && len(c.holders) <= mostHolders {
			for _, holder := range c.holders {
				pairs[holder]++
				weights[holder] += c.weight
			}
		}
	}
	maps.DeleteFunc(pairs, func(holder, shared int) bool {
		c := &s.pool[holder]
		taken := c.state == picked || s.backs[holder] != nil || slices.Contains(except, holder)
		return shared < leastPairs || taken || !c.distinct || c.part.Relevance < study.OnTopic || c.publisher() == s.pool[bundle[0]].publisher()
	})
	if len(pairs) == 0 {
		return nil
	}
	return []int{slices.MaxFunc(slices.Sorted(maps.Keys(pairs)), func(a, b int) int { return cmp.Compare(weights[a], weights[b]) })}
}

// release finds other witnesses for the picks that a bundle backs, and reports whether it could.
func (s *selection) release(bundle []int) bool {
	for _, i := range bundle {
		backed := s.backs[i]
		if backed == nil {
			continue
		}
		others := s.witnessesOf(backed, bundle)
		if len(others) == 0 && !s.needsNoWitness(&s.pool[backed[0]]) {
			return false
		}
		delete(s.backs, i)
		s.witnesses[backed[0]] = others
		for _, other := range others {
			s.backs[other] = backed
		}
	}
	return true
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
		if len(chains) > 0 && len(groups) < mostDoubted && s.pool[i].state == free && s.backs[i] == nil && !excerpt.LeadsIn(s.pool[i].text) {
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
