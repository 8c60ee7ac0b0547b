// Package prose is the one model that every format is read into, and the one
// writer that turns it into canonical Markdown.
package prose

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Kind says what a block is.
type Kind int

// The kinds of block. The model is flat: code and tables never sit inside a
// list or a quotation, so that they appear in the Markdown byte for byte.
const (
	Paragraph Kind = iota
	Heading
	Item
	Quote
	Code
	Table
)

// Block is one unit of a document.
type Block struct {
	Kind     Kind
	Level    int // a heading's rank or an item's depth; only the order counts
	Number   int // of an item in a numbered list, else 0
	Text     Text
	Language string   // of code
	Rows     [][]Text // of a table; the first is the header
}

// Prepend puts page marks before the first visible text of the block.
func (b *Block) Prepend(marks string) {
	text := &b.Text
	for _, row := range b.Rows {
		if at := slices.IndexFunc(row, func(cell Text) bool { return !cell.Blank() }); at >= 0 {
			text = &row[at]
			break
		}
	}
	if at := slices.IndexFunc(*text, func(span Span) bool { return !(Text{span}).Blank() }); at >= 0 {
		*text = slices.Clone(*text)
		span := &(*text)[at]
		words := strings.TrimLeftFunc(span.Text, unicode.IsSpace)
		span.Text = strings.TrimSuffix(span.Text, words) + marks + words
	}
}

// Style is a set of inline styles.
type Style uint8

// The inline styles.
const (
	Bold Style = 1 << iota
	Italic
	Mono
)

// Span is a run of text in one style.
type Span struct {
	Text  string
	Style Style
}

// Text is styled inline text.
type Text []Span

// PageMark stands in a text where a page begins. It is a Unicode noncharacter,
// which Render removes.
const PageMark = "\uFDD0"

// Plain returns s without any style.
func Plain(s string) Text { return Text{{Text: s}} }

func (t Text) String() string {
	if len(t) == 1 {
		return t[0].Text
	}
	var b strings.Builder
	for _, span := range t {
		b.WriteString(span.Text)
	}
	return b.String()
}

// Line returns the bare words of t.
func (t Text) Line() string {
	return strings.Join(strings.Fields(strings.ReplaceAll(Clean(t.String()), PageMark, "")), " ")
}

// Blank reports whether t shows nothing.
func (t Text) Blank() bool {
	for _, span := range t {
		if strings.ContainsFunc(span.Text, func(r rune) bool { return !unicode.IsSpace(r) && !invisible(r) }) {
			return false
		}
	}
	return true
}

// Restyled returns a copy of t with some styles added and others removed.
func (t Text) Restyled(add, remove Style) Text {
	out := make(Text, len(t))
	for i, span := range t {
		out[i] = Span{span.Text, span.Style&^remove | add}
	}
	return out
}

// All reports whether every letter of t has the style.
func (t Text) All(style Style) bool {
	for _, span := range t {
		if span.Style&style == 0 && strings.ContainsFunc(span.Text, IsWordRune) {
			return false
		}
	}
	return true
}

// Cut returns t without its first n bytes.
func (t Text) Cut(n int) Text {
	for i, span := range t {
		if n < len(span.Text) {
			return append(Text{{span.Text[n:], span.Style}}, t[i+1:]...)
		}
		n -= len(span.Text)
	}
	return nil
}

// TrimEnd removes the white space at the end of t, in place.
func (t Text) TrimEnd() Text {
	for len(t) > 0 {
		last := &t[len(t)-1]
		if last.Text = strings.TrimRightFunc(last.Text, unicode.IsSpace); last.Text != "" {
			break
		}
		t = t[:len(t)-1]
	}
	return t
}

// Definition returns the text of a list item that defines a term.
func Definition(term, meaning Text) Text {
	text := tidy(term.Restyled(Bold, Italic))
	if len(text) == 0 {
		return meaning
	}
	if meaning.Blank() {
		return text
	}
	last := &text[len(text)-1]
	last.Text = strings.TrimRight(last.Text, ": ")
	gap := ": "
	if strings.ContainsRune(".?!", Last(last.Text)) && last.Style&Mono == 0 {
		gap = " "
	}
	return append(append(text, Span{Text: gap}), meaning...)
}

// IsWordRune reports whether r is a letter or a digit.
func IsWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }

// First returns the first rune of s.
func First(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

// Last returns the last rune of s.
func Last(s string) rune {
	r, _ := utf8.DecodeLastRuneInString(s)
	return r
}

// EndsSentence reports whether s ends like a sentence or a lead-in.
func EndsSentence(s string) bool {
	return strings.ContainsRune(".!?:…。", Last(strings.TrimRight(s, " \t\n\u00a0\"'”“’«»)]*_")))
}
