// Package yamlerr says where a YAML file that a person wrote has gone wrong.
package yamlerr

import (
	"errors"
	"regexp"

	"go.yaml.in/yaml/v4"
)

// An open bracket, quote or key is noticed only lines later, so its start is the place to look.
var leftOpen = regexp.MustCompile(`flow (mapping|sequence)|quoted scalar|simple key`)

// Locate returns the line and the words of the loader's first complaint.
func Locate(err error) (line int, reason string) {
	problem, ok := errors.AsType[*yaml.LoadError](err)
	switch {
	case !ok:
		return 1, err.Error()
	case leftOpen.MatchString(problem.ContextMsg):
		return problem.ContextMark.Line, problem.Message
	}
	return max(problem.Mark.Line, 1), problem.Message
}
