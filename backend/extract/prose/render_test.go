package prose_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/renderer/html"

	"leitfaden/backend/extract/markup"
	"leitfaden/backend/extract/prose"
)

// Whatever the text and its styles, a reader of the Markdown sees that text.
func TestTextStaysText(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := strings.Split("a,ä,b c, , ,1,.,),*,**,_,`,\\,<,>,[,],(,!,#,-,+,~,&,amp;,:,=,“,<b>,|", ",")
	grammar := parser.New(parser.WithExtensions(extension.NewTableParser(), extension.NewStrikethroughParser()))
	renderer := html.New(html.WithExtensions(extension.NewTableHTMLRenderer(), extension.NewStrikethroughHTMLRenderer()))
	for range 20_000 {
		var text prose.Text
		for range 1 + random.IntN(7) {
			span := prose.Span{Text: pieces[random.IntN(len(pieces))]}
			if random.IntN(2) == 0 {
				span.Style = []prose.Style{prose.Bold, prose.Italic, prose.Mono, prose.Bold | prose.Italic, prose.Bold | prose.Mono}[random.IntN(5)]
			}
			text = append(text, span)
		}
		kind := []prose.Kind{prose.Paragraph, prose.Heading, prose.Item, prose.Quote}[random.IntN(4)]
		markdown, _ := prose.Render([]prose.Block{{Kind: kind, Text: text}})
		var page strings.Builder
		if err := renderer.RenderStringSource(&page, markdown, grammar.ParseStringSource(markdown)); err != nil {
			t.Fatal(err)
		}
		root, err := markup.Parse(page.String())
		if err != nil {
			t.Fatal(err)
		}
		if got := markup.Words(root); got != text.Line() {
			t.Fatalf("%v became %q, which reads %q", text, markdown, got)
		}
	}
}

func TestLinesJoin(t *testing.T) {
	words := prose.Vocabulary{}
	words.Learn("a well-kept JavaScript")
	for lines, want := range map[string]string{
		"in-|spect":                  "inspect",
		"well-|kept":                 "well-kept",
		"Bienen-|Stock":              "Bienen-Stock",
		"Java-|Script":               "JavaScript",
		"Ein-|und Ausflug":           "Ein- und Ausflug",
		"https://a.example/bee-|day": "https://a.example/bee-day",
		"/usr/|share":                "/usr/share",
		"one -|two":                  "one - two",
	} {
		first, second, _ := strings.Cut(lines, "|")
		if got := words.Join(prose.Plain(first), prose.Plain(second)).Line(); got != want {
			t.Errorf("%q became %q, want %q", lines, got, want)
		}
	}
}
