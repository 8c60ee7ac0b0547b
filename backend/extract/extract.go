// Package extract turns the bytes of a page or a file into its snapshot: clean,
// canonical Markdown, from which all quotes are taken.
package extract

import (
	"context"
	"net/url"
	"path"
	"slices"
	"strings"

	"leitfaden/backend/extract/markup"
	"leitfaden/backend/extract/office"
	"leitfaden/backend/extract/pdf"
	"leitfaden/backend/extract/plain"
	"leitfaden/backend/extract/prose"
	"leitfaden/backend/extract/webpage"
	"leitfaden/backend/fault"
)

// Why a source yields no text. Past a limit, the code is fault.TooLarge; for a
// damaged file it is fault.Invalid.
const (
	Unsupported                = prose.Unsupported
	Empty           fault.Code = "empty"
	Unreadable      fault.Code = "unreadable"
	Scanned                    = pdf.Scanned
	Encrypted                  = prose.Encrypted
	NeedsJavaScript            = webpage.NeedsJavaScript
	Walled                     = webpage.Walled
)

// Input is a source as it was fetched or read.
type Input struct {
	Name        string // path or URL; a hint only
	ContentType string // as a server sent it, if one did
	Data        []byte
}

// Document is the snapshot of a source.
type Document struct {
	Title   string
	Text    string
	Pages   []int  // byte offset in Text at which each page or slide starts
	Licence string // if the source declares one
}

// Extractor is safe for concurrent use.
type Extractor struct{ pdf *pdf.Engine }

// New returns an Extractor. It compiles its PDF engine at the first PDF and
// keeps the result in cacheDir, or in the user's cache folder if that is "".
func New(cacheDir string) *Extractor { return &Extractor{pdf.NewEngine(cacheDir)} }

// Close frees the PDF engine.
func (e *Extractor) Close() error { return e.pdf.Close() }

// Extract reads a source, whose type it takes from the content. One that makes a
// parser panic is refused like any other, so that it cannot hold up a run.
func (e *Extractor) Extract(ctx context.Context, in Input) (doc Document, err error) {
	err = fault.Catch(func() error {
		doc, err = e.extract(ctx, in)
		return err
	})
	return doc, err
}

func (e *Extractor) extract(ctx context.Context, in Input) (Document, error) {
	if err := ctx.Err(); err != nil {
		return Document{}, err
	}
	if len(in.Data) > MaxFileSize {
		return Document{}, errFileTooLarge()
	}
	var doc Document
	blocks, err := e.read(ctx, in, &doc)
	if err != nil {
		return Document{}, err
	}
	if prose.Size(blocks) > prose.MaxText {
		return Document{}, prose.ErrTooMuchText()
	}
	doc.Title = prose.Plain(doc.Title).Line()
	doc.Text, doc.Pages = prose.Render(blocks)
	if strings.TrimSpace(doc.Text) == "" {
		return Document{}, fault.New(Empty, "there is no text in it")
	}
	if doc.Title == "" {
		doc.Title = ownTitle(blocks[0], in.Name)
	}
	return doc, nil
}

// ownTitle returns the opening heading, unless that is a mere subsection's, and
// else the file's name.
func ownTitle(first prose.Block, name string) string {
	name = baseName(name)
	name = prose.Plain(strings.TrimSuffix(name, path.Ext(name))).Line()
	if title := first.Text.Line(); first.Kind == prose.Heading && prose.SectionDepth(title) < 2 && title != name {
		return title
	}
	return strings.ReplaceAll(name, "_", " ")
}

// withoutEmptySections drops the headings at the end whose sections held only
// what was left out, such as links and references.
func withoutEmptySections(blocks []prose.Block) []prose.Block {
	for last := len(blocks) - 1; last > 0 && blocks[last].Kind == prose.Heading; last-- {
		blocks = blocks[:last]
	}
	return blocks
}

// read returns the source's blocks and notes in doc what it says about itself.
func (e *Extractor) read(ctx context.Context, in Input, doc *Document) (blocks []prose.Block, err error) {
	format, text, err := identify(in)
	if err != nil {
		return nil, err
	}
	switch format {
	case formatPDF:
		doc.Title, blocks, err = e.pdf.Read(ctx, in.Data)
	case formatArchive:
		var content office.Content
		content, err = office.Read(ctx, in.Data)
		doc.Title, doc.Licence, blocks = content.Title, content.Licence, content.Blocks
	case formatHTML:
		var page webpage.Page
		page, err = webpage.Read(text)
		doc.Title, doc.Licence = page.Title, page.Licence
		blocks = withoutEmptySections(titled(page.Title, page.Blocks))
	case formatMarkdown:
		blocks, err = readMarkdown(text, doc)
	case formatPlain:
		blocks = plain.Blocks(text)
	}
	return blocks, err
}

func readMarkdown(text string, doc *Document) ([]prose.Block, error) {
	root, title, err := markup.Markdown(text)
	if err != nil {
		return nil, err
	}
	doc.Title, doc.Licence = title, webpage.Licence(root)
	markup.Strip(root)
	return withoutEmptySections(titled(title, markup.Blocks(root))), nil
}

// titled puts the title above blocks that lack a top heading of their own.
func titled(title string, blocks []prose.Block) []prose.Block {
	if len(blocks) == 0 || title == "" {
		return blocks
	}
	for _, block := range blocks[:min(len(blocks), 5)] {
		if block.Kind == prose.Heading && (block.Level == 1 || block.Text.Line() == prose.Plain(title).Line()) {
			return blocks
		}
	}
	return slices.Insert(blocks, 0, prose.Block{Kind: prose.Heading, Text: prose.Plain(title)})
}

// baseName returns the last part of a path or a URL.
func baseName(name string) string {
	if address, err := url.Parse(name); err == nil && address.Host != "" {
		name = address.Host + address.Path
	}
	name = strings.TrimRight(name, "/")
	return name[strings.LastIndexAny(name, `/\`)+1:]
}
