package extract

import (
	"bytes"
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"leitfaden/backend/extract/prose"
)

type format int

const (
	formatPlain format = iota
	formatMarkdown
	formatHTML
	formatPDF
	formatArchive
)

var (
	pageStart    = regexp.MustCompile(`(?is)\A\s*(?:(?:<\?.*?>|<!--.*?-->)\s*)*<(?:!doctype\s+html|html|head|body)\b`)
	markdownSign = regexp.MustCompile("(?m)\\A---\\n\\w+:|(?:\\A|\\n\\n)#{1,6} \\S.*\\n\\n|\\n\\n#{2,6} \\S|^```|^\\|? *:?-{3,}:? *\\| *:?-|\\]\\(https?://")
	// Office wraps a file that has a password in an older container, under this name.
	lockedOffice = regexp.MustCompile(strings.Join(strings.Split("EncryptedPackage", ""), `\x00`))
)

// identify tells the format from the content, and decodes a format of text.
// The name and the content type decide only where the content leaves it open.
func identify(in Input) (format, string, error) {
	kind := mimetype.Detect(in.Data)
	switch {
	case kind.Is("application/pdf"):
		return formatPDF, "", nil
	case bytes.HasPrefix(in.Data, []byte("PK\x03\x04")):
		return formatArchive, "", nil
	case bytes.HasPrefix(in.Data, []byte("\xD0\xCF\x11\xE0")) && lockedOffice.Match(in.Data):
		return 0, "", prose.ErrEncrypted()
	case len(in.Data) > 0 && !isText(kind) && !pageStart.Match(in.Data[:min(len(in.Data), 4096)]):
		return 0, "", errUnsupported(kind)
	case len(in.Data) > prose.MaxText:
		return 0, "", prose.ErrTooMuchText()
	}
	text := prose.Decode(in.Data, in.ContentType)
	if strings.Count(text, "\n") > prose.MaxBlocks {
		return 0, "", prose.ErrTooMuchText()
	}
	start := text[:min(len(text), 64<<10)]
	suffix := strings.ToLower(path.Ext(baseName(in.Name)))
	saysHTML := strings.Contains(in.ContentType, "html") || strings.Contains(suffix, "htm")
	switch {
	case pageStart.MatchString(start):
		return formatHTML, text, nil
	case slices.Contains([]string{".md", ".markdown", ".mdx", ".qmd", ".rmd"}, suffix) && !saysHTML || strings.Contains(in.ContentType, "markdown"):
		return formatMarkdown, text, nil
	case saysHTML && strings.Contains(start, "</"):
		return formatHTML, text, nil
	case markdownSign.MatchString(start):
		return formatMarkdown, text, nil
	case kind.Is("text/html"):
		return formatHTML, text, nil
	case slices.Contains([]string{".json", ".xml", ".rtf", ".svg", ".rss", ".atom", ".js", ".php", ".ics", ".vcf"}, kind.Extension()):
		return 0, "", errUnsupported(kind)
	}
	return formatPlain, text, nil
}

func isText(kind *mimetype.MIME) bool {
	return kind != nil && (kind.Is("text/plain") || isText(kind.Parent()))
}

func errUnsupported(kind *mimetype.MIME) error {
	return prose.ErrUnsupported(cmp.Or(strings.ToUpper(strings.TrimPrefix(kind.Extension(), ".")), "binary"))
}
