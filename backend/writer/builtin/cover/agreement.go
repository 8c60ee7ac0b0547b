package cover

import (
	"cmp"
	"maps"
	"slices"

	"leitfaden/backend/writer"
	"leitfaden/backend/writer/builtin/study"
)

func (s *selection) needsNoWitness(c *candidate) bool { return s.sole || c.part.Document.Primary }

func (s *selection) borneOut(picks []int) bool {
	return s.needsNoWitness(&s.pool[picks[0]]) || len(s.witnessesOf(picks)) > 0
}

// divideIntoPoints starts a point with each paragraph of a bundle that stands alone,
// where the text on either side has witnesses of its own. The rest joins the point before.
func (s *selection) divideIntoPoints(bundle []int) {
	start := 0
	for n, i := range bundle[1:] {
		switch c := &s.pool[i]; {
		case c.needs != none:
		case c.opens && s.borneOut(bundle[start:n+1]) && s.borneOut(bundle[n+1:]):
			s.witnesses[bundle[start]], start = s.witnessesOf(bundle[start:n+1]), n+1
		default:
			c.needs = bundle[n]
		}
	}
	s.witnesses[bundle[start]] = s.witnessesOf(bundle[start:])
}

// witnessesOf returns, for each other publisher who shares several pairs of
// terms with a bundle in one excerpt, the excerpt that shares the weightiest.
func (s *selection) witnessesOf(bundle []int) (witnesses []int) {
	const mostHolders = 200 // a commoner concept is no sign of the same statement
	const leastPairs, mostWitnesses = 2, 3
	pairs, weights := map[int]int{}, map[int]float64{}
	for _, id := range s.conceptsIn(bundle) {
		if c := &s.concepts[id]; c.isPair() && len(c.holders) <= mostHolders {
			for _, holder := range c.holders {
				pairs[holder]++
				weights[holder] += c.weight
			}
		}
	}
	maps.DeleteFunc(pairs, func(holder, shared int) bool {
		return shared < leastPairs || s.pool[holder].part.Relevance < study.OnTopic
	})
	heard := []string{s.pool[bundle[0]].publisher()}
	for _, holder := range slices.SortedFunc(maps.Keys(pairs), func(a, b int) int { return cmp.Or(cmp.Compare(weights[b], weights[a]), a-b) }) {
		// A further witness has to come close to the best.
		if publisher := s.pool[holder].publisher(); !slices.Contains(heard, publisher) && len(witnesses) < mostWitnesses &&
			(len(witnesses) == 0 || 2*weights[holder] >= weights[witnesses[0]] && pairs[holder] > leastPairs) {
			heard, witnesses = append(heard, publisher), append(witnesses, holder)
		}
	}
	return witnesses
}

// groups joins each pick that stands alone with those that need it.
func (s *selection) groups() (groups []writer.Group) {
	const mostDoubted = 30
	for _, i := range s.doubted {
		if c := &s.pool[i]; len(groups) < mostDoubted && c.state == free && !c.leadsIn && !c.unfinished {
			c.state = barred
			groups = append(groups, s.group([]int{i}))
		}
	}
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
	for _, root := range slices.Sorted(maps.Keys(chains)) {
		if chain := s.withoutLeadIns(chains[root]); len(chain) > 0 {
			groups = append(groups, s.group(chain))
		}
	}
	return groups
}

func (s *selection) group(chain []int) writer.Group {
	first := &s.pool[chain[0]]
	group := writer.Group{Title: first.Title, Main: first.part.Document.Primary}
	for _, i := range chain {
		group.Mentions = append(group.Mentions, s.pool[i].ID)
	}
	for _, i := range s.witnesses[chain[0]] {
		group.Witnesses = append(group.Witnesses, s.pool[i].ID)
	}
	return group
}
