package library

import (
	"cmp"
	"io"
	"os"
	"path/filepath"
	"strings"

	"leitfaden/backend/fault"
	"leitfaden/backend/store"
)

const scratchPrefix = ".leitfaden-scratch-"

// inScratch lends work a path that is the user's alone, and removes it afterwards.
func inScratch(parent string, work func(path string) error) (err error) {
	folder, err := os.MkdirTemp(parent, scratchPrefix)
	if err != nil {
		return fault.New(store.Unwritable, "cannot write to %s: %w", parent, err)
	}
	defer func() { err = cmp.Or(err, os.RemoveAll(folder)) }()
	return work(filepath.Join(folder, "scratch"))
}

// sweepScratch removes what a crash has left of such work.
func sweepScratch(parent string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), scratchPrefix) {
			_ = os.RemoveAll(filepath.Join(parent, entry.Name()))
		}
	}
}

func withStore(path string, work func(*store.DB) error) error {
	db, err := store.Open(path)
	if err != nil {
		return err
	}
	return cmp.Or(work(db), db.Close())
}

func copyFile(w io.Writer, path string) error {
	file, err := os.Open(filepath.Clean(path))
	if err != nil {
		return err
	}
	_, err = io.Copy(w, file)
	return cmp.Or(err, file.Close())
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}
