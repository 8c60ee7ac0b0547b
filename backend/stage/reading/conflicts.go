package reading

import (
	"slices"

	"leitfaden/backend/guide"
)

// Conflicts holds for each disputed fact those that say otherwise.
type Conflicts map[string][]string

// ConflictsAmong collects the conflicts of facts.
func ConflictsAmong(facts []guide.Fact) Conflicts {
	conflicts := Conflicts{}
	for _, fact := range facts {
		if len(fact.Conflicts) > 0 {
			conflicts[fact.ID] = fact.Conflicts
		}
	}
	return conflicts
}

// Sides returns a fact and all that it conflicts with, directly or through others.
func (c Conflicts) Sides(fact string) []string {
	sides := []string{fact}
	for i := 0; i < len(sides); i++ {
		for _, other := range c[sides[i]] {
			if !slices.Contains(sides, other) {
				sides = append(sides, other)
			}
		}
	}
	return sides
}
