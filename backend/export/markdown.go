package export

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/render"
)

// GuideMarkdown returns a book as one Markdown file, its evidence in footnotes.
func GuideMarkdown(book guide.Book) string {
	e := edit(book)
	var footnotes []string
	options := render.Options{
		Link: e.links(func(_ chapter, s section) string { return "#" + anchor(s.markdown()) }),
		Note: func(claim render.Claim) render.Reference {
			number := strconv.Itoa(len(footnotes) + 1)
			footnotes = append(footnotes, "[^"+number+"]: "+render.Indent(e.footnote(claim), "    "))
			return render.Reference{Note: number}
		},
	}
	text := func(p passage) string { return options.Markdown(p.Markdown, p.Citations) }

	blocks := []string{"# " + render.Escape(e.Title), "*" + strings.TrimSuffix(e.Version+" · "+e.Extent, " · ") + "*"}
	for _, note := range e.Notes {
		blocks = append(blocks, "> "+render.Escape(note))
	}
	blocks = append(blocks, "**"+e.Say.Contents+"**", e.contents())
	for _, c := range e.Chapters {
		blocks = append(blocks, anchored("##", c.markdown()), text(c.Intro))
		for _, s := range c.Sections {
			blocks = append(blocks, anchored("###", s.markdown()), text(s.Text))
		}
		if c.Takeaways.Markdown != "" {
			blocks = append(blocks, "**"+e.Say.Takeaways+"**", text(c.Takeaways))
		}
	}
	return join(append(append(blocks, anchored("##", e.Say.Sources), e.sourceList()), footnotes...))
}

// SourcesMarkdown returns the list of a book's sources as a file of its own.
func SourcesMarkdown(book guide.Book) string {
	e := edit(book)
	return join([]string{"# " + e.Say.Sources + ": " + render.Escape(e.Title), e.sourceList()})
}

func join(blocks []string) string {
	return strings.Join(slices.DeleteFunc(blocks, func(block string) bool { return block == "" }), "\n\n") + "\n"
}

func (h heading) markdown() string { return h.Number + " " + render.Escape(h.Title) }

var ignoredInAnchor = regexp.MustCompile("[!\"#$%&()*+,.:;<=>?@^`{|}~/\\[\\]\\\\ ]+")

// anchor returns one link target for all readers. Obsidian ignores ids, but
// finds a heading by its words, with any punctuation between them; GitHub and
// Forgejo find the id.
func anchor(heading string) string {
	return strings.Trim(ignoredInAnchor.ReplaceAllString(strings.ToLower(heading), "."), ".")
}

func anchored(level, heading string) string {
	return `<a id="` + anchor(heading) + "\"></a>\n\n" + level + " " + heading
}

func (e edition) contents() string {
	entry := func(heading string) string { return "- [" + heading + "](#" + anchor(heading) + ")" }
	var lines []string
	for _, c := range e.Chapters {
		lines = append(lines, entry(c.markdown()))
		for _, s := range c.Sections {
			lines = append(lines, "  "+entry(s.markdown()))
		}
	}
	return strings.Join(append(lines, entry(e.Say.Sources)), "\n")
}

func (e edition) footnote(claim render.Claim) string {
	var blocks []string
	for _, q := range e.evidence(claim) {
		source := strings.TrimSuffix(q.Source.markdown()+", "+q.Page, ", ")
		blocks = append(blocks, fmt.Sprintf(`%s \[%d\]`, source, q.Source.Number), "> "+render.Indent(render.QuoteMarkdown(q.Quote), "> "))
	}
	return strings.Join(blocks, "\n\n")
}

func (e edition) sourceList() string {
	var lines []string
	for _, c := range e.Credits {
		lines = append(lines, strings.TrimSuffix(fmt.Sprintf("%d. %s · %s", c.Number, c.markdown(), render.Escape(c.Details)), " · "))
	}
	return strings.Join(lines, "\n")
}

func (c credit) markdown() string {
	title := render.Escape(c.Title)
	if c.Address != "" {
		title = "[" + title + "](" + c.Address + ")"
	}
	return strings.TrimSuffix(title+" · "+render.Escape(c.Publisher), " · ")
}
