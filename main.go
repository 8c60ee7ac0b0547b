// Leitfaden researches a topic and writes one guide, with a quote behind every
// claim. With no arguments it opens its window.
package main

import (
	_ "embed"
	"os"
	"runtime/debug"

	"leitfaden/backend/cli"
	"leitfaden/backend/library"
	"leitfaden/backend/settings"
)

// version is set when a release is built.
var version = "dev"

//go:embed pipeline.yaml
var pipeline []byte

// Near this much memory, garbage is collected more often. It keeps the largest
// input that is accepted below 1 GB, with the mapped pages of the store.
const softMemoryLimit = 600 << 20

// A run makes much short-lived garbage. Collecting half as often saves a fifth of its time.
const gcPercent = 200

func main() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemoryLimit)
	}
	os.Exit(cli.Program{
		Library: library.Options{
			Version: version, Pipeline: pipeline,
			Environment: settings.SystemEnvironment(), Keychain: settings.SystemKeychain,
		},
		CanOpenWindow: canOpenWindow,
		OpenWindow:    openWindow,
		Stdout:        os.Stdout,
		Stderr:        os.Stderr,
	}.Run(os.Args[1:]))
}
