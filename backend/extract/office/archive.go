// Package office reads the formats that are zip archives: EPUB, DOCX and PPTX.
package office

import (
	"archive/zip"
	"bytes"
	"context"
	"io"
	"net/url"
	"path"
	"strings"

	"leitfaden/backend/extract/prose"
	"leitfaden/backend/fault"
)

// Limits on an archive. Only the parts that hold text count as unpacked.
const (
	MaxUnpacked = 64 << 20
	MaxEntries  = 100_000
)

// Content is what an archive holds.
type Content struct {
	Title, Licence string
	Blocks         []prose.Block
}

// archive remembers its first error, so that readers need check only once.
// After an error, every part is empty.
type archive struct {
	cancelled func() error
	files     map[string]*zip.File
	left      uint64 // bytes that may still be unpacked
	err       error
}

// Read tells the format from the parts that the archive has.
func Read(ctx context.Context, data []byte) (content Content, err error) {
	if bytes.Count(data, []byte("PK\x01\x02")) > MaxEntries {
		return Content{}, fault.New(fault.TooLarge, "the archive has more than %d entries", MaxEntries)
	}
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return Content{}, fault.New(fault.Invalid, "the file is damaged or incomplete")
	}
	a := &archive{cancelled: ctx.Err, files: map[string]*zip.File{}, left: MaxUnpacked}
	for _, file := range reader.File {
		a.files[file.Name] = file
	}
	switch main := a.related("").byType["officeDocument"]; {
	case a.files[epubContainer] != nil:
		content = a.epub()
	case strings.HasPrefix(main, "word/"):
		content = Content{Title: a.title(), Blocks: a.docx(main)}
	case strings.HasPrefix(main, "ppt/"):
		content = Content{Title: a.title(), Blocks: a.pptx(main)}
	default:
		a.fail(prose.ErrUnsupported("an archive, a spreadsheet or OpenDocument"))
	}
	return content, a.err
}

func (a *archive) fail(err error) {
	if a.err == nil {
		a.err = err
	}
}

// bytes trusts the size that a part declares, since package zip enforces it.
func (a *archive) bytes(name string) []byte {
	const encryptedFlag = 1
	file := a.files[name]
	a.fail(a.cancelled())
	switch {
	case file == nil:
		a.fail(fault.New(fault.Invalid, "the file is damaged: its part %q is missing", name))
	case file.Flags&encryptedFlag != 0:
		a.fail(prose.ErrEncrypted())
	case file.UncompressedSize64 > a.left:
		a.fail(fault.New(fault.TooLarge, "its text unpacks to more than %d MB: split it", MaxUnpacked>>20))
	}
	if a.err != nil {
		return nil
	}
	a.left -= file.UncompressedSize64
	var data []byte
	part, err := file.Open()
	if err == nil {
		defer func() { _ = part.Close() }()
		data, err = io.ReadAll(part)
	}
	if err != nil {
		a.fail(errDamaged(name))
	}
	return data
}

func errDamaged(name string) error {
	return fault.New(fault.Invalid, "the file is damaged: its part %q cannot be read", name)
}

// optional parses a part, which is empty if the archive does not have it.
func (a *archive) optional(name string) *node {
	if a.files[name] == nil {
		return &node{}
	}
	return a.xml(name)
}

func (a *archive) title() string {
	title := a.optional("docProps/core.xml").first("title").text
	if prose.IsPlaceholderTitle(title) {
		return ""
	}
	return title
}

// resolve returns the name of the part that a link in another part leads to.
func resolve(from, link string) string {
	if address, err := url.Parse(link); err == nil {
		link = address.Path
	}
	if strings.HasPrefix(link, "/") {
		return link[1:]
	}
	return path.Join(path.Dir(from), link)
}

// relations are the links from one part of an Office file to others.
type relations struct{ byID, byType map[string]string }

func (a *archive) related(name string) relations {
	r := relations{map[string]string{}, map[string]string{}}
	folder, file := path.Split(name)
	for link := range a.optional(folder + "_rels/" + file + ".rels").all("Relationship") {
		target := resolve(name, link.attr("Target"))
		r.byID[link.attr("Id")], r.byType[path.Base(link.attr("Type"))] = target, target
	}
	return r
}
