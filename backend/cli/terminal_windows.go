package cli

import (
	"os"

	"golang.org/x/sys/windows"
)

// understandsEscapes asks the console to, which older ones do not by themselves.
func understandsEscapes(file *os.File) bool {
	var mode uint32
	console := windows.Handle(file.Fd())
	return windows.GetConsoleMode(console, &mode) == nil && windows.SetConsoleMode(console, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
