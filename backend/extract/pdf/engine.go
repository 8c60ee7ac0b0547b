// Package pdf reads PDF files, and recovers their structure from the layout.
package pdf

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/klippa-app/go-pdfium"
	pdfiumerrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/requests"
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
const maxMemory = 384 << 20 >> 16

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
	title, pages, err := readFile(ctx, instance, data)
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

func readFile(ctx context.Context, engine pdfium.Pdfium, data []byte) (title string, pages []page, err error) {
	doc, err := engine.OpenDocument(&requests.OpenDocument{FileReader: bytes.NewReader(data), FileReaderSize: int64(len(data))})
	if errors.Is(err, pdfiumerrors.ErrPassword) || errors.Is(err, pdfiumerrors.ErrSecurity) {
		return "", nil, prose.ErrEncrypted()
	}
	if err != nil {
		return "", nil, fault.New(fault.Invalid, "the PDF is damaged or incomplete")
	}
	count, err := engine.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: doc.Document})
	if err != nil {
		return "", nil, fault.New(fault.Invalid, "the PDF is damaged: its pages cannot be counted")
	}
	if count.PageCount > prose.MaxPages {
		return "", nil, prose.ErrTooManyPages(count.PageCount)
	}
	size := 0
	for index := range count.PageCount {
		if err := ctx.Err(); err != nil {
			return "", nil, err
		}
		page, err := readPage(engine, requests.Page{ByIndex: &requests.PageByIndex{Document: doc.Document, Index: index}})
		if err != nil {
			return "", nil, fault.New(fault.Invalid, "page %d of the PDF is damaged or too complex to read", index+1)
		}
		if size += page.size(); size > prose.MaxText {
			return "", nil, prose.ErrTooMuchText()
		}
		pages = append(pages, page)
	}
	if meta, err := engine.FPDF_GetMetaText(&requests.FPDF_GetMetaText{Document: doc.Document, Tag: "Title"}); err == nil && !prose.IsPlaceholderTitle(meta.Value) {
		title = meta.Value
	}
	return title, pages, nil
}
