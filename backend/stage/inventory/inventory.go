// Package inventory collects the facts behind the checklist, and keeps those
// that the guide needs.
package inventory

import (
	"leitfaden/backend/guide"
	"leitfaden/backend/store"
	"leitfaden/backend/writer"
)

// Stage holds what the inventory workers need for one run.
type Stage struct {
	Brief   guide.Brief
	Curator writer.Curator

	layouts layouts
}

// The facts on their way to record.Facts. Order is rank: of two that say the
// same, the earlier one stays.
var (
	adopted  = store.NewCell[[]guide.Fact]("adopted-facts")
	reread   = store.NewTable[[]guide.Fact]("reread-facts") // by place and reader
	anchored = store.NewCell[[]guide.Fact]("anchored-facts")
	merged   = store.NewCell[[]guide.Fact]("merged-facts")
)

func idsOf(facts []guide.Fact) []string {
	ids := make([]string, len(facts))
	for i, fact := range facts {
		ids[i] = fact.ID
	}
	return ids
}
