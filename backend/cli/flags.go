package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"leitfaden/backend/guide"
	"leitfaden/backend/library"
	"leitfaden/backend/text"
)

// choice is a flag that takes one of a few words.
type choice struct {
	into    *string
	options []string
}

func (c choice) String() string { return *c.into }
func (c choice) Type() string   { return strings.Join(c.options, "|") }

func (c choice) Set(value string) error {
	if value = strings.ToLower(value); !slices.Contains(c.options, value) {
		return fmt.Errorf("choose one of %s", strings.Join(c.options, ", "))
	}
	*c.into = value
	return nil
}

func choiceFlag(command *cobra.Command, into *string, name, help string, options ...string) {
	command.Flags().Var(choice{into, options}, name, help)
	_ = command.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(options, cobra.ShellCompDirectiveNoFileComp))
}

// tokens is a flag for a budget.
type tokens int

func (t *tokens) String() string { return strconv.Itoa(int(*t)) }
func (t *tokens) Type() string   { return "tokens" }

func (t *tokens) Set(value string) error {
	n, err := strconv.Atoi(value)
	if err != nil || n < 1 {
		return errors.New("give a whole number above 0, such as 500000")
	}
	*t = tokens(n)
	return nil
}

func budgetFlag(command *cobra.Command, into *int, help string) {
	command.Flags().Var((*tokens)(into), "budget", help)
}

// inputs is a flag that can be repeated. Commas belong to the path.
type inputs struct {
	into    *[]guide.Input
	primary bool
}

func (inputs) String() string { return "" }
func (inputs) Type() string   { return "file|folder|url" }

func (i inputs) Set(location string) error {
	*i.into = append(*i.into, guide.Input{Location: location, Primary: i.primary})
	return nil
}

func inputFlags(command *cobra.Command, into *[]guide.Input) {
	command.Flags().Var(inputs{into, true}, "source", "material that the guide must cover (repeatable)")
	command.Flags().Var(inputs{into, false}, "reference", "background material (repeatable)")
}

func keepLanguageFlag(command *cobra.Command, into *bool) {
	command.Flags().BoolVar(into, "keep-language", false, "let the built-in writer quote sources in their original language")
}

func jsonFlag(command *cobra.Command) *bool { return command.Flags().Bool("json", false, "print JSON") }

func forceFlag(command *cobra.Command) *bool {
	return command.Flags().Bool("force", false, "replace an existing file")
}

// takes demands the arguments that a command's Use line names.
func takes(names ...string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		switch {
		case len(args) < len(names):
			return fmt.Errorf("%s needs %s", command.Name(), strings.Join(names, " and "))
		case len(args) > len(names):
			return fmt.Errorf("%s did not expect %q (put text with spaces in quotes)", command.Name(), args[len(names)])
		}
		return nil
	}
}

// takesSome accepts one argument or more.
func takesSome(name string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		return takes(name)(command, args[:min(1, len(args))])
	}
}

func (p Program) completeID(command *cobra.Command, args []string, typed string) (ids []cobra.Completion, _ cobra.ShellCompDirective) {
	if len(args) == 0 {
		answer, _ := library.Ask(command.Context(), p.Library, library.Question{Kind: library.AskGuides})
		for _, g := range answer.Guides {
			if strings.HasPrefix(g.ID, typed) {
				ids = append(ids, cobra.CompletionWithDesc(g.ID, text.OneLine(g.Title)))
			}
		}
	}
	return ids, cobra.ShellCompDirectiveNoFileComp
}
