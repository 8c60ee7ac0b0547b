package export_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/renderer/html"

	"leitfaden/backend/export"
	"leitfaden/backend/guide"
	"leitfaden/backend/text"
)

const awkward = "<b>A & \"B\" 'c'</b> 🧭 \x01\x1b ]]> [^1] #x $y$"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sample has all that a book can have, with awkward text wherever text can be.
func sample() export.Guide {
	day := time.Date(2025, 3, 9, 12, 0, 0, 0, time.UTC)
	section := func(id, title, markdown string, sources ...int) guide.BookSection {
		s := guide.BookSection{ID: id, Title: title, Markdown: markdown}
		for _, source := range sources {
			s.Citations = append(s.Citations, guide.Citation{
				Text: markdown, Claim: text.Span{End: len(markdown)}, Source: source, Quote: "Quoted " + awkward, Page: source - 1,
			})
		}
		return s
	}
	takeaways := section("", "", "- Knoten halten.", 1)
	return export.Guide{
		ID: "abc123", Version: 2, Title: "Segeln " + awkward, Lang: "de", Writer: guide.BuiltinWriter, Date: day, Draft: true,
		Notes:   []guide.Note{{Kind: guide.NoteSinglePublisher, Detail: "private/log.pdf"}},
		Waivers: []guide.Finding{{Subject: "/home/ann/private/log.pdf", Reason: awkward}},
		Chapters: []guide.BookChapter{
			{Title: "Knoten " + awkward, Intro: "Erst [das Ende](#s-c).", Summary: takeaways.Markdown, SummaryCitations: takeaways.Citations,
				Sections: []guide.BookSection{
					section("a", "Größe", "Text "+awkward+"\n\n# Eigene Überschrift\n\n<script>alert(1)</script> ![Bild](https://example.org/i.png)", 1, 2),
					section("b", "Größe", "[Weg](#s-gone), [Datei](file:///home/ann/x), [Netz](https://bücher.example/a|b?q=[1]%#x#y)\n\n```xml\n<a b=\"\x02\"/>", 2),
				}},
			{Title: "", Sections: []guide.BookSection{section("c", "Ende", "| a | b |\n|-|-:|\n| [`x\\|y`](#s-a) | 1<br>2 |", 1)}},
			{Title: "Leer"},
		},
		Sources: []guide.Source{
			{Title: awkward, Location: "https://ann:hunter2@example.org/wiki/Knoten_(Seil)?page=2&access_token=hunter2", Publisher: "example.org", Licence: "CC BY-SA 4.0", Date: day},
			{Local: true, Location: "/home/ann/private/log.pdf", Publisher: "private/log.pdf", Date: day},
		},
		Checklist: []guide.ChecklistItem{{Point: "Knoten", Status: guide.Covered}, {Point: "Tide", Status: guide.Waived, Reason: "offen"}},
		Snapshots: []string{"Unquoted. Quoted " + awkward, "Quoted " + awkward},
		Usage:     guide.Usage{Calls: 3, InputTokens: 20, OutputTokens: 10},
	}
}

func exported(t *testing.T, format export.Format, g export.Guide) []byte {
	var out bytes.Buffer
	must(t, export.Write(&out, format, g))
	return out.Bytes()
}

// pages returns what a reader of the format is shown, by file name.
func pages(t *testing.T, format export.Format) map[string]*goquery.Document {
	content, pages := exported(t, format, sample()), map[string]*goquery.Document{}
	add := func(name string, r io.Reader) {
		page, err := goquery.NewDocumentFromReader(r)
		must(t, err)
		pages[name] = page
	}
	switch format {
	case export.Markdown:
		var shown bytes.Buffer
		tree := parser.New(parser.WithExtensions(extension.NewTableParser(), extension.NewFootnoteParser())).Parse(content)
		must(t, html.New(html.WithUnsafe(), html.WithExtensions(extension.NewTableHTMLRenderer(), extension.NewFootnoteHTMLRenderer())).Render(&shown, content, tree))
		add("", &shown)
	case export.EPUB:
		archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
		must(t, err)
		for _, file := range archive.File {
			if strings.HasSuffix(file.Name, ".xhtml") && !strings.Contains(file.Name, "cover") {
				r, err := file.Open()
				must(t, err)
				add(filepath.Base(file.Name), r)
			}
		}
	default:
		add("", bytes.NewReader(content))
	}
	return pages
}

