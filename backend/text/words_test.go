package text_test

import (
	"slices"
	"testing"

	"leitfaden/backend/text"
)

func TestWordLists(t *testing.T) {
	_, unwanted := text.Wishes("für Anfänger, ohne Geschichte; Preise weglassen")
	for _, c := range [][2][]string{
		{text.Stems("Die Gärten und der Garten", "de"), {"gart"}},
		{text.Stems("The bees were dancing", "en"), {"bee", "danc"}},
		{text.Numbers("1. Nimm 1.000 g, 1,5 l und Version 2.10.3"), {"1.5", "1000", "2.10.3"}},
		{text.Numbers("Take 1,000 g and 1.5 l for 1,234.50"), {"1.5", "1000", "1234.50"}},
		{text.CodeIn("Run `go vet` or ``a`b``.\n\n```sh\n  make all\n\n```"), {"go vet", "a`b", "make all"}},
		{unwanted, {"Geschichte", "Preise"}},
	} {
		if !slices.Equal(c[0], c[1]) {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
	if got := text.Negations("It isn't so, nicht ohne Notiz."); got != 3 {
		t.Errorf("%d negations", got)
	}
}

func TestLanguage(t *testing.T) {
	for s, want := range map[string]string{
		"Die Biene fliegt zu der Blüte.\n\n```\nif the bee is at the flower and it is there\n```": "de",
		"The bee flies to the flower.":                 "en",
		"L'abeille vole vers la fleur dans le jardin.": "",
		"Biene": "",
	} {
		if got := text.Language(s); got != want {
			t.Errorf("%q: %q", s, got)
		}
	}
}

func TestTitlesThatAreTheSameShareAKey(t *testing.T) {
	for pair, want := range map[[2]string]bool{
		{"The dance of bees", "Bee dances"}:           true,
		{"Colour vision tests", "Color vision tests"}: true,
		{"CCD", "Colony collapse disorder"}:           true,
		{"Bees", "Bees in winter"}:                    false,
		{"Frames of type 1", "Frames of type 2"}:      false,
		{"Honey", "Money"}:                            false,
	} {
		a, b := text.NewTitle(pair[0], "en"), text.NewTitle(pair[1], "en")
		if got := a.Same(b); got != want {
			t.Errorf("%q: %v", pair, got)
		}
		if want && text.Jaccard(a.Keys(), b.Keys()) == 0 {
			t.Errorf("%q would never meet", pair)
		}
	}
}

func TestTopicShare(t *testing.T) {
	for c, want := range map[[2]string]float64{
		{"Bienen im Winter", "Die Honigbiene ruht."}: 0.5,
		{"Bienenhaltung", "Zur Haltung von Bienen."}: 1,
		{"C++", "Vitamin C hilft."}:                  0,
		{"C++", "In C++ geht das."}:                  1,
		{"Bienen", "Wespen stechen."}:                0,
	} {
		if got := text.TopicShare(c[0], c[1], "de"); got != want {
			t.Errorf("%q: %v", c, got)
		}
	}
}
