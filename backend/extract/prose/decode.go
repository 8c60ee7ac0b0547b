package prose

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
)

var (
	charsetLabel = regexp.MustCompile(`(?i)<meta[^<>]+charset[^<>]+>`)
	colourCode   = regexp.MustCompile("\x1b\\[[\\d;]*m")
	lineEnds     = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "", "\x00", "", PageMark, "")
)

// Decode returns bytes as text with LF line ends. Valid UTF-8 is taken as such
// whatever it claims, since editors change the encoding but not its label.
func Decode(data []byte, contentType string) string {
	if !utf8.Valid(data) {
		encoding, _, certain := charset.DetermineEncoding(data, contentType)
		// That looks at the first kilobyte only; browsers heed a later label too.
		if label := charsetLabel.Find(data); !certain && label != nil {
			encoding, _, _ = charset.DetermineEncoding(label, "")
		}
		// These decoders replace what they cannot read, and so never fail.
		data, _ = encoding.NewDecoder().Bytes(data)
	}
	return colourCode.ReplaceAllString(lineEnds.Replace(string(data)), "")
}
