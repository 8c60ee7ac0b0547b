package diff_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"leitfaden/backend/library/diff"
	"leitfaden/backend/library/view"
)

func TestWordsStayWhole(t *testing.T) {
	want := []view.Edit{{Text: "nach "}, {Change: view.Removed, Text: "fünf"}, {Change: view.Added, Text: "fünfzig"}, {Text: " Tagen."}}
	if got := diff.Words("nach fünf Tagen.", "nach fünfzig Tagen."); !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestEditsHoldBothTexts(t *testing.T) {
	text := rapid.StringOf(rapid.SampledFrom([]rune("aä1 .\n\r🌱")))
	rapid.Check(t, func(t *rapid.T) {
		before, after := text.Draw(t, "before"), text.Draw(t, "after")
		for _, edits := range [][]view.Edit{diff.Words(before, after), diff.Lines(before, after)} {
			without := func(left view.Change) (joined string) {
				for _, edit := range edits {
					if edit.Change != left {
						joined += edit.Text
					}
				}
				return joined
			}
			if without(view.Added) != before || without(view.Removed) != after {
				t.Fatalf("edits: %+v", edits)
			}
		}
	})
}
