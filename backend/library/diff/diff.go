// Package diff shows how two texts differ.
package diff

import (
	"regexp"
	"strings"

	"github.com/sergi/go-diff/diffmatchpatch"

	"leitfaden/backend/library/view"
)

var (
	word = regexp.MustCompile(`[\pL\pN]+|\s+|.`)
	line = regexp.MustCompile(`.*\n|.+`)
)

// Words returns the edits that turn before into after, word by word.
func Words(before, after string) []view.Edit { return by(word, before, after) }

// Lines returns the edits that turn before into after, line by line.
func Lines(before, after string) []view.Edit { return by(line, before, after) }

// by lets each distinct piece stand as one rune, which is what the library compares.
func by(piece *regexp.Regexp, before, after string) (edits []view.Edit) {
	const first = 0x10000 // past the surrogates
	var pieces []string
	runes := map[string]rune{}
	next := rune(first)
	encode := func(text string) (coded []rune) {
		for _, p := range piece.FindAllString(text, -1) {
			if _, known := runes[p]; !known {
				runes[p], pieces = next, append(pieces, p)
				next++
			}
			coded = append(coded, runes[p])
		}
		return coded
	}
	changes := map[diffmatchpatch.Operation]view.Change{diffmatchpatch.DiffInsert: view.Added, diffmatchpatch.DiffDelete: view.Removed}
	for _, d := range diffmatchpatch.New().DiffMainRunes(encode(before), encode(after), false) {
		var text strings.Builder
		for _, r := range d.Text {
			text.WriteString(pieces[r-first])
		}
		edits = append(edits, view.Edit{Change: changes[d.Type], Text: text.String()})
	}
	return edits
}
