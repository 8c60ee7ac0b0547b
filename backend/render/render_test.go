package render_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/renderer/html"
	"pgregory.net/rapid"

	"leitfaden/backend/guide"
	"leitfaden/backend/render"
	"leitfaden/backend/text"
)

// cited reads claims that stand between « and ».
func cited(marked string) (markdown string, citations []guide.Citation) {
	for _, piece := range strings.SplitAfter(marked, "»") {
		before, claim, found := strings.Cut(strings.TrimSuffix(piece, "»"), "«")
		markdown += before + claim
		if found {
			citations = append(citations, guide.Citation{Claim: text.Span{Start: len(markdown) - len(claim), End: len(markdown)}})
		}
	}
	return markdown, citations
}

var claimTag = regexp.MustCompile(`<span class="claim" data-claim="(\d+)"( tabindex="0")?>`)

func short(rendered string) string {
	return strings.NewReplacer("\n", "", ` tabindex="0"`, "").Replace(claimTag.ReplaceAllString(rendered, "<$1>"))
}

func TestClaimsAreWrapped(t *testing.T) {
	for marked, want := range map[string]string{
		"«One *a* `b`». «Two.» Free.":    "<p><0>One <em>a</em> <code>b</code>.</span> <1>Two.</span> Free.</p>",
		"«One.\n\n- a\n- b»":             "<p><0>One.</span></p><ul><li><0>a</span></li><li><0>b</span></li></ul>",
		"**«One.» «Two** more.»":         "<p><strong><0>One.</span> <1>Two</span></strong><1> more.</span></p>",
		"«Run:\n\n```\nls\npwd\n```»":    "<p><0>Run:</span></p><pre><code><0>lspwd</span></code></pre>",
		"```\na\n«b»\nc\n```":            "<pre><code>a<0>b</span>c</code></pre>",
		"| a | b |\n|-|-:|\n«| 1 | 2 |»": `<div class="table-scroll"><table><thead><tr><th>a</th><th class="align-right">b</th></tr></thead><tbody><tr><td><0>1</span></td><td class="align-right"><0>2</span></td></tr></tbody></table></div>`,
	} {
		if got := short(render.Text(cited(marked))); got != want {
			t.Errorf("%q\n got %s\nwant %s", marked, got, want)
		}
	}
}

func TestClaimHasIndexOfItsFirstCitation(t *testing.T) {
	markdown, c := cited("«One.» «Two.\n\nMore.»")
	got := render.Text(markdown, []guide.Citation{c[0], c[0], c[1], {Claim: text.Span{Start: 90, End: 99}}})
	if short(got) != "<p><0>One.</span> <2>Two.</span></p><p><2>More.</span></p>" || strings.Count(got, "tabindex") != 2 {
		t.Error(got)
	}
}

func TestTextStaysText(t *testing.T) {
	for markdown, want := range map[string]string{
		"install <paket>":                     "<p>install &lt;paket&gt;</p>",
		"<script>alert(1)</script>":           "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>",
		"<!-- aside -->":                      "<p>&lt;!-- aside --&gt;</p>",
		"<xsl:template> <a@b.example>":        "<p>&lt;xsl:template&gt; &lt;a@b.example&gt;</p>",
		"[main]: first":                       "<p>[main]: first</p>",
		"![a chart](https://example.org/c)":   "<p>a chart</p>",
		"[a](javascript:alert(1)) [b](/etc)":  "<p>a b</p>",
		"[a](file:///home/x) [b](//host/x)":   "<p>a b</p>",
		"# Title":                             `<p class="subhead">Title</p>`,
		"a\x01b &#2; \\*c\\* &amp;lt;":        "<p>ab  *c* &amp;lt;</p>",
		"```\"><b\nx\n```":                    "<pre><code>x</code></pre>",
		"[next](#s-1)":                        `<p><a href="#s-1">next</a></p>`,
		"[w](https://u:p@example.org/a_(b)|)": `<p><a class="outside" rel="noopener noreferrer" href="https://example.org/a_%28b%29%7C">w</a></p>`,
	} {
		if got := short(render.Text(markdown, nil)); got != want {
			t.Errorf("%q\n got %s\nwant %s", markdown, got, want)
		}
	}
}

