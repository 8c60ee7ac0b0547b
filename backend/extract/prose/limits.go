package prose

import "leitfaden/backend/fault"

// Codes that the readers of several formats raise.
const (
	Encrypted   fault.Code = "encrypted"
	Unsupported fault.Code = "unsupported"
)

// Limits that hold for every format.
const (
	MaxPages   = 5000
	MaxText    = 20 << 20
	MaxBlocks  = 500_000 // or lines of a text file
	MaxColumns = 64      // that cells may span
)

// ErrTooManyPages is the refusal past MaxPages.
func ErrTooManyPages(count int) error {
	return fault.New(fault.TooLarge, "it has %d pages, and the limit is %d: split it", count, MaxPages)
}

// ErrTooMuchText is the refusal past MaxText.
func ErrTooMuchText() error {
	return fault.New(fault.TooLarge, "it holds more than %d MB or %d lines of text: split it", MaxText>>20, MaxBlocks)
}

// ErrEncrypted is the refusal of a file that needs a password.
func ErrEncrypted() error {
	return fault.New(Encrypted, "the file is locked: save a copy without a password")
}

// ErrUnsupported is the refusal of another format.
func ErrUnsupported(format string) error {
	return fault.New(Unsupported, "its format (%s) is not one that can be read: HTML, Markdown, text, PDF, EPUB, DOCX or PPTX", format)
}

// Size returns about how many bytes blocks take as Markdown. Merged cells can
// make that far more than their source has.
func Size(blocks []Block) (size int) {
	add := func(text Text) {
		for i := 0; i < len(text) && size <= MaxText; i++ {
			size += len(text[i].Text)
		}
	}
	for _, block := range blocks {
		add(block.Text)
		columns := 0
		for _, row := range block.Rows {
			columns = max(columns, len(row))
			for _, cell := range row {
				add(cell)
			}
		}
		size += len("|  ") * columns * len(block.Rows)
	}
	return size
}
