package extract

import (
	"bytes"
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gabriel-vasile/mimetype"
	"golang.org/x/net/html/charset"

	"leitfaden/backend/extract/prose"
	"leitfaden/backend/fault"
)

type format int

const (
	formatPlain format = iota
	formatMarkdown
	formatHTML
	formatPDF
)

var (
	pageStart    = regexp.MustCompile(`(?is)\A\s*(?:(?:<\?.*?>|<!--.*?-->)\s*)*<(?:!doctype\s+html|html|head|body)\b`)
	markdownSign = regexp.MustCompile("(?m)\\A---\\n\\w+:|(?:\\A|\\n\\n)#{1,6} \\S.*\\n\\n|\\n\\n#{2,6} \\S|^```|^\\|? *:?-{3,}:? *\\| *:?-|\\]\\(https?://")
	charsetLabel = regexp.MustCompile(`(?i)<meta[^<>]+charset[^<>]+>`)
	lineEnds     = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "", prose.PageMark, "")
)

// identify tells the format from the content, and decodes a format of text.
// The name and the content type decide only where the content leaves it open.
func identify(in Input) (format, string, error) {
	kind := mimetype.Detect(in.Data)
	switch {
	case kind.Is("application/pdf"):
		return formatPDF, "", nil
	case len(in.Data) > 0 && !isText(kind) && !pageStart.Match(in.Data[:min(len(in.Data), 4096)]):
		return 0, "", errUnsupported(kind)
	case len(in.Data) > prose.MaxText:
		return 0, "", prose.ErrTooMuchText()
	}
	text, err := decode(in)
	if err != nil {
		return 0, "", err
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
	return fault.New(Unsupported, "its format (%s) is not one that can be read: HTML, Markdown, text, PDF, EPUB, DOCX or PPTX",
		cmp.Or(strings.ToUpper(strings.TrimPrefix(kind.Extension(), ".")), "binary"))
}

// decode returns the text with LF line ends. Valid UTF-8 is taken as such
// whatever it claims, since editors change the encoding but not its label.
func decode(in Input) (string, error) {
	data := in.Data
	if !utf8.Valid(data) {
		encoding, name, certain := charset.DetermineEncoding(data, in.ContentType)
		// That looks at the first kilobyte only; browsers heed a later label too.
		if label := charsetLabel.Find(data); !certain && label != nil {
			encoding, name, _ = charset.DetermineEncoding(label, "")
		}
		var err error
		if data, err = encoding.NewDecoder().Bytes(data); err != nil {
			return "", fault.New(fault.Invalid, "its text is not valid %s: %w", name, err)
		}
	}
	return lineEnds.Replace(string(bytes.TrimRight(data, "\x00\x1a"))), nil
}
