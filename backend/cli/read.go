package cli

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"leitfaden/backend/library"
	"leitfaden/backend/library/view"
	"leitfaden/backend/text"
)

// reader returns a command that works while another process holds the library.
// It prints what pick takes from the answer: as JSON, or through show.
func reader[T any](p Program, command *cobra.Command, ask func(args []string) library.Question, pick func(library.Answer) T, show func(T)) *cobra.Command {
	asJSON := jsonFlag(command)
	command.RunE = run(func(ctx context.Context, args []string) error {
		answer, err := library.Ask(ctx, p.Library, ask(args))
		if err != nil {
			return err
		}
		if *asJSON {
			return p.printJSON(pick(answer))
		}
		show(pick(answer))
		return nil
	})
	return command
}

func about(kind library.QuestionKind) func([]string) library.Question {
	return func(args []string) library.Question {
		return library.Question{Kind: kind, Text: strings.Join(args, " ")}
	}
}

func (p Program) list() *cobra.Command {
	return reader(p, &cobra.Command{
		Use:               "list",
		Short:             "List the guides, newest first",
		Example:           "  leitfaden list\n  leitfaden list --json | jq -r '.[].id'",
		Args:              takes(),
		ValidArgsFunction: cobra.NoFileCompletions,
	}, about(library.AskGuides), func(a library.Answer) []view.Guide { return a.Guides }, p.showGuides)
}

func (p Program) showGuides(guides []view.Guide) {
	if len(guides) == 0 {
		p.note("There are no guides yet. Try 'leitfaden example' or 'leitfaden create TOPIC'.")
		return
	}
	var rows [][]string
	for _, g := range guides {
		words, coverage := "-", "-"
		if g.Published > 0 {
			words, coverage = grouped(g.Words), fmt.Sprintf("%.0f%%", 100*g.Coverage)
		}
		rows = append(rows, []string{g.ID, string(g.Status), words, coverage, fmt.Sprintf("$%.2f", g.Total.Cost), day(g.Updated), text.Shorten(text.OneLine(g.Title), 60)})
	}
	p.printTable("ID\tSTATUS\tWORDS\tCOVERAGE\tCOST\tUPDATED\tTITLE", rows)
}

func (p Program) status() *cobra.Command {
	return reader(p, &cobra.Command{
		Use:               "status ID",
		Short:             "Show where a guide stands, node by node",
		Example:           "  leitfaden status 3fa\n  leitfaden status 3fa --json | jq .reason",
		Args:              takes("an ID"),
		ValidArgsFunction: p.completeID,
	}, about(library.AskStatus), func(a library.Answer) view.Status { return a.Status }, p.showStatus)
}

func (p Program) showStatus(s view.Status) {
	p.print("%s\n%s, version %d, %s, %s writer, %s depth\n", s.Title, s.ID, s.Version, s.Lang, s.Writer, s.Brief.Depth)
	figure := func(n int) string {
		if n == 0 {
			return "-"
		}
		return grouped(n)
	}
	var rows [][]string
	for _, n := range s.Nodes {
		gate := string(n.Gate)
		if n.Round > 0 {
			gate += ", round " + strconv.Itoa(n.Round)
		}
		rows = append(rows, []string{
			n.Stage, n.ID, figure(n.Open), figure(n.Running), figure(n.Done), figure(n.Failed),
			figure(n.Spent.Calls), figure(n.Spent.InputTokens + n.Spent.OutputTokens), gate,
		})
	}
	p.printTable("STAGE\tNODE\tOPEN\tRUNNING\tDONE\tFAILED\tCALLS\tTOKENS\tGATE", rows)
	p.print("\n%s", outcome(s))
	if s.Schedule.When != "" {
		p.print("Refreshes: %s, next at %s.", s.Schedule.When, nextRefresh(s.Schedule))
	}
}

func (p Program) search() *cobra.Command {
	return reader(p, &cobra.Command{
		Use:               "search QUERY",
		Short:             "Search all guides",
		Example:           "  leitfaden search gluten\n  leitfaden search '\"cold proof\"' --json\n  leitfaden search -- --force",
		Args:              takesSome("a QUERY"),
		ValidArgsFunction: cobra.NoFileCompletions,
	}, about(library.AskSearch), func(a library.Answer) []view.Hit { return a.Hits }, func(hits []view.Hit) {
		if len(hits) == 0 {
			p.note("Nothing found.")
		}
		for _, hit := range hits {
			place := slices.Compact([]string{hit.Guide, hit.Chapter, hit.Section})
			p.print("%s\n", strings.TrimSpace(hit.GuideID+"  "+strings.Join(place, " › ")+"\n    "+text.OneLine(hit.Snippet)))
		}
	})
}

func (p Program) history() *cobra.Command {
	return reader(p, &cobra.Command{
		Use:               "history ID",
		Short:             "List a guide's versions, and how many sections each changed",
		Example:           "  leitfaden history 3fa\n  leitfaden export 3fa --version 1 --out first.html",
		Args:              takes("an ID"),
		ValidArgsFunction: p.completeID,
	}, about(library.AskHistory), func(a library.Answer) []view.Edition { return a.History }, func(editions []view.Edition) {
		var rows [][]string
		for _, e := range editions {
			rows = append(rows, []string{
				strconv.Itoa(e.Version), day(e.Date), grouped(e.Words), grouped(e.Added), grouped(e.Changed), grouped(e.Removed),
				grouped(e.Spent.InputTokens + e.Spent.OutputTokens),
			})
		}
		p.printTable("VERSION\tDATE\tWORDS\tADDED\tCHANGED\tREMOVED\tTOKENS", rows)
	})
}
