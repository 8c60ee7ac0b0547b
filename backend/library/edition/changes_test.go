package edition_test

import (
	"fmt"
	"slices"
	"testing"

	"leitfaden/backend/guide"
	"leitfaden/backend/library/edition"
)

func TestSectionsAreKnownByIDOrElseByTitle(t *testing.T) {
	section := func(id, title, markdown string) guide.BookSection {
		return guide.BookSection{ID: id, Title: title, Markdown: markdown}
	}
	book := func(sections ...guide.BookSection) guide.Book {
		return guide.Book{Chapters: []guide.BookChapter{{Sections: sections}}}
	}
	link := func(target string) string { return "See [there](" + guide.LinkTo(guide.ID(target)) + ")." }
	before := book(section("a", "A", link("b")), section("b", "B", "old"), section("c", "C", "same"), section("d", "D", "gone"), section("e", "E", "kept"))
	after := book(section("a", "A", link("b2")), section("b2", "B", "new"), section("c2", "C", "same"), section("f", "E", "fresh"), section("e", "Renamed", "kept"))
	var got []string
	for _, c := range edition.Compare(before, after) {
		got = append(got, fmt.Sprintf("%s>%s %s", c.Before.ID, c.After.ID, c.Kind))
	}
	if want := []string{"b>b2 changed", "c>c2 ", ">f added", "e>e changed", "d> removed"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if changes := edition.Compare(guide.Book{}, after); len(changes) > 0 {
		t.Errorf("a first version has changes: %+v", changes)
	}
}
