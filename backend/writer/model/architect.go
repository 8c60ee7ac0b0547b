package model

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/llm"
	"leitfaden/backend/skill"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

// SetGoals returns the goals that got points, under an earlier goal's title where
// they add to it.
func (w *Writer) SetGoals(ctx context.Context, _ guide.Corpus, points []writer.Offer, sofar []guide.Goal) ([]guide.Goal, error) {
	parts, err := batch[writer.Offer, guide.Goal]{
		task:        "goals",
		comparative: true,
		declined:    func(writer.Offer) []guide.Goal { return nil },
		values: func(points []writer.Offer) skill.Values {
			return skill.Values{
				"count":  strconv.Itoa(max(1, len(sofar), int(math.Round(0.9*math.Sqrt(float64(len(points))))))),
				"goals":  cmp.Or(joined(sofar, "\n", func(_ int, g guide.Goal) string { return text.OneLine(g.Title) }), "none"),
				"points": numbered(points, func(o writer.Offer) string { return o.Point.Title }),
			}
		},
		parse: func(points []writer.Offer, reply skill.Blocks) ([]guide.Goal, error) {
			groups, _, err := readMostGroups(reply, points)
			return mapped(groups, func(g group[writer.Offer]) guide.Goal {
				return guide.Goal{Title: g.title, Points: mapped(g.items, func(o writer.Offer) string { return o.Point.ID })}
			}), err
		},
	}.ask(ctx, w, points)
	var goals []guide.Goal
	for _, part := range parts {
		if i := slices.IndexFunc(goals, func(g guide.Goal) bool { return strings.EqualFold(g.Title, part.Title) }); i >= 0 {
			goals[i].Points = append(goals[i].Points, part.Points...)
		} else {
			goals = append(goals, part)
		}
	}
	return goals, err
}

// readMostGroups lets a model forget a few items, which are cheap to place later.
func readMostGroups[I any](reply skill.Blocks, items []I) (groups []group[I], rest []I, err error) {
	groups, rest, err = readGroups(reply, items)
	if err == nil && len(rest) > len(items)/4 {
		err = fmt.Errorf("%d of the %d numbers are in no group", len(rest), len(items))
	}
	return groups, rest, err
}

// GroupSections arranges whole points, so the model need not read their facts again.
func (w *Writer) GroupSections(ctx context.Context, _ func() guide.Corpus, goal guide.Goal, points []writer.Offer) ([]guide.Section, error) {
	alone := func(o writer.Offer) guide.Section {
		return sectionOf(group[writer.Offer]{o.Point.Title, []writer.Offer{o}})
	}
	return batch[writer.Offer, guide.Section]{
		task:        "sections",
		comparative: true,
		declined:    func(o writer.Offer) []guide.Section { return []guide.Section{alone(o)} },
		values: func(points []writer.Offer) skill.Values {
			return skill.Values{"chapter": text.OneLine(goal.Title), "points": numbered(points, func(o writer.Offer) string {
				return fmt.Sprintf("%s (%d)", o.Point.Title, len(o.Facts))
			})}
		},
		parse: func(points []writer.Offer, reply skill.Blocks) ([]guide.Section, error) {
			groups, forgotten, err := readMostGroups(reply, points)
			return append(mapped(groups, sectionOf), mapped(forgotten, alone)...), err
		},
	}.ask(ctx, w, points)
}

func sectionOf(g group[writer.Offer]) guide.Section {
	section := guide.Section{Title: g.title}
	for _, offer := range g.items {
		section.Facts = append(section.Facts, mapped(offer.Facts, factID)...)
	}
	return section
}

// Arrange first settles the chapters, then their order. If the model gives no
// valid outline, there is none, and the stage falls back on the sources' order.
func (w *Writer) Arrange(ctx context.Context, draft guide.Outline, _ map[string]guide.Fact) (guide.Outline, error) {
	sections, n := draft.Sections(), 0
	if len(sections) == 0 {
		return draft, nil
	}
	shown := joined(draft, "\n", func(_ int, chapter guide.Chapter) string {
		return "## " + text.OneLine(chapter.Title) + "\n" + joined(chapter.Sections, "\n", func(_ int, s guide.Section) string {
			n++
			return fmt.Sprintf("%d: %s", n, text.OneLine(s.Title))
		})
	})
	outline, err := ask(ctx, w, call{task: "chapter-split", values: skill.Values{"outline": shown}},
		func(reply skill.Blocks) (guide.Outline, error) { return parseChapters(reply, slices.Clone(sections)) })
	if err == nil && len(outline) > 1 {
		outline, err = w.order(ctx, outline)
	}
	if llm.ConcernsItem(err) || fault.CodeOf(err) == writer.Refused {
		return nil, nil
	}
	return outline, err
}

func parseChapters(reply skill.Blocks, sections []guide.Section) (guide.Outline, error) {
	renamed, _ := reply.Text("RENAME")
	for n, titles := range numberedLines(renamed) {
		if n >= 1 && n <= len(sections) {
			sections[n-1].Title = cmp.Or(cleanTitle(titles[0]), sections[n-1].Title)
		}
	}
	groups, rest, err := readGroups(reply, sections)
	if err == nil && len(rest) > 0 {
		err = fmt.Errorf("section %d is in no chapter", 1+slices.IndexFunc(sections, func(s guide.Section) bool { return s.ID == rest[0].ID }))
	}
	return mapped(groups, func(g group[guide.Section]) guide.Chapter { return guide.Chapter{Title: g.title, Sections: g.items} }), err
}

func (w *Writer) order(ctx context.Context, outline guide.Outline) (guide.Outline, error) {
	shown := numbered(outline, func(chapter guide.Chapter) string {
		return chapter.Title + " (" + joined(chapter.Sections, "; ", func(_ int, s guide.Section) string { return s.Title }) + ")"
	})
	return ask(ctx, w, call{task: "order", values: skill.Values{"chapters": shown}}, func(reply skill.Blocks) (guide.Outline, error) {
		block, _ := reply.Text("ORDER")
		numbers := numbersIn(block)
		if len(numbers) != len(outline) || slices.Min(numbers) != 1 || slices.Max(numbers) != len(outline) {
			return nil, errors.New("the order must hold the number of each chapter once, and nothing else")
		}
		return mapped(numbers, func(n int) guide.Chapter { return outline[n-1] }), nil
	})
}
