package library

import (
	"cmp"
	"slices"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/library/view"
	"leitfaden/backend/stage/record"
)

// Figures returns what a version rests on, and what it cost.
func (l *Library) Figures(id string, version int) (view.Figures, error) {
	return lookAt(l, id, version, func(v volume) (view.Figures, error) {
		book, contents, findings := v.book(), v.contents(), record.Findings.All(v.Records)
		return view.Figures{
			Checklist: book.Checklist, Coverage: contents.Coverage, RepeatRate: book.RepeatRate, Words: contents.Words,
			Sources: contents.Sources, Skipped: v.skipped(contents.Sources, findings), Findings: findings,
			Nodes: nodesOf(v.entry, v.Records, l.prices()), Spent: spending(engine.StatusOf(v.Records).Usage, l.prices()),
		}, nil
	})
}

// skipped returns the sources that the user excluded, and those that a finding
// tells of and the book does not use.
func (v volume) skipped(used []view.Source, findings []guide.Finding) (skipped []view.SkippedSource) {
	listed := map[string]bool{}
	for _, source := range used {
		listed[source.ID] = true
	}
	for _, id := range commissions.Get(v.Records).Brief.Excluded {
		listed[id] = true
		skipped = append(skipped, view.SkippedSource{ID: id, Location: excludedAt.Get(v.Records, id), Code: "excluded"})
	}
	for _, f := range findings {
		source, wasRead := record.Sources.Find(v.Records, f.Item)
		onSource := wasRead || slices.Contains([]string{"plan", "search", "fetch"}, f.Node)
		if onSource && f.State == guide.FindingOpen && !listed[f.Item] {
			listed[f.Item] = true
			skipped = append(skipped, view.SkippedSource{ID: f.Item, Location: cmp.Or(source.Location, f.Subject), Code: string(f.Kind), Detail: f.Detail})
		}
	}
	return skipped
}
