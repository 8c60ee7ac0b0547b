package cli

import (
	"context"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"leitfaden/backend/library"
	"leitfaden/backend/library/view"
)

// changer returns a command that changes the guide named by its first argument.
func (p Program) changer(command *cobra.Command, change func(ctx context.Context, lib *library.Library, id string, rest []string) error) *cobra.Command {
	command.ValidArgsFunction = p.completeID
	command.RunE = run(func(ctx context.Context, args []string) error {
		return p.ownGuide(args[0], func(lib *library.Library, id string) error { return change(ctx, lib, id, args[1:]) })
	})
	return command
}

func (p Program) rename() *cobra.Command {
	return p.changer(&cobra.Command{
		Use:     "rename ID TITLE",
		Short:   "Give a guide another title",
		Example: `  leitfaden rename 3fa "Bread at home"`,
		Args:    takes("an ID", "a TITLE"),
	}, func(_ context.Context, lib *library.Library, id string, rest []string) error {
		return lib.Rename(id, rest[0])
	})
}

func (p Program) delete() *cobra.Command {
	return p.changer(&cobra.Command{
		Use:     "delete ID",
		Short:   "Delete a guide, with its versions, sources, prompts and replies",
		Example: "  leitfaden delete 3fa",
		Args:    takes("an ID"),
	}, func(_ context.Context, lib *library.Library, id string, _ []string) error {
		g, err := lib.Guide(id)
		if err != nil {
			return err
		}
		if err := lib.Delete(id); err != nil {
			return err
		}
		p.note("Deleted %s (%s).", g.Title, id)
		return nil
	})
}

func (p Program) schedule() *cobra.Command {
	var schedule view.Schedule
	command := p.changer(&cobra.Command{
		Use:     "schedule ID weekly|monthly|CRON|off",
		Short:   "Have a guide refreshed while the window is open, or by 'refresh --due'",
		Example: "  leitfaden schedule 3fa monthly --budget 500000\n  leitfaden schedule 3fa \"0 6 * * 1\"",
		Args:    takes("an ID", "a schedule"),
	}, func(_ context.Context, lib *library.Library, id string, rest []string) error {
		if when := strings.ToLower(rest[0]); when != "off" {
			schedule.When = when
		}
		if err := lib.SetSchedule(id, schedule); err != nil {
			return err
		}
		g, err := lib.Guide(id)
		if err != nil || g.Schedule.When == "" {
			return err
		}
		p.note("Next refresh: %s, with at most %s tokens.", nextRefresh(g.Schedule), grouped(g.Schedule.Budget))
		return nil
	})
	budgetFlag(command, &schedule.Budget, "the most that each refresh may use (default: the guide's)")
	return command
}

func (p Program) publish() *cobra.Command {
	var off bool
	command := p.changer(&cobra.Command{
		Use:     "publish ID",
		Short:   "Keep a guide's versions in the git repository of the settings",
		Long:    "Push a guide to the git repository of the settings, now and after each refresh.\nRun it again to repeat a push that failed.",
		Example: "  leitfaden publish 3fa\n  leitfaden publish 3fa --off",
		Args:    takes("an ID"),
	}, func(ctx context.Context, lib *library.Library, id string, _ []string) error {
		if err := lib.SetPublishing(id, !off); err != nil || off {
			return err
		}
		if err := lib.Publish(ctx, id); err != nil {
			return err
		}
		publication, err := lib.Publication(id)
		if err != nil {
			return err
		}
		p.note("Version %d is in %s.", publication.Pushed, publication.Address)
		return nil
	})
	command.Flags().BoolVar(&off, "off", false, "push no further versions")
	return command
}

func (p Program) waive() *cobra.Command {
	var reason string
	command := p.changer(&cobra.Command{
		Use:     "waive ID FINDING --reason TEXT",
		Short:   "Let a finding pass that holds up a run; the guide shows the reason",
		Example: "  leitfaden status 3fa        # lists the findings\n  leitfaden waive 3fa 9c1 --reason \"Checked by hand\"\n  leitfaden resume 3fa",
		Args:    takes("an ID", "a FINDING"),
	}, func(_ context.Context, lib *library.Library, id string, rest []string) error {
		return lib.Waive(id, rest[0], reason)
	})
	command.Flags().StringVar(&reason, "reason", "", "why the guide can do with it")
	_ = command.MarkFlagRequired("reason")
	return command
}

func (p Program) backup() *cobra.Command {
	command := &cobra.Command{
		Use:     "backup FILE",
		Short:   "Save the whole library to one file, also while it is in use",
		Long:    "Save the whole library to one file, also while it is in use.\nThe file holds the text of all sources, and no key.",
		Example: "  leitfaden backup guides.leitfaden",
		Args:    takes("a FILE"),
	}
	force := forceFlag(command)
	command.RunE = run(func(ctx context.Context, args []string) error {
		path, err := filepath.Abs(args[0])
		if err == nil {
			_, err = library.Ask(ctx, p.Library, library.Question{Kind: library.AskBackup, Text: path, Replace: *force})
		}
		return p.wrote(path, err)
	})
	return command
}

func (p Program) restore() *cobra.Command {
	return &cobra.Command{
		Use:     "restore FILE",
		Short:   "Bring back the guides of a backup",
		Long:    "Bring back the guides of a backup. No guide in the library is changed or removed:\nwhere the backup has a version that the library lacks, it comes back as a copy.",
		Example: "  leitfaden restore guides.leitfaden",
		Args:    takes("a FILE"),
		RunE: run(func(_ context.Context, args []string) error {
			guides, aside, err := library.Rescue(p.Library, args[0])
			if aside != "" {
				p.note("The damaged library was moved to %s.", aside)
			}
			if len(guides) > 0 { // they stay, whatever failed after them
				p.note("Restored %s.", counted(len(guides), "guide"))
				p.showGuides(guides)
			} else if err == nil {
				p.note("The library already has all guides of the backup.")
			}
			return err
		}),
	}
}
