package index

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"runtime"

	"github.com/blevesearch/bleve/v2/index/scorch"

	bleve "github.com/blevesearch/bleve_index_api"
)

// seal is a file that lists the segments found sound. Its name tells the format,
// so count it up when entries, terms or stems change.
const seal = "format-3"

// openFiles opens the index in dir, or with anew puts an empty one in its place.
func openFiles(dir string, anew bool) (*segments, error) {
	if anew {
		if err := errors.Join(os.RemoveAll(dir), os.MkdirAll(dir, 0o700), putSeal(dir, nil)); err != nil {
			return nil, fmt.Errorf("cannot create the search index: %w", err)
		}
	} else if err := verify(dir); err != nil {
		return nil, damaged(err)
	}
	queue := bleve.NewAnalysisQueue(runtime.GOMAXPROCS(0))
	opened, err := scorch.NewScorch(scorch.Name, map[string]any{
		"path": dir, "bolt_timeout": "1s",
		// Guides change seldom, and each segment slows each look-up.
		"scorchMergePlanOptions": map[string]any{"MaxSegmentsPerTier": 1, "TierGrowth": 8},
	}, queue)
	if err == nil {
		err = guarded(opened.Open)
	}
	if err != nil {
		queue.Close()
		return nil, damaged(err)
	}
	return &segments{opened.(*scorch.Scorch), queue, dir}, nil
}

// segments is bleve's index with the workers that it needs.
type segments struct {
	*scorch.Scorch
	queue *bleve.AnalysisQueue
	dir   string
}

func (s *segments) Close() error {
	defer s.queue.Close()
	return s.Scorch.Close()
}

// verify checks the segments that are new or have changed since the last start.
// bleve reads them unchecked, and a wrong byte may cost hits without any error.
func verify(dir string) error {
	sealed, err := os.ReadFile(filepath.Join(dir, seal))
	if err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	var sound []byte
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".zap" {
			continue
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		line := fmt.Appendln(nil, info.Name(), info.Size(), info.ModTime().UnixNano())
		if !bytes.Contains(sealed, line) {
			if err := verifySegment(filepath.Join(dir, info.Name()), info.Size()); err != nil {
				return err
			}
		}
		sound = append(sound, line...)
	}
	if !bytes.Equal(sound, sealed) {
		_ = putSeal(dir, sound) // without it, the next start only checks again
	}
	return nil
}

func putSeal(dir string, sound []byte) error {
	return os.WriteFile(filepath.Join(dir, seal), sound, 0o600)
}

func verifySegment(path string, size int64) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	sum, noted := crc32.NewIEEE(), uint32(0)
	_, err = io.CopyN(sum, file, size-crc32.Size)
	if err := errors.Join(err, binary.Read(file, binary.BigEndian, &noted)); err != nil {
		return err
	}
	if sum.Sum32() != noted {
		return fmt.Errorf("%s has a wrong checksum", filepath.Base(path))
	}
	return nil
}
