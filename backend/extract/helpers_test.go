package extract_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"leitfaden/backend/extract"
)

func read(t *testing.T, name, data string) (extract.Document, error) {
	t.Helper()
	extractor := extract.New("")
	defer func() {
		if err := extractor.Close(); err != nil {
			t.Error(err)
		}
	}()
	return extractor.Extract(t.Context(), extract.Input{Name: name, Data: []byte(data)})
}

// check extracts data and compares the text. In want, ´ stands for a backtick.
func check(t *testing.T, name, data, want string) extract.Document {
	t.Helper()
	doc, err := read(t, name, data)
	if err != nil {
		t.Fatal(err)
	}
	if want = ticks(strings.TrimSpace(want)) + "\n"; doc.Text != want {
		t.Errorf("got:\n%s\nwant:\n%s", doc.Text, want)
	}
	return doc
}

func ticks(s string) string { return strings.ReplaceAll(s, "´", "`") }

func checkPages(t *testing.T, doc extract.Document, openings ...string) {
	t.Helper()
	if len(doc.Pages) != len(openings) {
		t.Fatalf("%d pages, want %d", len(doc.Pages), len(openings))
	}
	for i, opening := range openings {
		if rest := doc.Text[doc.Pages[i]:]; !strings.HasPrefix(rest, opening) {
			t.Errorf("page %d opens with %.30q, want %q", i+1, rest, opening)
		}
	}
}

func archive(t *testing.T, parts map[string]string) string {
	t.Helper()
	var data bytes.Buffer
	writer := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		part, err := writer.Create(name)
		if err == nil {
			_, err = part.Write([]byte(parts[name]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	return data.String()
}

// pdfFile writes a PDF whose pages have the fonts R (regular), B and M (mono).
func pdfFile(size, trailer string, pages ...string) string {
	font := func(name string) string {
		return "<</Type/Font/Subtype/Type1/BaseFont/" + name + "/Encoding/WinAnsiEncoding>>"
	}
	var kids, objects strings.Builder
	for i, content := range pages {
		fmt.Fprintf(&kids, "%d 0 R ", 3+2*i)
		fmt.Fprintf(&objects, "%d 0 obj <</Type/Page/Parent 2 0 R/Contents %d 0 R>> endobj\n", 3+2*i, 4+2*i)
		fmt.Fprintf(&objects, "%d 0 obj <</Length %d>> stream\n%s\nendstream endobj\n", 4+2*i, len(content), content)
	}
	return fmt.Sprintf("%%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n"+
		"2 0 obj <</Type/Pages/Kids[%s]/Count %d/MediaBox[0 0 %s]/Resources<</Font<</R%s/B%s/M%s>>>>>> endobj\n%strailer <</Root 1 0 R%s>>\n%%%%EOF",
		kids.String(), len(pages), size, font("Helvetica"), font("Helvetica-Bold"), font("Courier"), objects.String(), trailer)
}

// at draws lines downwards from a point.
func at(x, y int, font string, size int, lines ...string) string {
	return fmt.Sprintf("BT /%s %d Tf %d TL %d %d Td (%s) Tj ET\n", font, size, size*6/5, x, y, strings.Join(lines, ") Tj T* ("))
}
