// Package librarytest opens libraries for tests: in a temporary folder, with no
// keychain, and with none of the process's own variables.
package librarytest

import (
	"context"
	"errors"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"leitfaden/backend/fetch"
	"leitfaden/backend/library"
	"leitfaden/backend/library/view"
	"leitfaden/backend/settings"
)

// Options returns the options of an empty library that retries quickly and
// reaches no web, until configure gives it one.
func Options(t testing.TB, configure ...func(*library.Options)) library.Options {
	t.Helper()
	pipeline, err := os.ReadFile(filepath.Clean(filepath.Join(Root(t), "pipeline.yaml")))
	if err != nil {
		t.Fatal(err)
	}
	options := library.Options{
		Home: t.TempDir(), Version: "test", Pipeline: pipeline, Environment: settings.Environment{},
		Fetch: fetch.Config{
			Proxy:  func(*url.URL) (*url.URL, error) { return nil, nil },
			Lookup: func(context.Context, string) ([]netip.Addr, error) { return nil, errors.New("tests have no network") },
		},
	}
	for _, change := range configure {
		change(&options)
	}
	if options.Environment["LEITFADEN_RETRY_BASE"] == "" {
		options.Environment["LEITFADEN_RETRY_BASE"] = "2ms"
	}
	return options
}

// Open opens a library with such options until the test ends.
func Open(t testing.TB, configure ...func(*library.Options)) *library.Library {
	t.Helper()
	lib, err := library.Open(Options(t, configure...))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := lib.Close(); err != nil {
			t.Error(err)
		}
	})
	return lib
}

// Make creates a guide and waits until its run has ended, in whatever state.
func Make(t testing.TB, lib *library.Library, request view.Request) view.Guide {
	t.Helper()
	g, err := lib.Create(request)
	if err == nil {
		g, err = lib.Wait(t.Context(), g.ID)
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// Root returns the folder of the module that the test runs in.
func Root(t testing.TB) string {
	t.Helper()
	folder, err := os.Getwd()
	for ; err == nil && folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return folder
		}
	}
	t.Fatal("the test runs outside the module")
	return ""
}
