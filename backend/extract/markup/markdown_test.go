package markup_test

import (
	"testing"

	"leitfaden/backend/extract/markup"
)

func TestFrontMatterIsToldFromTextBetweenRules(t *testing.T) {
	for _, c := range []struct{ between, title, words string }{
		{"title: Tea", "Tea", "Body"},
		{"title: 1.50", "1.50", "Body"},
		{"# a comment", "", "Body"},
		{"tags: [broken", "", "Body"},
		{"Just words", "", "Just words Body"},
	} {
		root, title, err := markup.Markdown("---\n" + c.between + "\n---\nBody")
		if err != nil {
			t.Fatal(err)
		}
		if words := markup.Words(root); title != c.title || words != c.words {
			t.Errorf("%q: got %q and %q, want %q and %q", c.between, title, words, c.title, c.words)
		}
	}
}
