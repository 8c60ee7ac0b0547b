package inventory

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/corpus"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/text"
)

// Each search is a round trip and may cost credits, so only the first gaps get any.
const maxSearchedGaps = 6

// gap is a point without a fact.
type gap struct {
	point     guide.Point
	selection record.Selection
	number    int
}

// Gate opens when every point has an anchored fact or a waiver. Until then it
// tries one thing after another: anchors, rereading, the web, the panel.
func (s *Stage) Gate(_ context.Context, job *engine.Job) error {
	unanchored := len(record.OpenFrom(job, "close_gaps")) > 0 && job.CanSendBack("fix_anchors")
	gaps := findGaps(job, unanchored)
	if len(gaps) == 0 {
		job.Send(record.Whole("set_goals", engine.Medium))
		return nil
	}
	if unanchored {
		job.Send(record.Whole("fix_anchors", engine.Medium))
		return nil
	}
	for _, remedy := range []func(*engine.Job, gap) []engine.Next{rereadTasks, s.searchTasks, panelTasks} {
		var tasks []engine.Next
		for _, g := range gaps {
			tasks = append(tasks, remedy(job, g)...)
		}
		for _, task := range tasks {
			job.Send(task)
		}
		if len(tasks) > 0 {
			break
		}
	}
	return nil
}

func findGaps(job *engine.Job, unanchored bool) (gaps []gap) {
	closed := slices.DeleteFunc(record.OpenFrom(job, "gate_inventory"), func(f guide.Finding) bool { return f.Kind != guide.Gap })
	record.Reconcile(job, closed, nil)
	for _, point := range record.Checklist(job) {
		selection := record.Selections.Get(job, point.ID)
		if len(selection.Kept) > 0 {
			continue
		}
		if selection.Waiver != "" {
			record.KeepWaived(job, "gate_inventory", point.ID)
			continue
		}
		finding := record.Report(job, guide.Finding{
			Node: "gate_inventory", Kind: guide.Gap, Item: point.ID, Subject: point.Title,
			Detail: "no fact covers this point", Severity: guide.Blocking,
		})
		if finding.State == guide.FindingWaived {
			selection.Waiver = cmp.Or(finding.Reason, "waived")
			record.Selections.Put(job, point.ID, selection)
			continue
		}
		job.Block(record.Blocker(finding, selection.Rereads, selection.Needed, unanchored, job.CanSendBack("search")))
		gaps = append(gaps, gap{point, selection, len(gaps)})
	}
	return gaps
}

func rereadTasks(job *engine.Job, g gap) []engine.Next {
	if !mayReread(g.point, g.selection, job) {
		return nil
	}
	return []engine.Next{gapTask(g.point, false)}
}

func panelTasks(_ *engine.Job, g gap) []engine.Next {
	if g.selection.Needed {
		return nil
	}
	return []engine.Next{gapTask(g.point, true)}
}

// searchTasks builds queries from what is public already: the topic, a point
// that the user typed, and quotes from the web. A point's title may stem from
// the user's own files, so it is used only if none of them is a witness.
func (s *Stage) searchTasks(job *engine.Job, g gap) (tasks []engine.Next) {
	if s.Brief.NoWeb || g.number >= maxSearchedGaps || !job.CanSendBack("search") {
		return nil
	}
	var phrases []string
	for _, witness := range g.point.Witnesses {
		if !record.Sources.Get(job, witness.Source).Given {
			phrases = append(phrases, keywords(witness.Quote, s.Brief.Lang))
		}
	}
	if len(phrases) == len(g.point.Witnesses) || len(g.point.Mentions) == 0 {
		phrases = slices.Insert(phrases, 0, keywords(g.point.Title, s.Brief.Lang))
	}
	for _, phrase := range phrases[:min(3, len(phrases))] {
		tasks = append(tasks, corpus.SearchFor(s.Brief.Topic+" "+phrase))
	}
	return tasks
}

func keywords(quote, lang string) string {
	const most = 8
	words := slices.DeleteFunc(text.Words(quote), func(word string) bool { return len(text.Stems(word, lang)) == 0 })
	return strings.Join(words[:min(most, len(words))], " ")
}
