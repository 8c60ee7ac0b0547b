package export

import (
	"archive/zip"
	"encoding/xml"
	"hash/crc32"
	"io"
	"strconv"
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/render"
)

func writeEPUB(w io.Writer, e edition) error {
	files, err := epubFiles(e)
	if err != nil {
		return err
	}
	archive := zip.NewWriter(w)
	if err := addMimetype(archive); err != nil {
		return err
	}
	for _, file := range files {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: file.name, Method: zip.Deflate, Modified: e.Date.UTC()})
		if err != nil {
			return err
		}
		if _, err := io.WriteString(entry, file.content); err != nil {
			return err
		}
	}
	return archive.Close()
}

// addMimetype writes the first entry as readers sniff it: stored, with its size
// in front and no extra fields.
func addMimetype(archive *zip.Writer) error {
	const mimetype = "application/epub+zip"
	entry, err := archive.CreateRaw(&zip.FileHeader{
		Name: "mimetype", Method: zip.Store, CRC32: crc32.ChecksumIEEE([]byte(mimetype)), ReaderVersion: 10,
		CompressedSize64: uint64(len(mimetype)), UncompressedSize64: uint64(len(mimetype)),
	})
	if err != nil {
		return err
	}
	_, err = io.WriteString(entry, mimetype)
	return err
}

type epubFile struct{ name, content string }

func epubFiles(e edition) ([]epubFile, error) {
	setter := &typesetter{edition: e, link: e.links(func(c chapter, s section) string { return c.ID + ".xhtml" + guide.LinkTo(s.ID) })}
	// Notes count from 1 in each chapter: a reader without pop-ups lists them at its end.
	setter.reference = func(passage, render.Claim) render.Reference {
		number := strconv.Itoa(len(setter.notes) + 1)
		return render.Reference{Label: number, Note: "note-" + number}
	}
	picture, err := cover(e)
	if err != nil {
		return nil, err
	}
	files := []epubFile{{"book/cover.png", picture}, {"book/style.css", asset("epub.css") + render.CodeCSS}}

	type document struct {
		name, template string
		data           any
	}
	documents := []document{
		{"META-INF/container.xml", "container", e}, {"book/package.opf", "package", e}, {"book/cover.xhtml", "cover", e},
		{"book/title.xhtml", "title-page", e}, {"book/nav.xhtml", "nav", e}, {"book/sources.xhtml", "sources-page", e},
	}
	for _, c := range e.Chapters {
		documents = append(documents, document{"book/" + c.ID + ".xhtml", "chapter-page", c})
	}
	templates := setter.templates("epub.tmpl")
	for _, d := range documents {
		var out strings.Builder
		if err := templates.ExecuteTemplate(&out, d.template, d.data); err != nil {
			return nil, err
		}
		// Text cannot match: its quotation marks are escaped.
		content := strings.ReplaceAll(out.String(), `role="doc-noteref"`, `role="doc-noteref" epub:type="noteref"`)
		files = append(files, epubFile{d.name, xml.Header + content})
	}
	return files, nil
}