func TestCodeIsHighlighted(t *testing.T) {
	for language, code := range map[string]string{
		"php": "return $a;", "twig": "{% if a %}", "yaml": "a: 1", "sh": "echo 'a'", "console": "$ ls", "sql": "SELECT 1", "json": `{"a": 1}`, "xml": "<a/>",
	} {
		got := render.Text("```"+language+"\n"+code+"\n```", nil)
		class := regexp.MustCompile(`hl-\w+`).FindString(got)
		if class == "" || !strings.Contains(render.CodeCSS, class) || visible(t, got) != strings.ReplaceAll(code, " ", "") {
			t.Errorf("%s: %s", language, got)
		}
	}
}

func TestQuotes(t *testing.T) {
	got := short(render.Quote("| `a\\|b` | c<br>d |"))
	if got != `<div class="table-scroll"><table><tbody><tr><td><code>a|b</code></td><td>c<br/>d</td></tr></tbody></table></div>` {
		t.Error(got)
	}
	snapshot, c := cited("# Top\n\nOne. «Two.\n\nThree.» [Four](#s-1).")
	if got := short(render.Snapshot(snapshot, c[0].Claim)); got != `<h2>Top</h2><p>One. <mark id="quote">Two.</mark></p><p><mark>Three.</mark> Four.</p>` {
		t.Error(got)
	}
}

func numbered() render.Options {
	n := 0
	return render.Options{Link: guide.LinkTo, Note: func(render.Claim) render.Reference {
		n++
		return render.Reference{Note: strconv.Itoa(n)}
	}}
}

func TestMarkdownPlacesFootnotes(t *testing.T) {
	for marked, want := range map[string]string{
		"«One». «Two!» «Three» (x)":           "One.[^1] Two\\![^2] Three[^3] (x)",
		"«Run:\n\n```sh\nls»":                 "Run:\n\n```sh\nls\n```\n\n[^1]",
		"«| a |\n|-|\n| `x\\|y` |»":           "| a |\n| --- |\n| `x\\|y`[^1] |",
		"[«see» this](#s-1)":                  "[see this](#s-1)[^1]",
		"1. «a»\n   - «b»":                    "1. a[^1]\n   - b[^2]",
		"<paket> [^1] $x$ #tag a_b _c ==d==":  `\<paket> \[^1\] \$x\$ \#tag a_b \_c \=\=d\=\=`,
		"## Head\n\n![alt](https://x.org/y)":  "**Head**\n\nalt",
		"1\\. no list\n\n\\- nor this\n\n1.5": "1\\. no list\n\n\\- nor this\n\n1.5",
	} {
		if got := numbered().Markdown(cited(marked)); got != want {
			t.Errorf("%q\n got %q\nwant %q", marked, got, want)
		}
	}
}

func TestNotes(t *testing.T) {
	book := guide.Book{
		Draft: true, Notes: []guide.Note{{Kind: guide.NoteSinglePublisher, Detail: "example.org"}},
		Waivers: []guide.Finding{{Subject: "Knots", Reason: "checked by\nme"}},
	}
	english, german := render.Notes(book, "en"), render.Notes(book, "de")
	if len(english) != 3 || english[2] != "A finding on “Knots” was waived: checked by me." || !strings.Contains(german[1], "Herausgeber (example.org)") {
		t.Error(english, german)
	}
}

