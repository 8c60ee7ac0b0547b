package writing

import (
	"testing"

	"leitfaden/backend/guide"
)

func TestASourceIsNamedAsAReaderKnowsIt(t *testing.T) {
	file := func(publisher, location, title string) guide.Source {
		return guide.Source{Local: true, Publisher: publisher, Location: location, Title: title}
	}
	for want, source := range map[string]guide.Source{
		"Wikipedia":            {Publisher: "wikipedia.org"},
		"kite-club.example":    {Publisher: "kite-club.example", Title: "Wind"},
		"Flying in Gusts":      file("ch3.pdf", "/books/ch3.pdf", "Chapter 3: Flying in Gusts"),
		"10 Knots to Know":     file("knots.md", "/books/knots.md", "10 Knots to Know"),
		"Handbook of the Club": file("handbook-of-the-club", "/books/handbook-of-the-club/wind.md", "Wind"),
		"KAP-FAQ":              file("kap-faq", "/books/kap-faq/index.html", "KAP-FAQ"),
		"Old Notes":            file("anna/old_notes", "/anna/old_notes/wind.md", "Wind"),
	} {
		if got := nameOf(source, "en"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestConflictingPagesOfOneSiteAreToldApart(t *testing.T) {
	sources := map[string]guide.Source{}
	for id, title := range map[string]string{"a": "Kite", "b": "2.1. Wind", "c": "Sail"} {
		sources[id] = guide.Source{ID: id, Publisher: "wikipedia.org", Title: title}
	}
	names := namesOf(sources, [][2]string{{"a", "b"}}, "en")
	if names["a"] != "Wikipedia (Kite)" || names["b"] != "Wikipedia (Wind)" || names["c"] != "Wikipedia" {
		t.Error(names)
	}
}
