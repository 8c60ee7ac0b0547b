package cli

import (
	"context"

	"github.com/spf13/cobra"

	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/library"
	"leitfaden/backend/library/view"
)

func (p Program) create() *cobra.Command {
	request := view.Request{Lang: "de", Depth: guide.Standard}
	command := &cobra.Command{
		Use:   "create TOPIC",
		Short: "Research a topic and write its guide",
		Long:  "Research a topic and write its guide. The last line is the guide's id, also when the run pauses.\nCtrl-C pauses, and nothing is lost.",
		Example: `  leitfaden create "Sauerteig"
  leitfaden create "Git" --lang en --focus "for beginners, no GUI tools"
  leitfaden create "Statistik" --source ./vorlesung --reference lehrbuch.pdf --no-web`,
		Args:              takes("a TOPIC"),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	choiceFlag(command, &request.Lang, "lang", "the guide's language", "de", "en")
	choiceFlag(command, (*string)(&request.Depth), "depth", "how much care to pay for", "quick", "standard", "thorough")
	command.Flags().StringVar(&request.Focus, "focus", "", "the reader's level, a version, what to leave out")
	command.Flags().BoolVar(&request.NoWeb, "no-web", false, "use only the given sources")
	budgetFlag(command, &request.Budget, "the most that a model may use (default: the setting)")
	inputFlags(command, &request.Inputs)
	keepLanguageFlag(command, &request.KeepLanguage)
	asJSON := jsonFlag(command)
	command.RunE = run(func(ctx context.Context, args []string) error {
		request.Topic = args[0]
		return p.own(func(lib *library.Library) error {
			estimate, err := lib.Estimate(request)
			var g view.Guide
			if err == nil {
				g, err = lib.Create(request)
			}
			if fault.CodeOf(err) == fault.Invalid {
				return usageError{err}
			} else if err != nil {
				return err
			}
			p.announce(estimate)
			return p.follow(ctx, lib, g.ID, *asJSON)
		})
	})
	return command
}

func (p Program) announce(e view.Estimate) {
	if e.Writer == guide.BuiltinWriter {
		p.note("Writer: built-in. It compiles the guide from quotations, and costs nothing.")
		return
	}
	p.note("Writer: the model at %s. Estimate: %s tokens, $%.2f. Budget: %s tokens.", e.Host, grouped(e.Tokens), e.Cost, grouped(e.Budget))
	if e.Remote && e.Files > 0 {
		p.note("The text of your files goes to %s.", e.Host)
	}
}

func (p Program) example() *cobra.Command {
	command := &cobra.Command{
		Use:               "example",
		Short:             "Build the bundled example guide, without the web",
		Example:           `  leitfaden export "$(leitfaden example)" --out example.html`,
		Args:              takes(),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	asJSON := jsonFlag(command)
	command.RunE = run(func(ctx context.Context, _ []string) error {
		return p.own(func(lib *library.Library) error {
			g, err := lib.Example()
			if err != nil {
				return err
			}
			return p.follow(ctx, lib, g.ID, *asJSON)
		})
	})
	return command
}

// starter returns a command that sets a guide's run going, and follows it.
func (p Program) starter(command *cobra.Command, start func(lib *library.Library, id string) error) *cobra.Command {
	asJSON := jsonFlag(command)
	command.Args, command.ValidArgsFunction = takes("an ID"), p.completeID
	command.RunE = run(func(ctx context.Context, args []string) error {
		return p.ownGuide(args[0], func(lib *library.Library, id string) error {
			if err := start(lib, id); err != nil {
				return err
			}
			return p.follow(ctx, lib, id, *asJSON)
		})
	})
	return command
}

func (p Program) resume() *cobra.Command {
	var budget int
	command := p.starter(&cobra.Command{
		Use:     "resume ID",
		Short:   "Go on with a guide that has paused or was interrupted",
		Example: "  leitfaden resume 3fa\n  leitfaden resume 3fa --budget 20000000",
	}, func(lib *library.Library, id string) error { return lib.Resume(id, budget) })
	budgetFlag(command, &budget, "a new limit, including what has been spent")
	return command
}

func (p Program) refresh() *cobra.Command {
	command := p.starter(&cobra.Command{
		Use:     "refresh ID | --due",
		Short:   "Look at the sources again, and redo what has changed",
		Example: "  leitfaden refresh 3fa\n  leitfaden refresh --due      # for the system's cron",
	}, (*library.Library).Refresh)
	due := command.Flags().Bool("due", false, "refresh every guide whose schedule is due")
	one, oneArg := command.RunE, command.Args
	command.Args = func(c *cobra.Command, args []string) error {
		if *due {
			return takes()(c, args)
		}
		return oneArg(c, args)
	}
	command.RunE = func(c *cobra.Command, args []string) error {
		if !*due {
			return one(c, args)
		}
		asJSON, _ := c.Flags().GetBool("json")
		return run(func(ctx context.Context, _ []string) error { return p.refreshDue(ctx, asJSON) })(c, args)
	}
	return command
}

// refreshDue ends with the first status that is not done.
func (p Program) refreshDue(ctx context.Context, asJSON bool) error {
	return p.own(func(lib *library.Library) error {
		ids, first := lib.RefreshDue()
		for _, id := range ids {
			if err := p.follow(ctx, lib, id, asJSON); first == nil {
				first = err
			}
		}
		return first
	})
}

func (p Program) revise() *cobra.Command {
	var revision view.Revision
	command := p.starter(&cobra.Command{
		Use:   "revise ID",
		Short: "Change what was asked of a guide, and redo what that affects",
		Example: `  leitfaden revise 3fa --source notes.md
  leitfaden revise 3fa --exclude https://example.org/old-page
  leitfaden revise 3fa --want "Storing the starter"
  leitfaden revise 3fa --rewrite "Kneading" --note "Shorter, with the numbers first"`,
	}, func(lib *library.Library, id string) error {
		err := lib.Revise(id, revision)
		if fault.CodeOf(err) == fault.Invalid {
			return usageError{err}
		}
		return err
	})
	flags := command.Flags()
	inputFlags(command, &revision.Add)
	flags.StringArrayVar(&revision.Exclude, "exclude", nil, "do without the source at this `address` or path (repeatable)")
	flags.StringArrayVar(&revision.Include, "include", nil, "use an excluded source again, by its `address` or path (repeatable)")
	flags.StringArrayVar(&revision.Want, "want", nil, "a `point` that is missing (repeatable)")
	flags.StringVar(&revision.Section, "rewrite", "", "the `title` of a section to rewrite")
	flags.StringVar(&revision.Note, "note", "", "how to rewrite it")
	flags.StringVar(&revision.Topic, "topic", "", "the topic in other `words`")
	choiceFlag(command, &revision.Lang, "lang", "another language", "de", "en")
	choiceFlag(command, &revision.Writer, "writer", "another writer", guide.BuiltinWriter, guide.ModelWriter)
	keepLanguageFlag(command, &revision.KeepLanguage)
	budgetFlag(command, &revision.Budget, "the most that a model may use")
	command.MarkFlagsRequiredTogether("rewrite", "note")
	return command
}
