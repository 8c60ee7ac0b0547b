//go:build unix

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"syscall"

	"leitfaden/backend/library/view"
)

// program is the binary, set up for one writer.
type program struct {
	path, scratch string
	writer, model string
}

type subject struct {
	Topic, Lang string
	reference   bool
}

// cost is what one command took. The model's server is not part of it.
type cost struct {
	cpu           float64 // seconds
	memory        int64   // peak resident megabytes
	calls, tokens int
}

func (p program) home() string { return filepath.Join(p.scratch, "home") }

// run runs a command, and decodes what it prints.
func (p program) run(result any, args ...string) (cost, error) {
	command := exec.CommandContext(context.Background(), p.path, args...) //nolint:gosec // the program to measure
	command.Env = []string{"HOME=" + os.Getenv("HOME"), "LEITFADEN_HOME=" + p.home(), "LEITFADEN_MODEL_URL=" + p.model}
	var messages bytes.Buffer
	command.Stderr = &messages
	out, err := command.Output()
	if err != nil {
		return cost{}, fmt.Errorf("%v: %w\n%s", args, err, &messages)
	}
	state := command.ProcessState
	usage, _ := state.SysUsage().(*syscall.Rusage)
	spent := cost{cpu: (state.UserTime() + state.SystemTime()).Seconds(), memory: usage.Maxrss >> 10}
	if runtime.GOOS == "darwin" { // counts bytes
		spent.memory >>= 10
	}
	return spent, json.Unmarshal(out, result)
}

// version runs a command that makes a version of a guide.
func (p program) version(args ...string) (id string, spent cost, err error) {
	var made view.Guide
	spent, err = p.run(&made, append(args, "--json")...)
	spent.calls, spent.tokens = made.Spent.Calls, made.Spent.InputTokens+made.Spent.OutputTokens
	return made.ID, spent, err
}

// create makes a guide in an empty library.
func (p program) create(about subject, folder string) (id string, spent cost, err error) {
	if err := os.RemoveAll(p.home()); err != nil {
		return "", cost{}, err
	}
	role := "--source"
	if about.reference {
		role = "--reference"
	}
	return p.version("create", about.Topic, "--lang", about.Lang, "--no-web", "--budget", "100000000", role, folder)
}
