package render_test

import (
	"encoding/xml"
	"strings"
	"testing"

	"leitfaden/backend/guide"
	"leitfaden/backend/render"
	"leitfaden/backend/text"
)

func FuzzAnyTextIsValidXHTML(f *testing.F) {
	f.Add("# A\n\n**b** `c` [d](#s-1) <https://example.org/> &amp;\n\n- e\n\n| f | g |\n|-|-:|\n| h<br>i | j |\n\n```sh\nk\n```", uint8(7), uint8(30))
	f.Fuzz(func(t *testing.T, markdown string, start, end uint8) {
		claim := text.Span{Start: int(start), End: int(end)}
		citations := []guide.Citation{{Claim: claim}}
		for _, page := range []string{numbered().HTML(markdown, citations), render.Quote(markdown), render.Snapshot(markdown, claim)} {
			if err := xml.Unmarshal([]byte("<div>"+page+"</div>"), new(struct{})); err != nil || strings.Contains(page, "<script") {
				t.Fatalf("%q: %v", page, err)
			}
		}
		numbered().Markdown(markdown, citations)
		render.Plain(markdown)
	})
}
