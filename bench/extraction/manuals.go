//go:build unix

package main

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/PuerkitoBio/goquery"
	"golang.org/x/text/unicode/norm"

	"leitfaden/backend/extract"
)

// navigation selects what Sphinx and DocBook put around a page's content.
const navigation = ".navheader, .navfooter, .toc, .sphinxsidebar, .related, .footer, .mobile-nav, nav, " +
	".indextable, .contentstable, .headerlink, .footnote-reference, a.footnote, .footnote a:has(sup), .linenos"

// A probe finds one kind of content in a page, in a form that can be compared.
type probe struct {
	name string
	find func(*goquery.Document) []string
}

// manuals counts the listings, tables and paragraphs that survive extraction.
func manuals(folders []string, misses int) error {
	probes := []probe{{"code blocks byte-exact", listings}, {"tables intact", tables}, {"paragraphs whole", paragraphs}}
	for _, folder := range folders {
		files, _, err := extract.Walk(folder)
		if err != nil {
			return err
		}
		files = slices.DeleteFunc(files, func(f extract.File) bool { return filepath.Ext(f.Path) != ".html" })
		results := make([][2]counts, len(probes))
		for i, file := range files {
			source, snapshot, err := bothSides(file.Path)
			if err != nil {
				return err
			}
			for p, probe := range probes {
				found := strings.Join(probe.find(snapshot), "")
				if p == len(probes)-1 {
					found = squeezed(snapshot.Text())
				}
				for _, wanted := range probe.find(source) {
					if strings.Contains(found, wanted) {
						results[p][i%2].kept++
					} else if results[p][i%2].lost++; i%2 == misses {
						fmt.Printf("%s\t%s\t%.200q\n", probe.name, file.Path, wanted)
					}
				}
			}
		}
		fmt.Printf("%s: %d pages\n", folder, len(files))
		for p, probe := range probes {
			even, odd := results[p][0], results[p][1]
			all := counts{kept: even.kept + odd.kept, lost: even.lost + odd.lost}
			fmt.Printf("  %s: %.2f%% of %d (even %.2f%%, odd %.2f%%)\n", probe.name, all.share(), all.kept+all.lost, even.share(), odd.share())
		}
	}
	return nil
}

func (c counts) share() float64 { return 100 * float64(c.kept) / float64(c.kept+c.lost) }

func bothSides(path string) (source, snapshot *goquery.Document, err error) {
	data, err := extract.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	if source, err = goquery.NewDocumentFromReader(bytes.NewReader(data)); err != nil {
		return nil, nil, err
	}
	source.Find(navigation).Remove()
	// A page that is refused counts as empty.
	doc, _ := extract.New("").Extract(context.Background(), extract.Input{Name: path, Data: data})
	page, err := rendered(doc.Text)
	if err != nil {
		return nil, nil, err
	}
	return source, goquery.NewDocumentFromNode(page), nil
}

// listings ignores only the blank lines around each.
func listings(doc *goquery.Document) []string {
	return doc.Find("pre").Map(func(_ int, pre *goquery.Selection) string {
		lines := strings.Split(pre.Text(), "\n")
		for len(lines) > 0 && strings.TrimSpace(lines[len(lines)-1]) == "" {
			lines = lines[:len(lines)-1]
		}
		return "\x00" + strings.TrimLeft(strings.Join(lines, "\n"), "\n") + "\x00"
	})
}

// tables returns each table of two or more rows as its cells, row by row. It
// leaves out empty cells and repeated ones, since a spanning cell is repeated.
func tables(doc *goquery.Document) (found []string) {
	for _, table := range doc.Find("table").EachIter() {
		var rows [][]string
		wide := false
		for _, tr := range table.Children().ChildrenFiltered("tr").EachIter() {
			cells := tr.Children().Map(func(_ int, cell *goquery.Selection) string { return squeezed(cell.Text()) })
			rows, wide = append(rows, cells), wide || len(cells) > 1
		}
		var text strings.Builder
		seen := map[string]bool{"": true}
		for _, row := range rows {
			for _, cell := range row {
				if !seen[cell] {
					text.WriteString(cell + "|")
				}
				seen[cell] = true
			}
			text.WriteByte('\n')
		}
		if len(rows) > 1 && (wide || table.Find("th").Length() > 0) {
			found = append(found, "\x00"+text.String()+"\x00")
		}
	}
	return found
}

func paragraphs(doc *goquery.Document) (found []string) {
	for _, p := range doc.Find("p").Nodes {
		if text := squeezed(textOf(p)); len(text) > 40 {
			found = append(found, text)
		}
	}
	return found
}

// squeezed keeps the letters and digits, with raised ones as ordinary ones.
func squeezed(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, norm.NFKC.String(s))
}
