// Package render turns a guide's Markdown into what the reader and the exports
// show. Whatever a source or a model wrote stays text: it cannot run script,
// load anything or hide as markup.
package render

import (
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/text"
)

// Options fit a text to the document that it becomes part of.
type Options struct {
	// Link returns the address of a section, or "" if it has none. Without it,
	// links to sections are plain text.
	Link func(section string) string
	// Note, if set, returns the reference to put after a claim. It is called in
	// reading order.
	Note func(Claim) Reference
}

// Reference leads from a claim to its evidence.
type Reference struct {
	Label string
	Note  string // the id of the evidence; the reference's own is "to-" + Note
}

// Text renders a section, an introduction or takeaways for the reader.
func Text(markdown string, citations []guide.Citation) string {
	return Options{Link: guide.LinkTo}.HTML(markdown, citations)
}

// Anchor returns the id of a section's element.
func Anchor(section string) string { return strings.TrimPrefix(guide.LinkTo(section), "#") }

// HTML renders a text with its claims wrapped. The result is also valid XHTML.
func (o Options) HTML(markdown string, citations []guide.Citation) string {
	return htmlWriter{document: o.parse(markdown, Claims(citations))}.String()
}

// Markdown writes a text anew, with footnote references, so that other
// renderers show what HTML does.
func (o Options) Markdown(markdown string, citations []guide.Citation) string {
	document := o.parse(markdown, Claims(citations))
	return Clean(markdownWriter{document}.blocks(document.root, "\n\n"))
}

// Quote renders a piece cut from a snapshot.
func Quote(quote string) string { return Options{}.HTML(standAlone(quote), nil) }

// QuoteMarkdown is Quote for a Markdown document.
func QuoteMarkdown(quote string) string { return Options{}.Markdown(standAlone(quote), nil) }

// Snapshot renders a source's text with one span marked.
func Snapshot(snapshot string, quote text.Span) string {
	claims := Claims([]guide.Citation{{Claim: quote}})
	return htmlWriter{document: Options{}.parse(snapshot, claims), snapshot: true}.String()
}

// standAlone gives table rows that were cut from their table an empty head.
func standAlone(quote string) string {
	quote = strings.TrimSpace(quote)
	first, rest, _ := strings.Cut(quote, "\n")
	second, _, _ := strings.Cut(rest, "\n")
	columns := strings.Count(first, "|") - strings.Count(first, `\|`) - 1
	hasHead := strings.Contains(second, "-") && strings.Trim(second, "|-: \r") == ""
	if !strings.HasPrefix(first, "|") || columns < 1 || hasHead {
		return quote
	}
	if !strings.HasSuffix(strings.TrimSpace(first), "|") {
		columns++
	}
	return strings.Repeat("| ", columns) + "|\n" + strings.Repeat("|-", columns) + "|\n" + quote
}