// visible returns a fragment's text without white space, and fails unless it is
// well-formed and inert.
func visible(t rapid.TB, fragment string) string {
	t.Helper()
	var seen strings.Builder
	decoder := xml.NewDecoder(strings.NewReader("<p>" + fragment + "</p>"))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return strings.Join(strings.Fields(seen.String()), "")
		} else if err != nil {
			t.Fatalf("%v in %s", err, fragment)
		}
		switch token := token.(type) {
		case xml.CharData:
			seen.Write(token)
		case xml.StartElement:
			for _, attribute := range token.Attr {
				if name := attribute.Name.Local; name == "src" || name == "onerror" || name == "href" && !strings.HasPrefix(attribute.Value, "#") && !strings.HasPrefix(attribute.Value, "http") {
					t.Fatalf("%s in %s", name, fragment)
				}
			}
		}
	}
}

func drawMarkdown(t *rapid.T, more ...string) string {
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(append([]string{
		"word", "größer", " ", " ", "\n", "\n\n", " `a<b` ", "\n- ", "\n1. ", "\n> ", "\n# ", "\n```sh\n", "\n```\n", "\n\n    ", "\t", "\x00", "\x1b",
		"\n\n| a | b |\n|-|-|\n| ", " | ", "<br>", "<img src=x onerror=y>", " [a](#s-1) ", " [a](javascript:b) ", " ![i](https://example.org/i) ",
		" <https://example.org/> ", " **bold** ", " *it* ", "$", "!", "(", ":", "[^1]", "~~", "\r\n",
	}, more...)), 1, 25).Draw(t, "pieces"), "")
}

func TestMarkingKeepsTheText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		markdown := drawMarkdown(t, "*", "**", "_", "`", "[", "]", "](")
		var citations []guide.Citation
		var cuts []int
		for at := range markdown {
			if rapid.IntRange(0, 6).Draw(t, "cut") == 0 {
				cuts = append(cuts, at)
			}
		}
		for i := 1; i < len(cuts); i++ {
			citations = append(citations, guide.Citation{Claim: text.Span{Start: cuts[i-1], End: cuts[i]}})
		}
		if got, want := visible(t, numbered().HTML(markdown, citations)), visible(t, render.Text(markdown, nil)); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}

func TestClaimsFindTheirPlaceInCodeAndAddresses(t *testing.T) {
	for _, c := range []struct{ markdown, claim, want string }{
		{"Before.\n\n| a |\n|-|\n| `b\\|c` |", "`b\\|c`", `<td><mark id="quote"><code>b|c</code></mark></td>`},
		{`<https://example.org/a\_b>`, "org", `<mark id="quote">org</mark>/a\_b</a>`},
		{`one two a\_b`, "two", `<mark id="quote">two</mark> a_b`},
	} {
		start := strings.Index(c.markdown, c.claim)
		if got := render.Snapshot(c.markdown, text.Span{Start: start, End: start + len(c.claim)}); !strings.Contains(got, c.want) {
			t.Errorf("got %q, want %q in it", got, c.want)
		}
	}
}

func TestOtherRenderersShowTheSameText(t *testing.T) {
	grammar := parser.New(parser.WithExtensions(extension.NewTableParser(), extension.NewStrikethroughParser(), extension.NewFootnoteParser()))
	trusting := html.New(html.WithUnsafe(), html.WithXHTML(),
		html.WithExtensions(extension.NewTableHTMLRenderer(), extension.NewStrikethroughHTMLRenderer(), extension.NewFootnoteHTMLRenderer()))
	rapid.Check(t, func(t *rapid.T) {
		markdown := drawMarkdown(t, "&amp;", "&lt;b&gt;", `\*`, "[", "]")
		rewritten := numbered().Markdown(markdown, nil)
		var out bytes.Buffer
		if err := trusting.RenderStringSource(&out, rewritten, grammar.ParseStringSource(rewritten)); err != nil {
			t.Fatal(err)
		}
		if got, want := visible(t, strings.ReplaceAll(out.String(), "<br>", "")), visible(t, render.Text(markdown, nil)); got != want {
			t.Fatalf("%q as %q shows %q, want %q", markdown, rewritten, got, want)
		}
	})
}
