package markup

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	goldhtml "github.com/yuin/goldmark/v2/renderer/html"
	"go.yaml.in/yaml/v4"
	"golang.org/x/net/html"

	"leitfaden/backend/extract/prose"
)

var (
	frontMatter = regexp.MustCompile(`(?s)\A\s*(?:---[ \t]*\n([\w"#].*?)\n(?:---|\.\.\.)|\+\+\+\n.*?\n\+\+\+)[ \t]*(?:\n|\z)`)
	codeFence   = regexp.MustCompile("^[\\s>]*(?:[-*+] +|\\d+[.)] +)?(`{3,}|~{3,})([^`]*)$")
	// Site generators' additions: attribute lists, template tags, note marks.
	// Code spans come first, so that they are matched whole and kept.
	addition = regexp.MustCompile("``.+?``|`[^`]+`" + `|\{:[^}]*\}|\{[#.][a-zA-Z][^}]*\}|\{%.*?%\}|\{\{[<%].*?[>%]\}\}|\[\^[\w-]+\](?::\s)?|!?\[\[[^\[\]]+\]\]|\[![A-Z]+\]|</?[\w-]+>`)
	divider  = regexp.MustCompile(`^\s*(\^|:{3,}.*|\[TOC\]|\[\[_TOC_\]\])\s*$`)
	callout  = regexp.MustCompile(`^(?:!!!|\?\?\?\+?) +(\w+)(?: +"(.*)")?`)
	wrapper  = regexp.MustCompile(`^\s*(<\w+ [^>]*markdown=[^>]*>|</div>|</figure>)\s*$`)
	usualTag = regexp.MustCompile(`(?i)^<([abipqsu]|abbr|aside|big|blockquote|[bh]r|caption|center|cite|code|d[dlt]|del|details|div|em|fig\w+|h\d|ins|kbd|li|[ou]l|math|m[inors]|mrow|mfrac|msu[bp]|mark|nav|pre|samp|script|section|small|span|strong|style|su[bp]|summary|svg|table|t(body|head|foot|[dhrt])|var|wbr)>$`)
	opening  = regexp.MustCompile(`^[ \t>*+-]*`)
)

// Markdown parses a Markdown file into a tree, and returns the title that its
// front matter gives.
func Markdown(source string) (root *html.Node, title string, err error) {
	if match := frontMatter.FindStringSubmatch(source); match != nil {
		if named, ok := readFrontMatter(match[1]); ok {
			source, title = source[len(match[0]):], named
		}
	}
	if marks(source) > MaxTags {
		return nil, "", errTooManyTags()
	}
	if source, err = commonMark(source); err != nil {
		return nil, "", err
	}
	var page strings.Builder
	tree := parser.New(parser.WithExtensions(
		extension.NewTableParser(), extension.NewStrikethroughParser(), extension.NewTaskListItemParser(), extension.NewDefinitionListParser(),
	)).ParseStringSource(source)
	renderer := goldhtml.New(goldhtml.WithUnsafe(), goldhtml.WithExtensions(
		extension.NewTableHTMLRenderer(), extension.NewStrikethroughHTMLRenderer(), extension.NewTaskListItemHTMLRenderer(), extension.NewDefinitionListHTMLRenderer(),
	))
	if err := renderer.RenderStringSource(&page, source, tree); err != nil {
		return nil, "", fmt.Errorf("read Markdown: %w", err)
	}
	root, err = Parse(page.String())
	return root, title, err
}

// readFrontMatter tells front matter, even if broken or all comments, from text
// between two rules.
func readFrontMatter(text string) (title string, ok bool) {
	var meta struct{ Title string }
	loader, err := yaml.NewLoader(strings.NewReader(text))
	if err == nil {
		err = loader.Load(&meta)
	}
	return meta.Title, err == nil || errors.Is(err, io.EOF) || strings.Contains(text, ": ")
}

// marks estimates how many elements a source makes. A table's short rows are
// filled up with empty cells.
func marks(source string) (count int) {
	columns := 0
	for line := range strings.Lines(source) {
		if strings.Trim(line, "|-:> \t\n") == "" && (strings.Contains(line, "-") || strings.TrimSpace(line) == "") {
			columns = strings.Count(line, "|")
		}
		count += columns
		for _, mark := range []string{"*", "_", "[", "`", "<", "~"} {
			count += strings.Count(line, mark)
		}
	}
	return count
}

// commonMark rewrites the dialects of site generators, outside of code.
func commonMark(source string) (string, error) {
	var out strings.Builder
	var fence string
	inCallout, inIndentedCode, afterBlank := false, false, true
	for line := range strings.SplitSeq(source, "\n") {
		blank, indented := strings.TrimSpace(line) == "", strings.HasPrefix(line, "    ") || strings.HasPrefix(line, "\t")
		if inCallout = inCallout && (blank || indented); inCallout {
			line, indented = strings.TrimPrefix(line, "    "), false
		}
		inIndentedCode = indented && (afterBlank || inIndentedCode)
		afterBlank = blank
		match := codeFence.FindStringSubmatch(line)
		switch {
		case fence != "":
			if match != nil && strings.HasPrefix(match[1], fence) && strings.TrimSpace(match[2]) == "" {
				fence = ""
			}
		case match != nil:
			fence = match[1]
		case len(opening.FindString(line)) > 2*MaxDepth || strings.Count(opening.FindString(line), ">") > MaxDepth:
			return "", ErrTooDeep()
		case inIndentedCode:
		case callout.MatchString(line):
			match = callout.FindStringSubmatch(line)
			if match[2] == "" {
				match[2] = strings.ToUpper(match[1][:1]) + match[1][1:]
			}
			line, inCallout = "**"+match[2]+":**", true
		default:
			line = commonLine(line)
		}
		out.WriteString(line)
		out.WriteByte('\n')
	}
	return out.String(), nil
}

func commonLine(line string) string {
	const unwrapped = 200
	// On some keyboards the key that types # also makes the next space a hard one.
	line = strings.ReplaceAll(line, "\u00a0", " ")
	switch {
	case divider.MatchString(line):
		return ""
	case wrapper.MatchString(line):
		return line + "\n"
	}
	line = addition.ReplaceAllStringFunc(line, func(found string) string {
		switch {
		case found[0] == '`':
			return found
		case found[0] == '<':
			// A word in angle brackets that is no usual tag is a placeholder.
			if found[1] != '/' && !usualTag.MatchString(found) {
				return html.EscapeString(found)
			}
			return found
		case strings.HasPrefix(found, "[["):
			return strings.Trim(found[strings.IndexByte(found, '|')+1:], "[]")
		case strings.HasPrefix(found, "[!"):
			return "**" + found[2:3] + strings.ToLower(found[3:len(found)-1]) + ":**"
		}
		return ""
	})
	// Whoever writes whole paragraphs on one line means a new one by the next.
	if len(line) > unwrapped && prose.EndsSentence(line) && strings.Contains(line, ". ") {
		line += "  "
	}
	return line
}
