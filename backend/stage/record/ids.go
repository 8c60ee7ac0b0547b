package record

import (
	"leitfaden/backend/guide"
	"leitfaden/backend/store"
)

// Take returns those ids that are free, in order, and uses them up. It turns a
// writer's lists into ones that name only what exists, and nothing twice.
func Take(ids []string, free map[string]bool) (taken []string) {
	for _, id := range ids {
		if free[id] {
			delete(free, id)
			taken = append(taken, id)
		}
	}
	return taken
}

// Set returns ids as a set.
func Set(ids []string) map[string]bool {
	set := make(map[string]bool, len(ids))
	for _, id := range ids {
		set[id] = true
	}
	return set
}

// FactsByID returns the facts with these ids, in order.
func FactsByID(r store.Reader, ids []string) []guide.Fact {
	facts := make([]guide.Fact, len(ids))
	for i, id := range ids {
		facts[i] = Facts.Get(r, id)
	}
	return facts
}
