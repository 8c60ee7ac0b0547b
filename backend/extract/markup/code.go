package markup

import (
	"regexp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"leitfaden/backend/extract/prose"
)

var languageClass = regexp.MustCompile(`(?:^|\s)(?:language-|lang-|highlight-(?:source-)?|mw-highlight-lang-|brush:\s*|sourceCode )([\w+#-]+)`)

func codeBlock(pre *html.Node) prose.Block {
	var code strings.Builder
	writeCode(&code, pre)
	text := strings.TrimRight(strings.TrimLeft(code.String(), "\n"), "\n")
	// The indentation of the closing tag is no line of code.
	if at := strings.LastIndexByte(text, '\n'); at >= 0 && strings.TrimSpace(text[at:]) == "" {
		text = strings.TrimRight(text[:at], "\n")
	}
	return prose.Block{Kind: prose.Code, Text: prose.Plain(text), Language: language(pre)}
}

func writeCode(code *strings.Builder, n *html.Node) {
	for child := range n.ChildNodes() {
		switch {
		case child.Type == html.TextNode:
			code.WriteString(child.Data)
		case child.DataAtom == atom.Br:
			code.WriteByte('\n')
		default:
			writeCode(code, child)
			next := child.NextSibling
			if IsBlock(child) && !strings.HasSuffix(code.String(), "\n") && (next == nil || !strings.HasPrefix(next.Data, "\n")) {
				code.WriteByte('\n')
			}
		}
	}
}

// language looks where highlighters name it: on the code, the pre or a wrapper.
func language(pre *html.Node) string {
	places := []*html.Node{Find(pre, Is(atom.Code)), pre, pre.Parent}
	if pre.Parent != nil {
		places = append(places, pre.Parent.Parent)
	}
	for _, n := range places {
		if n == nil {
			continue
		}
		match := languageClass.FindStringSubmatch(Attr(n, "class") + " lang-" + Attr(n, "data-lang") + Attr(n, "data-language"))
		if match == nil {
			continue
		}
		if name := strings.ToLower(match[1]); name != "default" && name != "none" && name != "plaintext" {
			return name
		}
	}
	return ""
}
