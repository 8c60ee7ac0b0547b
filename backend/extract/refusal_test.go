package extract_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"leitfaden/backend/extract"
	"leitfaden/backend/extract/markup"
	"leitfaden/backend/extract/office"
	"leitfaden/backend/extract/prose"
	"leitfaden/backend/fault"
)

func TestRefusalsNameTheirCause(t *testing.T) {
	hash := "<" + strings.Repeat("ab", 32) + ">"
	text := at(60, 700, "R", 10, "Text.")
	for name, c := range map[string]struct {
		data string
		want fault.Code
	}{
		"nothing":         {"", extract.Empty},
		"blank":           {" \n\u200b\n", extract.Empty},
		"only a title":    {"<html><title>Bees</title>", extract.Empty},
		"empty table":     {"<html><table><thead><tr><th><tr><td></table>", extract.Empty},
		"picture":         {"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", extract.Unsupported},
		"JSON":            {`{"a": [1, 2]}`, extract.Unsupported},
		"other archive":   {archive(t, map[string]string{"a.txt": "a"}), extract.Unsupported},
		"app shell":       {`<html><div id=root></div><script src=app.js></script>`, extract.NeedsJavaScript},
		"script notice":   {`<html><noscript>Please enable JavaScript.</noscript><p>Loading</p>`, extract.NeedsJavaScript},
		"login":           {`<html><h1>Members</h1><form>Password <input type=password></form>`, extract.Walled},
		"paywall":         {`<html><h1>News</h1><p>Please sign in to continue reading.`, extract.Walled},
		"cookie wall":     {`<html><div class=consent><p>We use cookies. Accept them to go on.<button>OK</button></div>`, extract.Walled},
		"scan":            {pdfFile(portrait, "", "0 0 99 99 re f"), extract.Scanned},
		"locked PDF":      {pdfFile(portrait, "/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O"+hash+"/U"+hash+">>", text), extract.Encrypted},
		"locked Word":     {"\xD0\xCF\x11\xE0" + strings.Join(strings.Split("EncryptedPackage", ""), "\x00"), extract.Encrypted},
		"locked book":     {epub(t, map[string]string{"META-INF/encryption.xml": `<e><CipherReference URI="book/a.xhtml"/></e>`}), extract.Encrypted},
		"cut PDF":         {pdfFile(portrait, "", text)[:60], fault.Invalid},
		"cut archive":     {docx(t, "")[:200], fault.Invalid},
		"broken XML":      {docx(t, "<p>"), fault.Invalid},
		"much text":       {strings.Repeat("a", prose.MaxText+1), fault.TooLarge},
		"many pages":      {pdfFile(portrait, "", make([]string, prose.MaxPages+1)...), fault.TooLarge},
		"many tags":       {"<html>" + strings.Repeat("<p>", markup.MaxTags), fault.TooLarge},
		"deep HTML":       {"<html>" + strings.Repeat("<div>", markup.MaxDepth+1), fault.TooLarge},
		"deep Markdown":   {"# A\n\n" + strings.Repeat(">", markup.MaxDepth+1), fault.TooLarge},
		"deep XML":        {docx(t, strings.Repeat("<a>", markup.MaxDepth)), fault.TooLarge},
		"zip bomb":        {docx(t, strings.Repeat(" ", office.MaxUnpacked)), fault.TooLarge},
		"table of blanks": {"# A\n\n" + strings.Repeat("|a", 999) + "\n" + strings.Repeat("|-", 999) + strings.Repeat("\nx", 999), fault.TooLarge},
	} {
		t.Run(name, func(t *testing.T) {
			if doc, err := read(t, "source", c.data); fault.CodeOf(err) != c.want {
				t.Errorf("got %q (%v) and %.40q, want %q", fault.CodeOf(err), err, doc.Text, c.want)
			}
		})
	}
}

func TestUnclosedStylesDoNotMultiply(t *testing.T) {
	var styles strings.Builder
	for i := range 400 {
		fmt.Fprintf(&styles, "<b id=%d>", i)
	}
	check(t, "page", manualHead+"<p>"+styles.String()+strings.Repeat("<p>x", 20_000), strings.Repeat("x\n\n", 20_000))
}

func TestCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := extract.New("").Extract(ctx, extract.Input{Data: []byte("Text.")}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// FuzzExtract checks what holds for every snapshot.
func FuzzExtract(f *testing.F) {
	f.Add("a.html", "<html><h1>A</h1><ul><li>b<pre>c</pre></ul><table><tr><th>d<th>e<tr><td colspan=3>f</table><dl><dt>g<dd>h</dl>")
	f.Add("a.md", "---\ntitle: A\n---\n# B\n\n* c[^1] [[d|e]]\n\n!!! note\n    f\n\n|a|b|\n|-|-|\n|c|d|")
	f.Add("a.md", "---\ntitle: A\n<<: {b: c}\n{d}: e\n---\nf")
	f.Add("a.txt", "A\n===\n\n1.1 B\n\n  * c-\n  d\n\n    $ e\n\nf\tg\nh\ti")
	f.Fuzz(func(t *testing.T, name, data string) {
		doc, err := read(t, name, data)
		if fault.CodeOf(err) == fault.Internal {
			t.Fatal(err)
		}
		if err == nil && (!strings.HasSuffix(doc.Text, "\n") || strings.ContainsAny(doc.Text, "\r\x00\u00ad\uFFFE"+prose.PageMark)) {
			t.Errorf("unclean: %q", doc.Text)
		}
	})
}
