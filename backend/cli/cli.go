// Package cli is the command line: thin shells over the library.
package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"leitfaden/backend/fault"
	"leitfaden/backend/library"
)

// NoWindow is the code of an error from CanOpenWindow.
const NoWindow fault.Code = "no-window"

// The exit statuses.
const (
	exitDone = iota
	exitError
	exitUsage
	exitPaused
)

// Program is the binary, wired.
type Program struct {
	Library library.Options
	// CanOpenWindow says why there can be no window, if so. OpenWindow blocks until it is closed.
	CanOpenWindow func() error
	OpenWindow    func(open func() (*library.Library, error), version string) error
	Stdout        io.Writer
	Stderr        io.Writer
}

// status ends a command that has already said why.
type status int

func (status) Error() string { return "" }

// failure marks an error of a command that was understood. Any other is one of usage.
type failure struct{ error }

// usageError is a command's own complaint about its arguments.
type usageError struct{ error }

// Run runs one command and returns its exit status.
func (p Program) Run(args []string) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends the process at once

	cobra.MousetrapHelpText = "" // a double click on Windows opens the window
	stdout := &output{Writer: p.Stdout}
	p.Stdout = stdout
	root := p.root()
	root.SetArgs(append([]string{}, args...))
	root.SetOut(p.Stdout)
	root.SetErr(p.Stderr)
	command, err := root.ExecuteContextC(ctx)
	if err == nil && stdout.err != nil {
		err = failure{stdout.err}
	}
	if err == nil {
		return exitDone
	}
	if code, said := errors.AsType[status](err); said {
		return int(code)
	}
	p.note("leitfaden: %s", err)
	if _, understood := errors.AsType[failure](err); understood {
		return exitError
	}
	p.note("Run '%s --help' for usage.", command.CommandPath())
	return exitUsage
}

func (p Program) root() *cobra.Command {
	root := &cobra.Command{
		Use:   "leitfaden",
		Short: "Research a topic and write one guide, with a quote behind every claim",
		Long: `Leitfaden researches a topic on the web and in your files, and writes one guide:
complete, without repetition, and with a verbatim quote behind every claim.

With no command it opens the window. An ID can be any unique start of a guide's id.
Exit status: 0 done, 1 error, 2 usage, 3 paused or over budget.`,
		Example: `  leitfaden example
  leitfaden create "Sourdough bread" --lang en
  leitfaden export 3fa --format epub --out bread.epub`,
		Version:       p.Library.Version,
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE:          run(p.window),
	}
	for _, group := range []struct {
		title    string
		commands []*cobra.Command
	}{
		{"Make guides:", []*cobra.Command{p.create(), p.example(), p.resume(), p.refresh(), p.revise(), p.waive(), p.bundle()}},
		{"Read them:", []*cobra.Command{p.list(), p.status(), p.search(), p.export(), p.history(), p.extract()}},
		{"Keep them:", []*cobra.Command{p.rename(), p.delete(), p.schedule(), p.publish(), p.backup(), p.restore()}},
	} {
		root.AddGroup(&cobra.Group{ID: group.title, Title: group.title})
		for _, command := range group.commands {
			command.GroupID = group.title
			root.AddCommand(command)
		}
	}
	return root
}

func (p Program) window(ctx context.Context, _ []string) error {
	if library.Raise(ctx, p.Library) {
		return nil
	}
	if err := p.CanOpenWindow(); err != nil {
		return fault.New(fault.CodeOf(err), "%w\nThe commands work without it: see 'leitfaden --help', or try 'leitfaden example'", err)
	}
	signal.Reset(os.Interrupt, syscall.SIGTERM) // the window handles them
	return p.OpenWindow(func() (*library.Library, error) { return library.Open(p.Library) }, p.Library.Version)
}

// run tells a command's own errors from cobra's.
func run(command func(ctx context.Context, args []string) error) func(*cobra.Command, []string) error {
	return func(c *cobra.Command, args []string) error {
		err := command(c.Context(), args)
		_, said := errors.AsType[status](err)
		_, misused := errors.AsType[usageError](err)
		if err == nil || said || misused {
			return err
		}
		return failure{err}
	}
}

// own runs work as the library's owner.
func (p Program) own(work func(*library.Library) error) (err error) {
	lib, err := library.Open(p.Library)
	if err != nil {
		return err
	}
	defer func() {
		if closing := lib.Close(); err == nil {
			err = closing
		}
	}()
	return work(lib)
}

// ownGuide runs work on the guide whose id starts with prefix.
func (p Program) ownGuide(prefix string, work func(lib *library.Library, id string) error) error {
	return p.own(func(lib *library.Library) error {
		id, err := lib.Resolve(prefix)
		if err != nil {
			return err
		}
		return work(lib, id)
	})
}
