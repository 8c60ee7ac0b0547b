package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"leitfaden/backend/export"
	"leitfaden/backend/fault"
	"leitfaden/backend/library"
)

func (p Program) export() *cobra.Command {
	question := library.Question{Kind: library.AskExport}
	var out string
	command := &cobra.Command{
		Use:   "export ID",
		Short: "Write a guide as HTML, EPUB, Markdown or JSON",
		Example: `  leitfaden export 3fa --format epub --out bread.epub
  leitfaden export 3fa                      # HTML, named after the title
  leitfaden export 3fa --format json --out - | jq .checklist`,
		Args:              takes("an ID"),
		ValidArgsFunction: p.completeID,
	}
	choiceFlag(command, &question.Format, "format", "the kind of file (default: by the suffix of --out, else html)", "html", "epub", "md", "json")
	command.Flags().StringVar(&out, "out", "", "the `file` to write, a folder for it, or - for standard output")
	command.Flags().IntVar(&question.Version, "version", 0, "an older version (see 'history')")
	command.Flags().BoolVar(&question.Draft, "draft", false, "the newest version, even if it has not passed its gates")
	command.MarkFlagsMutuallyExclusive("version", "draft")
	force := forceFlag(command)
	command.RunE = run(func(ctx context.Context, args []string) error {
		info, err := os.Stat(out)
		toFolder := out == "" || err == nil && info.IsDir()
		if suffix := filepath.Ext(out); question.Format == "" && suffix != "" && !toFolder {
			format, err := export.ParseFormat(suffix[1:])
			if err != nil {
				return usageError{fmt.Errorf("cannot write a %s file: end the name in .html, .epub, .md or .json, or give --format", suffix)}
			}
			question.Format = string(format)
		}
		question.Text, question.Format = args[0], cmp.Or(question.Format, "html")
		answer, err := library.Ask(ctx, p.Library, question)
		if fault.CodeOf(err) == library.Unfinished && !question.Draft {
			return fmt.Errorf("%w. See 'leitfaden status %s'; --draft exports what is written so far", err, args[0])
		} else if err != nil {
			return err
		}
		if out == "-" || out == "/dev/stdout" {
			_, err := p.Stdout.Write(answer.File)
			return err
		}
		if toFolder {
			out = filepath.Join(out, answer.FileName)
		}
		return p.wrote(out, export.SaveBytes(out, *force, answer.File))
	})
	return command
}

func (p Program) bundle() *cobra.Command {
	var (
		out   string
		force *bool
	)
	command := p.changer(&cobra.Command{
		Use:     "bundle ID --out FILE",
		Short:   "Save a run's findings, attempts and prompts for a second opinion",
		Long:    "Save a run's findings, attempts and prompts to a ZIP file for a second opinion.\nIt holds no key, but it does hold your sources' text and paths. Nothing is sent anywhere.",
		Example: "  leitfaden bundle 3fa --out review.zip",
		Args:    takes("an ID"),
	}, func(_ context.Context, lib *library.Library, id string, _ []string) error {
		return p.wrote(out, lib.SaveBundle(id, out, *force))
	})
	command.Flags().StringVar(&out, "out", "", "the `file` to write")
	_ = command.MarkFlagRequired("out")
	force = forceFlag(command)
	return command
}

// wrote reports how writing a file went.
func (p Program) wrote(path string, err error) error {
	if err == nil {
		p.note("Wrote %s", path)
	}
	return withForceHint(err)
}

func withForceHint(err error) error {
	if fault.CodeOf(err) == export.Exists {
		return fmt.Errorf("%w: --force replaces it", err)
	}
	return err
}
