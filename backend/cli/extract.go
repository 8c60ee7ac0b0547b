package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"leitfaden/backend/export"
	"leitfaden/backend/extract"
)

func (p Program) extract() *cobra.Command {
	e := extraction{Program: p, taken: map[string]bool{}}
	command := &cobra.Command{
		Use:     "extract FILE...",
		Short:   "Show the text that Leitfaden reads in a file",
		Long:    "Show the snapshot of a file: the Markdown from which quotes are taken.\nA file that cannot be read is named, and the others are still done.",
		Example: "  leitfaden extract lecture.pdf\n  leitfaden extract pages/*.html --out snapshots",
		Args:    takesSome("a FILE"),
	}
	command.Flags().StringVar(&e.folder, "out", "", "write <file name>.md into this `folder` instead of printing")
	e.replace = forceFlag(command)
	command.RunE = run(e.run)
	return command
}

type extraction struct {
	Program
	folder  string
	replace *bool

	taken   map[string]bool // names of the files written
	printed bool
	failed  bool
}

func (e *extraction) run(ctx context.Context, paths []string) error {
	if e.folder != "" {
		if err := os.MkdirAll(e.folder, 0o750); err != nil {
			return err
		}
	}
	extractor := extract.New("")
	defer func() { _ = extractor.Close() }()
	for _, path := range paths {
		files, skipped, err := extract.Walk(path)
		if err == nil && len(files)+len(skipped) == 0 {
			err = errNoFiles
		}
		e.report(path, err)
		for _, skip := range skipped {
			e.report(skip.Path, skip.Err)
		}
		for _, file := range files {
			if err := ctx.Err(); err != nil {
				return err
			}
			e.report(file.Path, e.one(ctx, extractor, file.Path))
		}
	}
	if e.failed {
		return status(exitError)
	}
	return nil
}

var errNoFiles = errors.New("it holds no file to read")

func (e *extraction) report(path string, err error) {
	if err == nil {
		return
	}
	if e.failed = true; !strings.Contains(err.Error(), path) {
		err = fmt.Errorf("%s: %w", path, err)
	}
	e.note("leitfaden: %s", err)
}

func (e *extraction) one(ctx context.Context, extractor *extract.Extractor, path string) error {
	data, err := extract.ReadFile(path)
	if err != nil {
		return err
	}
	document, err := extractor.Extract(ctx, extract.Input{Name: path, Data: data})
	if err != nil {
		return err
	}
	if e.folder == "" {
		if e.printed {
			document.Text = "\n" + document.Text
		}
		e.printed = true
		_, err := io.WriteString(e.Stdout, document.Text)
		return err
	}
	target := filepath.Join(e.folder, e.nameFor(path))
	if there, err := os.ReadFile(filepath.Clean(target)); err == nil && string(there) == document.Text {
		return nil
	}
	return withForceHint(export.SaveBytes(target, *e.replace, []byte(document.Text)))
}

// nameFor numbers files of the same name from different folders.
func (e *extraction) nameFor(path string) string {
	name := filepath.Base(path) + ".md"
	for n := 2; e.taken[strings.ToLower(name)]; n++ {
		name = fmt.Sprintf("%s.%d.md", filepath.Base(path), n)
	}
	e.taken[strings.ToLower(name)] = true
	return name
}
