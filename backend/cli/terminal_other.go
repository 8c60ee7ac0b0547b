//go:build !windows

package cli

import (
	"os"

	"golang.org/x/term"
)

func understandsEscapes(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }
