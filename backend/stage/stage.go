// Package stage names the workers of the pipeline. Each stage has a package of
// its own; they share the tables in record.
package stage

import (
	"context"
	"slices"

	"leitfaden/backend/engine"
	"leitfaden/backend/stage/assembly"
	"leitfaden/backend/stage/corpus"
	"leitfaden/backend/stage/inventory"
	"leitfaden/backend/stage/structure"
	"leitfaden/backend/stage/writing"
	"leitfaden/backend/store"
	"leitfaden/backend/writer"
)

// Workers returns one run's workers by the names that pipeline.yaml uses.
func Workers(research corpus.Stage, w writer.Writer) map[string]engine.Worker {
	c := research.With(w)
	i := inventory.Stage{Brief: c.Brief, Curator: w}
	s := structure.Stage{Brief: c.Brief, Architect: w}
	t := writing.Stage{Brief: c.Brief, Author: w, Critic: w}
	a := assembly.Stage{Brief: c.Brief}
	return map[string]engine.Worker{
		"plan":           c.Plan,
		"search":         c.Search,
		"fetch":          c.Fetch,
		"extract_points": c.ExtractPoints,
		"agree_points":   c.AgreePoints,
		"gate_corpus":    c.Gate,

		"extract_facts":  i.ExtractFacts,
		"fix_anchors":    i.FixAnchors,
		"merge_facts":    i.MergeFacts,
		"map_facts":      i.MapFacts,
		"close_gaps":     i.CloseGaps,
		"gate_inventory": i.Gate,

		"set_goals":      s.SetGoals,
		"group_sections": s.GroupSections,
		"order":          s.Order,
		"gate_structure": s.Gate,

		"write":        t.Write,
		"write_intro":  t.WriteIntro,
		"lint":         t.Lint,
		"review":       t.Review,
		"fix":          t.Fix,
		"find_repeats": t.FindRepeats,
		"gate_guide":   t.Gate,

		"assemble": a.Assemble,
	}
}

// StartAnew shows the workers nothing as the previous version, but for those that
// gather the sources: one that is out of reach still keeps its last snapshot.
func StartAnew(workers map[string]engine.Worker, nothing store.Reader) {
	for name, work := range workers {
		if !slices.Contains([]string{"plan", "search", "fetch"}, name) {
			workers[name] = func(ctx context.Context, job *engine.Job) error {
				job.Previous = nothing
				return work(ctx, job)
			}
		}
	}
}
