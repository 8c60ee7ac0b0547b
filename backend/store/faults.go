package store

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"syscall"

	berrors "go.etcd.io/bbolt/errors"

	"leitfaden/backend/fault"
)

// Why a store cannot be used.
const (
	Locked     fault.Code = "store-locked"
	Damaged    fault.Code = "store-damaged"
	Newer      fault.Code = "store-newer"
	Unwritable fault.Code = "store-unwritable"
)

// guarded turns damage into an error. bbolt trusts its pages: a bad one makes it
// panic, or read outside the mapped file.
func guarded(access func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			err = damaged(fmt.Errorf("%v", cause))
		}
	}()
	return access()
}

func damaged(cause error) error {
	return fault.New(Damaged, "a part of the library is damaged (%w); it was left as it is: move its file away, then restore a backup", cause)
}

func unwritable(cause error) error {
	if errors.Is(cause, os.ErrPermission) || errors.Is(cause, syscall.EROFS) {
		return fault.New(Unwritable, "cannot write the library: %w", cause)
	}
	return fault.New(Unwritable, "cannot write the library, which keeps its last state (is the disk full?): %w", cause)
}

func explain(path string, err error) error {
	_, bySystem := errors.AsType[syscall.Errno](err)
	switch {
	case err == nil, fault.CodeOf(err) != fault.Internal:
		return err
	case errors.Is(err, berrors.ErrTimeout):
		return fault.New(Locked, "another Leitfaden process is using the library %s", path)
	case bySystem: // which says nothing of the content, so nobody should move it away
		return fault.New(Unwritable, "cannot open the library %s: %w", path, err)
	}
	return fault.New(Damaged, "%s is not a whole Leitfaden library (%w); it was left as it is: restore a backup, or move it away to start anew", path, err)
}
