package text_test

import (
	"testing"

	"leitfaden/backend/text"
)

func FuzzCutting(f *testing.F) {
	f.Add("# A\n\nÖl, z. B. so (hier.) „Ja!“ Und:\n\n- b\n  1. c\n\n| d | e |\n|-|-|\n| f | g |\n\n```sh\nh\n```\n\n> i", uint8(20))
	f.Fuzz(func(t *testing.T, markdown string, size uint8) {
		end := 0
		for _, unit := range text.Units(markdown) {
			if !unit.Within(markdown) || unit.Start < end {
				t.Fatalf("%+v after %d", unit, end)
			}
			if around := text.Around(markdown, unit.Span, int(size), int(size)); around.Overlap(unit.Span) != unit.Len() {
				t.Fatalf("%+v is not around %+v", around, unit)
			}
			end = unit.End
		}
		end = 0
		for _, passage := range text.Passages(markdown, int(size)) {
			if passage.Start != end || !passage.Within(markdown) {
				t.Fatalf("%+v after %d", passage, end)
			}
			end = passage.End
		}
		text.Repeats([]string{markdown, markdown})
		text.CodeIn(markdown)
		text.Numbers(markdown)
		text.Wishes(markdown)
	})
}
