package render

import (
	_ "embed" // for CodeCSS
	"html"
	"io"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/chroma/v3"
	"github.com/alecthomas/chroma/v3/lexers"
	"github.com/yuin/goldmark/v2/ast"
)

// CodeCSS colours highlighted code, dark or light by the page's color-scheme.
//
//go:embed code.css
var CodeCSS string

// Lexers backtrack, so longer code goes without colours.
const maxHighlighted = 16 << 10

var languageName = regexp.MustCompile(`^[a-z][a-z0-9+#._-]{0,23}$`)

func (d document) language(block *ast.CodeBlock) string {
	name, _ := block.Language(d.source)
	return languageName.FindString(strings.ToLower(name))
}

// highlight returns lines of code as HTML, without their newlines.
func highlight(lines []string, language string) []string {
	var out strings.Builder
	for _, token := range tokenise(strings.Join(lines, ""), language) {
		class := classOf(token.Type)
		for i, part := range strings.Split(html.EscapeString(token.Value), "\n") {
			if i > 0 {
				out.WriteByte('\n')
			}
			if class != "" && part != "" {
				part = `<span class="hl-` + class + `">` + part + "</span>"
			}
			out.WriteString(part)
		}
	}
	return strings.Split(out.String(), "\n")[:len(lines)]
}

// tokenise returns tokens that add up to exactly the code.
func tokenise(code, language string) []chroma.Token {
	plain := []chroma.Token{{Type: chroma.Text, Value: code}}
	if language == "" || len(code) > maxHighlighted {
		return plain
	}
	lexer := lexers.Get(language)
	if lexer == nil {
		return plain
	}
	stream, err := chroma.Coalesce(lexer).Tokenise(code)
	if err != nil {
		return plain
	}
	// A lexer that gives up halfway panics, which a formatter turns into an error.
	var tokens []chroma.Token
	collect := chroma.FormatterFunc(func(_ io.Writer, _ *chroma.Style, stream iter.Seq[chroma.Token]) error {
		tokens = slices.Collect(stream)
		return nil
	})
	if collect.Format(io.Discard, nil, stream) != nil || chroma.Stringify(tokens...) != code {
		return plain
	}
	return tokens
}

// classOf folds chroma's many kinds of token into a few calm colours.
func classOf(kind chroma.TokenType) string {
	switch {
	case kind.InCategory(chroma.Keyword), kind == chroma.OperatorWord, kind.InSubCategory(chroma.CommentPreproc):
		return "keyword"
	case kind.InCategory(chroma.Comment), kind == chroma.GenericPrompt:
		return "comment"
	case kind.InSubCategory(chroma.LiteralNumber), kind == chroma.NameConstant:
		return "number"
	case kind.InCategory(chroma.Literal), kind == chroma.GenericInserted:
		return "string"
	case kind.InSubCategory(chroma.NameFunction), kind.InSubCategory(chroma.NameBuiltin), kind == chroma.NameClass,
		kind == chroma.NameTag, kind == chroma.NameDecorator, kind == chroma.GenericHeading, kind == chroma.GenericSubheading:
		return "name"
	case kind.InSubCategory(chroma.NameVariable), kind == chroma.NameAttribute, kind == chroma.GenericDeleted:
		return "variable"
	}
	return ""
}
