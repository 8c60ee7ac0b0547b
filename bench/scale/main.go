//go:build unix

// Command scale measures how the cost of a guide grows with its sources, and what
// a refresh costs. It runs the real program with both writers, without the web.
//
//	scale growth -topic TOPIC [-lang LANG] [-reference] PROGRAM FOLDER
//	scale refresh PROGRAM CORPORA
//
// The model is the stand-in, unless -model names a server.
package main

import (
	"errors"
	"flag"
	"fmt"
	"net/http/httptest"
	"os"

	standin "leitfaden/backend/testkit/model"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	usage := errors.New("usage: scale growth|refresh [options] PROGRAM FOLDER")
	if len(args) == 0 {
		return usage
	}
	flags := flag.NewFlagSet(args[0], flag.ContinueOnError)
	topic, lang := flags.String("topic", "", "what the documents are about"), flags.String("lang", "en", "their language")
	reference := flags.Bool("reference", false, "give them as background, not as primary sources")
	model := flags.String("model", "", "the address of a model server")
	if err := flags.Parse(args[1:]); err != nil || flags.NArg() != 2 {
		return errors.Join(err, usage)
	}
	if *model == "" {
		server := httptest.NewServer(standin.New())
		defer server.Close()
		*model = server.URL
	}
	scratch, err := os.MkdirTemp("", "leitfaden-scale-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	writers := []program{{flags.Arg(0), scratch, "built-in", ""}, {flags.Arg(0), scratch, "model", *model}}
	switch args[0] {
	case "growth":
		return growth(writers, subject{*topic, *lang, *reference}, flags.Arg(1))
	case "refresh":
		return refreshes(writers, flags.Arg(1))
	}
	return usage
}
