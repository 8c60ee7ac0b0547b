package model

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/skill"
	"leitfaden/backend/writer"
)

// One call that grouped all mentions would be long, serial and careless. So they
// are first sorted into themes, and then each theme is grouped in a call of its own.
const (
	entriesWithoutThemes = 70
	entriesATheme        = 35
	mostThemes           = 40
	mostEntriesACall     = 140
	entriesASorting      = 60
	// Each sorting call lists all themes, so it has to grow with them.
	entriesAListedTheme = 4
	themeSample         = 300
)

// entry is a new mention, or a group that an earlier round or version made.
type entry struct {
	writer.Group
	publisher string
	known     bool
}

// GroupPoints finds a place for each mention that has not been judged before.
func (w *Writer) GroupPoints(ctx context.Context, survey writer.Survey) ([]writer.Group, error) {
	entries := entriesOf(survey)
	if !slices.ContainsFunc(entries, isNew) {
		return survey.Known, nil
	}
	themes, err := w.sortByTheme(ctx, entries)
	if err != nil {
		return nil, err
	}
	consensus := batch[entry, writer.Group]{
		task:        "point-consensus",
		comparative: true,
		parse:       parseConsensus,
		declined:    func(e entry) []writer.Group { return []writer.Group{e.Group} },
		values: func(entries []entry) skill.Values {
			return skill.Values{"points": numbered(entries, func(e entry) string { return "(" + e.publisher + ") " + e.Title })}
		},
	}
	return inParallel(themes, func(theme []entry) ([]writer.Group, error) {
		if len(theme) == 1 || !slices.ContainsFunc(theme, isNew) {
			return mapped(theme, func(e entry) writer.Group { return e.Group }), nil
		}
		return consensus.askAll(ctx, w, theme, mostEntriesACall)
	})
}

func isNew(e entry) bool { return !e.known }

func entriesOf(survey writer.Survey) []entry {
	sources, letters := map[string]guide.Source{}, map[string]string{}
	for _, document := range survey.Corpus {
		sources[document.ID] = document.Source
		if n := len(letters); letters[document.Publisher] == "" {
			letters[document.Publisher] = strings.Repeat(string(rune('A'+n%26)), 1+n/26)
		}
	}
	placed := map[string]bool{}
	entries := mapped(survey.Known, func(known writer.Group) entry {
		for _, id := range known.Mentions {
			placed[id] = true
		}
		return entry{Group: known, publisher: "*", known: true}
	})
	for _, mention := range survey.Mentions {
		if source := sources[mention.Evidence.Source]; !survey.Judged[mention.ID] && !placed[mention.ID] {
			entries = append(entries, entry{
				Title: mention.Title, Mentions: []string{mention.ID}, Main: mention.Main && source.Primary,
				publisher: letters[source.Publisher],
			})
		}
	}
	return entries
}

// sortByTheme leaves out the new entries that are off the topic.
func (w *Writer) sortByTheme(ctx context.Context, entries []entry) ([][]entry, error) {
	if len(entries) <= entriesWithoutThemes {
		return [][]entry{entries}, nil
	}
	title := func(e entry) string { return e.Title }
	names, err := batch[entry, string]{
		task:        "point-themes",
		comparative: true,
		declined:    func(entry) []string { return nil },
		parse: func(_ []entry, reply skill.Blocks) ([]string, error) {
			names, err := readLines(reply, "THEMES")
			if err == nil && (len(names) == 0 || len(names) > 2*mostThemes) {
				err = errors.New("the number of themes is far from the one that was asked for")
			}
			return names, err
		},
		values: func(shown []entry) skill.Values {
			count := min(mostThemes, divideUp(len(entries), entriesATheme)) * len(shown) / min(len(entries), themeSample)
			return skill.Values{"count": strconv.Itoa(max(2, count)), "points": strings.Join(mapped(shown, title), "\n")}
		},
	}.ask(ctx, w, sample(entries, themeSample))
	if err != nil {
		return nil, err
	}
	choices, err := verdicts("point-sorting",
		func(entries []entry) skill.Values {
			return skill.Values{"themes": numbered(names, itself), "points": numbered(entries, title)}
		},
		func(_ entry, line string) (int, error) { return readChoice(line, len(names)) },
	).askAll(ctx, w, entries, max(entriesASorting, entriesAListedTheme*len(names)))
	themes := make([][]entry, len(names)+1)
	for i, choice := range choices {
		if choice > 0 || entries[i].known || entries[i].Main {
			themes[choice] = append(themes[choice], entries[i])
		}
	}
	return themes, err
}

// sample returns at most so many items, evenly spread.
func sample[I any](items []I, most int) []I {
	picked := make([]I, min(most, len(items)))
	for i := range picked {
		picked[i] = items[i*len(items)/len(picked)]
	}
	return picked
}

func parseConsensus(entries []entry, reply skill.Blocks) ([]writer.Group, error) {
	groups, rest, err := readGroups(reply, entries)
	if err != nil {
		return nil, err
	}
	drop, _ := reply.Text("DROP")
	dropped := map[string]bool{}
	for _, n := range numbersIn(drop) {
		if n >= 1 && n <= len(entries) && !entries[n-1].known {
			dropped[entries[n-1].Mentions[0]] = true
		}
	}
	var points []writer.Group
	for _, g := range groups {
		points = append(points, join(g)...)
	}
	for _, e := range rest {
		if e.known || !dropped[e.Mentions[0]] {
			points = append(points, e.Group)
		}
	}
	return points, nil
}

// join makes one point of a group. What is known stays as it is: it keeps its
// title and its best mention, and never merges with another known point.
func join(g group[entry]) []writer.Group {
	var points []writer.Group
	for _, e := range g.items {
		if e.known {
			points = append(points, e.Group)
		}
	}
	if len(points) == 0 {
		points = []writer.Group{{Title: g.title}}
	}
	for _, e := range g.items {
		if !e.known {
			points[0].Mentions, points[0].Main = slices.Concat(points[0].Mentions, e.Mentions), points[0].Main || e.Main
		}
	}
	return points
}
