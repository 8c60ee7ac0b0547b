// Package example holds the sample documents from which a first guide is made, offline.
package example

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"leitfaden/backend/guide"
)

// Each folder is a made-up publisher.
//
//go:embed samples
var embedded embed.FS

// Install writes the sample documents to dir, over earlier copies, and returns their brief.
func Install(dir string) (guide.Brief, error) {
	dir, err := filepath.Abs(dir)
	if err == nil {
		err = copySamples(dir)
	}
	if err != nil {
		return guide.Brief{}, fmt.Errorf("install the example: %w", err)
	}
	return guide.Brief{
		Topic: "Kompost im Garten", Lang: "de", Depth: guide.Standard, NoWeb: true, Writer: guide.BuiltinWriter,
		Inputs: []guide.Input{{Location: dir}},
	}, nil
}

func copySamples(dir string) error {
	samples, err := fs.Sub(embedded, "samples")
	if err != nil {
		return err
	}
	return fs.WalkDir(samples, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		target := filepath.Join(dir, filepath.FromSlash(path))
		if entry.IsDir() {
			return os.MkdirAll(target, 0o700)
		}
		content, err := fs.ReadFile(samples, path)
		if err != nil {
			return err
		}
		return os.WriteFile(target, content, 0o600)
	})
}