func eachFormat(t *testing.T, test func(*testing.T, map[string]*goquery.Document)) {
	for _, format := range []export.Format{export.HTML, export.EPUB, export.Markdown} {
		t.Run(string(format), func(t *testing.T) { test(t, pages(t, format)) })
	}
}

func TestCreditsAndNothingPrivate(t *testing.T) {
	eachFormat(t, func(t *testing.T, pages map[string]*goquery.Document) {
		var markup, shown string
		for _, page := range pages {
			source, _ := page.Html()
			markup, shown = markup+source, shown+page.Text()
			if n := page.Find("img, b, iframe, [src], main script").Length(); n > 0 {
				t.Errorf("%d elements came from text", n)
			}
		}
		for _, private := range []string{"/home", "private", "hunter2", "Unquoted", "i.png", "\x01"} {
			if strings.Contains(markup, private) {
				t.Errorf("holds %q", private)
			}
		}
		for _, want := range []string{
			"Segeln <b>A & \"B\" 'c'</b> 🧭 ]]> [^1] #x $y$", "Quoted <b>A", "<script>alert(1)</script>",
			"CC BY-SA 4.0", "9. März 2025", "log.pdf", "S. 1", "Entwurf", "hingenommen", "Knoten halten.", "1 von 2",
		} {
			if !strings.Contains(shown, want) {
				t.Errorf("does not show %q", want)
			}
		}
		if !strings.Contains(markup, `href="https://example.org/wiki/Knoten_%28Seil%29?page=2"`) {
			t.Error("the source has no address")
		}
	})
}

func TestLinksResolveAndContentsAgree(t *testing.T) {
	eachFormat(t, func(t *testing.T, pages map[string]*goquery.Document) {
		var headings, entries []string
		notes := 0
		for name, page := range pages {
			if name != "nav.xhtml" {
				headings = append(headings, page.Find("h2, h3, h4").Map(func(_ int, s *goquery.Selection) string { return s.Text() })...)
			}
			entries = append(entries, page.Find("#outline a, #toc a, body > ul:first-of-type a").Map(func(_ int, s *goquery.Selection) string { return s.Text() })...)
			notes += page.Find(`[role="doc-noteref"]`).Length()
			for _, link := range page.Find("a[href]:not([href^=http]):not([href^=cover])").EachIter() {
				address, err := url.Parse(link.AttrOr("href", ""))
				must(t, err)
				target := page
				if address.Path != "" {
					target = pages[address.Path]
				}
				if target == nil || address.Fragment != "" && target.Find(`[id="`+address.Fragment+`"]`).Length() != 1 {
					t.Errorf("%s leads nowhere", address)
				}
			}
		}
		slices.Sort(headings)
		slices.Sort(entries)
		if len(headings) != 7 || !slices.Equal(headings, entries) || notes != 4 {
			t.Errorf("%d notes, headings %q, contents %q", notes, headings, entries)
		}
	})
}

func TestJSON(t *testing.T) {
	content := exported(t, export.JSON, sample())
	var got struct {
		Format                  int
		ID, Title, Lang, Writer string
		Chapters                []struct {
			Title, Intro, Summary string
			Sections              []struct {
				Title, Markdown string
				Citations       []struct {
					Text, Quote string
					Source      int
				}
			}
		}
		Sources []struct {
			ID                          int
			Title, URL, Publisher, Text string
		}
		Checklist []struct{ Point, Status, Reason string }
		Usage     map[string]int
	}
	must(t, json.Unmarshal(content, &got))
	citation := got.Chapters[0].Sections[0].Citations[1]
	source := got.Sources[citation.Source-1]
	if got.Format != 1 || got.Title != sample().Title || got.Writer != "builtin" || got.Usage["input_tokens"] != 20 || got.Checklist[1].Status != "waived" ||
		source.ID != 2 || source.URL != "/home/ann/private/log.pdf" || !strings.Contains(source.Text, citation.Quote) {
		t.Errorf("%+v", got)
	}
	if bytes.Contains(content, []byte("null")) || bytes.Contains(content, []byte("hunter2")) {
		t.Errorf("%s", content)
	}
}

func TestSameGuideSameBytes(t *testing.T) {
	for _, format := range []export.Format{export.HTML, export.EPUB, export.Markdown, export.JSON} {
		if first := exported(t, format, sample()); !bytes.Equal(first, exported(t, format, sample())) {
			t.Error(format)
		}
	}
}
