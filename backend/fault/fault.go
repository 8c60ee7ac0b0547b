// Package fault pairs an error's readable message with a code. The window and
// the command line branch on codes, never on wording.
package fault

import (
	"errors"
	"fmt"
)

// Code names a kind of error. Each package declares the codes that it raises.
type Code string

// Codes that several packages raise.
const (
	Internal Code = "internal"
	Invalid  Code = "invalid"
	NotFound Code = "not-found"
	TooLarge Code = "too-large"
)

// Error is an error that a person can act on.
type Error struct {
	Code    Code   `json:"code"`
	Message string `json:"message"`
	cause   error
}

// New formats its message like fmt.Errorf, %w included. The window finds a
// message's German by its format, in frontend/src/i18n/german.ts.
func New(code Code, format string, args ...any) error {
	cause := fmt.Errorf(format, args...)
	return &Error{Code: code, Message: cause.Error(), cause: cause}
}

func (e *Error) Error() string { return e.Message }
func (e *Error) Unwrap() error { return e.cause }

// CodeOf returns the outermost code in err's chain: Internal if there is none,
// and "" for nil.
func CodeOf(err error) Code {
	if err == nil {
		return ""
	}
	if coded, ok := errors.AsType[*Error](err); ok {
		return coded.Code
	}
	return Internal
}

// Catch returns a panic in work as its error. A goroutine that a worker starts
// needs it: the engine can recover only the worker's own.
func Catch(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = New(Internal, "panic: %v", cause)
		}
	}()
	return work()
}
