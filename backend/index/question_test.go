package index_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestQuestionsFindTheirSubject(t *testing.T) {
	x := open(t, t.TempDir(), shelfOf(
		bookOf("Garten", "de",
			"Wasser: Morgens gießen wir die Rosen.",
			"Schnitt: Rosen kürzt man im März.",
			"Zaun: Er steht seit Jahren, seit dem Sturm höher.",
			"Lage: Die sonnige Seite wärmt."),
		bookOf("baking", "en",
			"Ovens: Something always happens.",
			"Rising: Yeast lifts the dough.",
			"Storing: Yeast lasts a week.",
			"Crust: Steam gives shine, usually.",
			"Shaping: Fold it, then fold it over and fold it again."),
	))
	for query, want := range map[string]string{
		"Wann gießt man Rosen?":              "Wasser",
		"Seite ":                             "Lage",
		"Woher kommen die Rosen im März?":    "Schnitt",
		"Does something happen to my dough?": "Rising",
		"something ":                         "Ovens",
		"Do I usually fold?":                 "Shaping",
	} {
		if hits := search(t, x, query); len(hits) == 0 || hits[0].Section != want {
			t.Errorf("%q: got %q, want %q first", query, sections(hits), want)
		}
	}
	for _, query := range []string{"Seite ", "Woher kommen Rosen?"} {
		if got := sections(search(t, x, query)); strings.Contains(got, "Zaun") {
			t.Errorf("%q: got %q", query, got)
		}
	}
}

func TestPhraseFindsAllThatHoldIt(t *testing.T) {
	words := func(least, most int) *rapid.Generator[string] {
		list := rapid.SliceOfN(rapid.SampledFrom([]string{"red", "green", "blue", "the"}), least, most)
		return rapid.Map(list, func(words []string) string { return " " + strings.Join(words, " ") + " " })
	}
	var all []string
	for n := range 18 {
		all = append(all, fmt.Sprintf("s%02d: %s", n, words(4, 8).Example(n)))
	}
	s := shelfOf(bookOf("one", "en", all[:9]...), bookOf("two", "en", all[9:]...))
	x := open(t, t.TempDir(), s)
	rapid.Check(t, func(r *rapid.T) {
		phrase := words(1, 4).Draw(r, "phrase")
		var got, want []string
		for _, section := range all {
			if strings.Contains(section, phrase) {
				want = append(want, section[:3])
			}
		}
		for _, hit := range search(t, x, `"`+phrase+`"`) {
			got = append(got, hit.Section)
		}
		if slices.Sort(got); !slices.Equal(got, want) {
			r.Fatalf("got %v, want %v", got, want)
		}
	})
}
