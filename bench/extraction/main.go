//go:build unix

// Command extraction measures how well and how fast pages are extracted.
//
//	extraction pages [-python PYTHON] [-misses HALF] FOLDER
//	extraction manuals [-misses HALF] FOLDER...
//
// Every figure is given for the even and the odd files by name, so that rules
// can be worked out on one half and checked on the other.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"

	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	goldhtml "github.com/yuin/goldmark/v2/renderer/html"
	"golang.org/x/net/html"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	usage := errors.New("usage: extraction pages|manuals [options] FOLDER")
	if len(args) == 0 {
		return usage
	}
	flags := flag.NewFlagSet(args[0], flag.ContinueOnError)
	python := flags.String("python", "", "a Python that has trafilatura, to compare with")
	misses := flags.Int("misses", -1, "list the misses in this half: 0 (even) or 1 (odd)")
	if err := flags.Parse(args[1:]); err != nil {
		return err
	}
	switch {
	case args[0] == "pages" && flags.NArg() == 1:
		return pages(flags.Arg(0), *python, *misses)
	case args[0] == "manuals" && flags.NArg() > 0:
		return manuals(flags.Args(), *misses)
	}
	return usage
}

// rendered returns Markdown as a reader gets to see it.
func rendered(markdown string) (*html.Node, error) {
	var page strings.Builder
	tree := parser.New(parser.WithExtensions(extension.NewTableParser())).ParseStringSource(markdown)
	if err := goldhtml.New(goldhtml.WithExtensions(extension.NewTableHTMLRenderer())).RenderStringSource(&page, markdown, tree); err != nil {
		return nil, err
	}
	return html.Parse(strings.NewReader(page.String()))
}

func textOf(n *html.Node) string {
	var text strings.Builder
	for below := range n.Descendants() {
		if below.Type == html.TextNode {
			text.WriteString(below.Data)
		}
	}
	return text.String()
}

func collapsed(s string) string { return strings.Join(strings.Fields(s), " ") }
