package index

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/blevesearch/bleve/v2/index/scorch"

	bleve "github.com/blevesearch/bleve_index_api"
)

// seal is an empty file. Its name tells the format, so count it up when entries
// or terms change; its time tells when the index was last known to be sound.
const seal = "format-1"

// openFiles opens the index in dir, or with anew puts an empty one in its place.
func openFiles(dir string, anew bool) (bleve.Index, error) {
	if anew {
		if err := errors.Join(os.RemoveAll(dir), os.MkdirAll(dir, 0o700), putSeal(dir)); err != nil {
			return nil, fmt.Errorf("cannot create the search index: %w", err)
		}
	} else if err := verify(dir); err != nil {
		return nil, damaged(err)
	}
	queue := bleve.NewAnalysisQueue(runtime.GOMAXPROCS(0))
	opened, err := scorch.NewScorch(scorch.Name, map[string]any{"path": dir, "bolt_timeout": "1s"}, queue)
	if err == nil {
		err = guarded(opened.Open)
	}
	if err != nil {
		queue.Close()
		return nil, damaged(err)
	}
	return segments{opened, queue}, nil
}

// segments is bleve's index with the workers that it needs.
type segments struct {
	bleve.Index
	queue *bleve.AnalysisQueue
}

func (s segments) Close() error {
	defer s.queue.Close()
	return s.Index.Close()
}

func closeFiles(dir string, files bleve.Index) error {
	if err := files.Close(); err != nil {
		return err
	}
	if _, err := os.Stat(filepath.Join(dir, seal)); err != nil {
		return nil //nolint:nilerr // deleted while open: the next start builds it anew
	}
	return putSeal(dir)
}

func putSeal(dir string) error { return os.WriteFile(filepath.Join(dir, seal), nil, 0o600) }

// verify checks the segments that changed after the seal. bleve reads them
// unchecked, and a wrong byte may cost hits without causing any error.
func verify(dir string) error {
	sealed, err := os.Stat(filepath.Join(dir, seal))
	if err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == ".zap" {
			err = errors.Join(err, verifySegment(filepath.Join(dir, entry.Name()), sealed.ModTime()))
		}
	}
	return err
}

func verifySegment(path string, sealed time.Time) error {
	if info, err := os.Stat(path); err != nil || info.ModTime().Before(sealed) {
		return err
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	end := len(content) - crc32.Size
	if end <= 0 || crc32.ChecksumIEEE(content[:end]) != binary.BigEndian.Uint32(content[end:]) {
		return fmt.Errorf("%s has a wrong checksum", filepath.Base(path))
	}
	return nil
}
