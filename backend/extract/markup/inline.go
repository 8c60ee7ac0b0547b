package markup

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"leitfaden/backend/extract/prose"
)

var texDelimiters = regexp.MustCompile(`^\\[(\[]|\\[)\]]$`)

func (c *converter) inline(n *html.Node, style prose.Style) {
	switch n.DataAtom {
	case atom.Br:
		if c.broken {
			c.flush()
		}
		c.text, c.broken = append(c.text, prose.Span{Text: " ", Style: style}), true
	case atom.B, atom.Strong:
		if HasClass(n, "command") || HasClass(n.Parent, "command") {
			c.children(n, style|prose.Mono)
		} else {
			c.children(n, style|prose.Bold)
		}
	case atom.I, atom.Em, atom.Var, atom.Dfn:
		c.children(n, style|prose.Italic)
	case atom.Code, atom.Kbd, atom.Samp, atom.Tt:
		c.children(n, style|prose.Mono)
	case atom.Q:
		if strings.ContainsRune("\"“„«»", prose.First(Words(n))) {
			c.children(n, style)
			break
		}
		c.write("“", style)
		c.children(n, style)
		c.write("”", style)
	case atom.Sup:
		c.write(Raised(Words(n)), style)
	case atom.Sub:
		c.write(Lowered(Words(n)), style)
	case atom.Math:
		text, formulaStyle := formula(n)
		c.write(text, style|formulaStyle)
	default:
		if n.DataAtom == atom.Span && HasClass(n, "math") && strings.HasPrefix(Words(n), `\`) {
			c.write(strings.TrimSpace(texDelimiters.ReplaceAllString(Words(n), "")), style|prose.Mono)
		} else {
			c.children(n, style)
		}
	}
}

// Raised writes a superscript so that 10² never reads as 102.
func Raised(s string) string {
	if raised, ok := translate(s, "0123456789+-−n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁿ"); ok {
		return raised
	}
	if !strings.ContainsFunc(s, prose.IsWordRune) || slices.Contains([]string{"st", "nd", "rd", "th", "TM"}, s) {
		return s
	}
	if strings.ContainsAny(s, " +-−/") {
		return "^(" + s + ")"
	}
	return "^" + s
}

// Lowered writes a subscript.
func Lowered(s string) string {
	if lowered, ok := translate(s, "0123456789+-−", "₀₁₂₃₄₅₆₇₈₉₊₋₋"); ok {
		return lowered
	}
	return s
}

func translate(s, from, to string) (string, bool) {
	source, target, out := []rune(from), []rune(to), []rune(s)
	for i, r := range out {
		at := slices.Index(source, r)
		if at < 0 {
			return "", false
		}
		out[i] = target[at]
	}
	return string(out), true
}

// formula returns a row of symbols as text, and anything richer as its TeX.
func formula(math *html.Node) (string, prose.Style) {
	tex := Attr(math, "alttext")
	if annotation := Find(math, Is(atom.Annotation)); annotation != nil {
		tex = Words(annotation)
		annotation.Parent.RemoveChild(annotation)
	}
	rich := Find(math, func(n *html.Node) bool {
		return !slices.Contains([]string{"semantics", "mrow", "mstyle", "mi", "mn", "mo", "mtext", "mspace"}, n.Data)
	})
	if rich == nil || tex == "" {
		return Words(math), 0
	}
	if inner, ok := strings.CutPrefix(tex, `{\displaystyle `); ok {
		tex = strings.TrimSuffix(inner, "}")
	}
	return tex, prose.Mono
}

// withoutEmptyBrackets mends the gap where a removed mark stood in brackets.
func withoutEmptyBrackets(text prose.Text) prose.Text {
	for i := 1; i < len(text); i++ {
		before, after := &text[i-1], &text[i]
		if (before.Style|after.Style)&prose.Mono == 0 && strings.HasSuffix(before.Text, " (") && strings.HasPrefix(after.Text, ")") {
			before.Text, after.Text = strings.TrimSuffix(before.Text, " ("), after.Text[1:]
		}
	}
	return text
}
