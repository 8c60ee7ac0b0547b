package office

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"iter"
	"slices"

	"golang.org/x/net/html/charset"

	"leitfaden/backend/extract/markup"
	"leitfaden/backend/fault"
)

// MaxMarkup bounds the tags and attributes of one part, and so its memory.
const MaxMarkup = 3_000_000

// A node is an XML element. Names go without their namespace.
type node struct {
	name     string
	attrs    []xml.Attr
	text     string
	children []*node
}

func (a *archive) xml(name string) *node {
	data := a.bytes(name)
	if bytes.Count(data, []byte("<"))+bytes.Count(data, []byte("=")) > MaxMarkup {
		a.fail(fault.New(fault.TooLarge, "it has more than %d tags and attributes: split it", MaxMarkup))
		return &node{}
	}
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.CharsetReader, decoder.Entity = charset.NewReaderLabel, xml.HTMLEntity
	open := []*node{{}}
	for len(open) <= markup.MaxDepth {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return open[0]
		}
		if err != nil {
			a.fail(errDamaged(name))
			return &node{}
		}
		switch parent := open[len(open)-1]; token := token.(type) {
		case xml.StartElement:
			child := &node{name: token.Name.Local, attrs: token.Attr}
			// Office repeats newer content in a simpler form for older programs.
			if child.name != "Fallback" {
				parent.children = append(parent.children, child)
			}
			open = append(open, child)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if len(parent.children) == 0 && len(parent.text) < 1<<20 {
				parent.text += string(token)
			}
		}
	}
	a.fail(markup.ErrTooDeep())
	return &node{}
}

// attr returns the last attribute of that name, or "".
func (n *node) attr(name string) string {
	for _, attr := range slices.Backward(n.attrs) {
		if attr.Name.Local == name {
			return attr.Value
		}
	}
	return ""
}

// all yields the outermost elements below n that have one of the names.
func (n *node) all(names ...string) iter.Seq[*node] {
	return func(yield func(*node) bool) { n.walk(names, yield) }
}

func (n *node) walk(names []string, yield func(*node) bool) bool {
	for _, child := range n.children {
		if slices.Contains(names, child.name) {
			if !yield(child) {
				return false
			}
		} else if !child.walk(names, yield) {
			return false
		}
	}
	return true
}

// first returns the first element of that name below n, or an empty one.
func (n *node) first(name string) *node {
	for found := range n.all(name) {
		return found
	}
	return &node{}
}

// child is like first, but looks only one level down.
func (n *node) child(name string) *node {
	if at := slices.IndexFunc(n.children, func(c *node) bool { return c.name == name }); at >= 0 {
		return n.children[at]
	}
	return &node{}
}

func (n *node) exists() bool { return n.name != "" }
