//go:build unix

package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"leitfaden/backend/extract"
	"leitfaden/backend/guide"
)

const (
	parts      = 10
	partBytes  = 600_000 // of text: a corpus of some 90,000 words
	tokenBytes = 4
)

// growth compares a guide from ten corpora with the mean of the guides from each.
// Both sides read the same documents, so only the size differs.
func growth(writers []program, about subject, folder string) error {
	whole := filepath.Join(writers[0].scratch, "documents")
	size, err := deal(folder, whole)
	if err != nil {
		return err
	}
	fmt.Printf("%s, %.1f MB of text\n\n", about.Topic, float64(size)/1e6)
	fmt.Println("| writer | CPU, 1 × | CPU, 10 × | ratio | memory, 1 × | memory, 10 × | tokens per source token, 1 × | 10 × |\n|---|---|---|---|---|---|---|---|")
	for _, p := range writers {
		var small cost
		for part := range parts {
			_, spent, err := p.create(about, filepath.Join(whole, strconv.Itoa(part)))
			if err != nil {
				return err
			}
			small.cpu, small.memory, small.tokens = small.cpu+spent.cpu/parts, max(small.memory, spent.memory), small.tokens+spent.tokens
		}
		_, large, err := p.create(about, filepath.Join(whole, "all"))
		if err != nil {
			return err
		}
		sourceTokens := float64(size) / tokenBytes
		fmt.Printf("| %s | %.2f s | %.1f s | %.1f | %d MB | %d MB | %.2f | %.2f |\n", p.writer, small.cpu, large.cpu, large.cpu/small.cpu,
			small.memory, large.memory, float64(small.tokens)/sourceTokens, float64(large.tokens)/sourceTokens)
	}
	return nil
}

// deal copies documents, in a fixed random order, to the part that has the least
// text, and to "all". It returns the size of their text.
func deal(folder, to string) (total int, err error) {
	files, _, err := extract.Walk(folder)
	if err != nil {
		return 0, err
	}
	name := func(file extract.File) string { return guide.ID(filepath.Base(file.Path), file.Publisher) }
	slices.SortStableFunc(files, func(a, b extract.File) int { return cmp.Compare(name(a), name(b)) })
	extractor, sizes := extract.New(""), make([]int, parts)
	defer func() { _ = extractor.Close() }()
	for i, file := range files {
		data, err := extract.ReadFile(file.Path)
		if err != nil {
			return 0, err
		}
		document, err := extractor.Extract(context.Background(), extract.Input{Name: file.Path, Data: data})
		if err != nil {
			continue // not a document
		}
		part := slices.Index(sizes, slices.Min(sizes))
		for _, below := range []string{strconv.Itoa(part), "all"} {
			if err := save(filepath.Join(to, below, strconv.Itoa(i)+"-"+filepath.Base(file.Path)), data); err != nil {
				return 0, err
			}
		}
		sizes[part] += len(document.Text)
		if total += len(document.Text); total >= parts*partBytes {
			return total, nil
		}
	}
	return 0, fmt.Errorf("%s has %d bytes of text, and %d are needed", folder, total, parts*partBytes)
}

func save(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o600)
}
