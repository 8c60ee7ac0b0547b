// Serve runs the stand-in web over a folder of documents, and prints the
// variables that point the app at it.
//
//	go run ./backend/testkit/web/serve [-lang de] [-keys] [-break duckduckgo=202] [-log] FOLDER
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"maps"
	"os"
	"os/signal"
	"slices"
	"strings"
	"syscall"

	"leitfaden/backend/testkit/web"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run() error {
	w := web.Start()
	defer w.Close()
	lang := flag.String("lang", "en", "the Wikipedia that holds the files of FOLDER/wikipedia")
	keys := flag.Bool("keys", false, "set up Tavily, Brave and SearXNG too")
	log := flag.Bool("log", false, "print all requests at the end")
	flag.Func("break", "let a service fail: `SERVICE=FAILURE` (repeatable)", func(value string) error { return breakService(w, value) })
	flag.Parse()
	if flag.NArg() != 1 {
		flag.Usage()
		return errors.New("name one folder")
	}
	if err := w.Load(flag.Arg(0), *lang); err != nil {
		return err
	}
	stopped, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	variables := w.Env(*keys)
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		fmt.Printf("export %s='%s'\n", name, variables[name])
	}
	<-stopped.Done()
	if *log {
		for _, request := range w.Requests("") {
			fmt.Fprintln(os.Stderr, request.Method, request.URL, request.Body)
		}
	}
	return nil
}

func breakService(w *web.Web, value string) error {
	service, name, _ := strings.Cut(value, "=")
	service += ".invalid"
	failures := web.Failures(service)
	if failures[name] == nil {
		return fmt.Errorf("choose one of %q", slices.Sorted(maps.Keys(failures)))
	}
	w.Break(service, failures[name])
	return nil
}
