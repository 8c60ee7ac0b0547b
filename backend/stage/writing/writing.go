// Package writing turns the outline into text, and checks and repairs that text.
package writing

import (
	"slices"
	"strings"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/reading"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

// Stage holds what the writing workers need for one run.
type Stage struct {
	Brief  guide.Brief
	Author writer.Author
	Critic writer.Critic
}

const (
	contextBefore = 300
	// A quote with fewer of its fact's words leans on what stands before it.
	selfContained = 0.5
)

// piece is a section or a chapter's takeaways, with its text.
type piece struct {
	record.Plan
	record.Draft
}

func pieceAt(r store.Reader, id string) piece {
	return piece{record.Plans.Get(r, id), record.Drafts.Get(r, id)}
}

// pieces returns all that is written, in reading order.
func pieces(r store.Reader) (all []piece) {
	for _, plan := range record.Plans.All(r) {
		all = append(all, piece{plan, record.Drafts.Get(r, plan.ID)})
	}
	slices.SortStableFunc(all, func(a, b piece) int { return a.Position - b.Position })
	return all
}

func (p piece) task(node string, class engine.Class) engine.Next {
	return engine.Next{Node: node, Item: p.ID, Label: p.Title, Class: class}
}

func (p piece) finding(node string, finding guide.Finding) guide.Finding {
	finding.Node, finding.Item, finding.Subject = node, p.ID, p.Title
	return finding
}

// defects returns the open findings that call for a fix.
func (p piece) defects(r store.Reader) []guide.Finding {
	return slices.DeleteFunc(record.OpenOn(r, p.ID), func(f guide.Finding) bool { return f.Severity == guide.Notice })
}

func (s *Stage) draft(r store.Reader, p piece) writer.Draft {
	task := writer.Assignment{
		Chapter: p.Chapter, Title: p.Title, Facts: record.FactsByID(r, p.Facts), Known: p.Known,
		Note: s.Brief.Rewrites[p.ID], Takeaways: p.Takeaways,
		Context: map[string]string{},
	}
	sources := map[string]guide.Source{}
	var opposed [][2]string
	for i, fact := range task.Facts {
		source := record.Sources.Get(r, fact.Source)
		sources[source.ID] = source
		for _, other := range task.Facts[i:] {
			if slices.Contains(fact.Conflicts, other.ID) {
				task.Conflicts = append(task.Conflicts, [2]string{fact.ID, other.ID})
				opposed = append(opposed, [2]string{fact.Source, other.Source})
			}
		}
		if !reading.Translated(fact, source, s.Brief.Lang) && reading.SharedStems(fact.Text, fact.Quotes(), s.Brief.Lang) < selfContained {
			if before := leadUp(record.Excerpt(r, source, text.Span{Start: fact.Passage.Start, End: fact.Offset()})); before != "" {
				task.Context[fact.ID] = before
			}
		}
	}
	task.Publishers = namesOf(sources, opposed, s.Brief.Lang)
	return writer.Draft{Assignment: task, Text: p.Text}
}

// leadUp returns the last sentences of what stands before a quote in its passage.
func leadUp(before string) string {
	before = before[text.Around(before, text.Span{Start: max(0, len(before)-1), End: len(before)}, 3*contextBefore, 0).Start:]
	for _, unit := range text.Units(before) {
		if len(before)-unit.Start <= contextBefore {
			return strings.TrimSpace(before[unit.Start:])
		}
	}
	return ""
}
