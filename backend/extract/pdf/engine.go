// Package pdf reads PDF files, and recovers their structure from the layout.
package pdf

import (
	"context"
	"fmt"
	"io"
	"math/bits"
	"os"
	"path/filepath"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"

	"leitfaden/backend/extract/prose"
	"leitfaden/backend/fault"
)

// Scanned is the code for a PDF whose pages are pictures.
const Scanned fault.Code = "scanned"

// maxMemory caps PDFium's memory, in WebAssembly pages of 64 KB.
const maxMemory = 256 << 20 >> 16

// Engine runs PDFium in a sandbox without access to files. It reads one file
// at a time, which bounds its memory.
type Engine struct {
	cacheDir string
	turn     chan struct{} // holding its one slot guards pool
	pool     pdfium.Pool
}

// NewEngine returns an engine that starts at its first use.
func NewEngine(cacheDir string) *Engine {
	return &Engine{cacheDir: cacheDir, turn: make(chan struct{}, 1)}
}

// Close frees the engine.
func (e *Engine) Close() error {
	e.turn <- struct{}{}
	defer func() { <-e.turn }()
	if e.pool == nil {
		return nil
	}
	pool := e.pool
	e.pool = nil
	return pool.Close()
}

// Read returns the title and the blocks of a PDF, with a mark for each page.
func (e *Engine) Read(ctx context.Context, data []byte) (string, []prose.Block, error) {
	select {
	case e.turn <- struct{}{}:
		defer func() { <-e.turn }()
	case <-ctx.Done():
		return "", nil, ctx.Err()
	}
	if err := e.start(); err != nil {
		return "", nil, fmt.Errorf("start the PDF engine: %w", err)
	}
	instance, err := e.pool.GetInstanceWithContext(ctx)
	if err != nil {
		return "", nil, fmt.Errorf("start the PDF engine: %w", err)
	}
	defer func() { _ = instance.Close() }()
	title, pages, err := (&file{engine: instance, data: data}).read(ctx)
	if err != nil {
		return "", nil, err
	}
	if !hasText(pages) {
		return "", nil, fault.New(Scanned, "the PDF holds pictures of pages but no text: run text recognition (OCR) on it first")
	}
	return title, structure(pages), nil
}

func (e *Engine) start() (err error) {
	if e.pool != nil {
		return nil
	}
	config := wazero.NewRuntimeConfig().
		WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
		WithMemoryLimitPages(maxMemory)
	// Without a cache folder the engine only starts more slowly.
	if cache, err := e.cache(); err == nil {
		config = config.WithCompilationCache(cache)
	}
	e.pool, err = webassembly.Init(webassembly.Config{
		Context:  experimental.WithMemoryAllocator(context.Background(), experimental.MemoryAllocatorFunc(newMemory)),
		MaxTotal: 1, RuntimeConfig: config, FSConfig: wazero.NewFSConfig(), Stdout: io.Discard, Stderr: io.Discard,
	})
	return err
}

func (e *Engine) cache() (wazero.CompilationCache, error) {
	dir := e.cacheDir
	if dir == "" {
		user, err := os.UserCacheDir()
		if err != nil {
			return nil, err
		}
		dir = filepath.Join(user, "leitfaden")
	}
	return wazero.NewCompilationCacheWithDir(filepath.Join(dir, "pdf"))
}

// memory doubles as it grows. The default grows in small steps, and leaves
// several times the cap behind as garbage.
type memory struct {
	bytes []byte
	limit uint64
}

func newMemory(_, limit uint64) experimental.LinearMemory { return &memory{limit: limit} }

func (m *memory) Reallocate(size uint64) []byte {
	if size > uint64(cap(m.bytes)) {
		m.bytes = append(make([]byte, 0, min(1<<bits.Len64(size), m.limit)), m.bytes...)
	}
	m.bytes = m.bytes[:size]
	return m.bytes
}

func (m *memory) Free() {}
