package pdf

import (
	"bytes"
	"context"
	"errors"

	"github.com/klippa-app/go-pdfium"
	pdfiumerrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"

	"leitfaden/backend/extract/prose"
	"leitfaden/backend/fault"
)

// PDFium keeps the pictures of every page it has seen until the file closes.
const pagesPerOpening = 32

type file struct {
	engine   pdfium.Pdfium
	data     []byte
	document references.FPDF_DOCUMENT
}

// read heeds ctx between pages. An engine that can be stopped within a page
// takes six times as long.
func (f *file) read(ctx context.Context) (title string, pages []page, err error) {
	if err := f.open(); err != nil {
		return "", nil, err
	}
	count, err := f.engine.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: f.document})
	if err != nil || count.PageCount == 0 {
		return "", nil, errDamaged()
	}
	if count.PageCount > prose.MaxPages {
		return "", nil, prose.ErrTooManyPages(count.PageCount)
	}
	size, lines := 0, 0
	for index := range count.PageCount {
		if err := ctx.Err(); err != nil {
			return "", nil, err
		}
		page, err := f.page(index)
		if err != nil {
			return "", nil, fault.New(fault.Invalid, "page %d of the PDF is damaged or too complex to read", index+1)
		}
		if size, lines = size+page.size(), lines+len(page.lines); size > prose.MaxText || lines > prose.MaxBlocks {
			return "", nil, prose.ErrTooMuchText()
		}
		pages = append(pages, page)
	}
	meta, err := f.engine.FPDF_GetMetaText(&requests.FPDF_GetMetaText{Document: f.document, Tag: "Title"})
	if err == nil && !prose.IsPlaceholderTitle(meta.Value) {
		title = meta.Value
	}
	return title, pages, nil
}

func (f *file) page(index int) (page, error) {
	if index > 0 && index%pagesPerOpening == 0 {
		_, err := f.engine.FPDF_CloseDocument(&requests.FPDF_CloseDocument{Document: f.document})
		if err := errors.Join(err, f.open()); err != nil {
			return page{}, err
		}
	}
	return readPage(f.engine, requests.Page{ByIndex: &requests.PageByIndex{Document: f.document, Index: index}})
}

func (f *file) open() error {
	opened, err := f.engine.OpenDocument(&requests.OpenDocument{FileReader: bytes.NewReader(f.data), FileReaderSize: int64(len(f.data))})
	if errors.Is(err, pdfiumerrors.ErrPassword) || errors.Is(err, pdfiumerrors.ErrSecurity) {
		return prose.ErrEncrypted()
	}
	if err != nil {
		return errDamaged()
	}
	f.document = opened.Document
	return nil
}

func errDamaged() error { return fault.New(fault.Invalid, "the PDF is damaged or incomplete") }
