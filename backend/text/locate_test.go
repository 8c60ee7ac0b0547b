package text_test

import (
	"strings"
	"testing"

	"leitfaden/backend/text"
)

const hive = "Bees dance. The **queen** lays up to 2000 eggs a day in the warm centre of the hive. Drones do not gather any nectar in the meadows at all. Bees dance."

func TestLocate(t *testing.T) {
	for quote, want := range map[string]string{
		"up to 2000 eggs": "up to 2000 eggs",
		"DRONES DO NOT":   "Drones do not",
		"the queen lays":  "The **queen** lays",
		"Bees dance.":     "",
		"wasps sting":     "",
		"...":             "",
		"lays up to 2000 egs a day in the warm center of the hive":         "lays up to 2000 eggs a day in the warm centre of the hive",
		"lays up to 2000 eggs a day in the comfortable middle of the hive": "lays up to 2000 eggs a day in the warm centre of the hive",
		"lays up to 3000 eggs a day in the warm centre of the hive":        "",
		"Drones do gather any nectar in the meadows at all":                "",
	} {
		if span, found := text.Locate(quote, hive); found != (want != "") || span.Of(hive) != want {
			t.Errorf("%q: found %q", quote, span.Of(hive))
		}
	}
}

func FuzzLocate(f *testing.F) {
	f.Add("the queen lays", hive)
	f.Add("İß ǅ \xff", "i̇SS ǆ \xfe")
	f.Add(strings.Repeat("ab ", 20), strings.Repeat("ab ", 19)+"ba")
	f.Fuzz(func(t *testing.T, quote, in string) {
		span, found := text.Locate(quote, in)
		if found && (!span.Within(in) || text.Negations(span.Of(in)) != text.Negations(quote)) {
			t.Errorf("%q in %q: %+v", quote, in, span)
		}
		if _, found := text.Locate(quote, quote); !found && len(text.Words(quote)) > 0 {
			t.Errorf("%q is not found in itself", quote)
		}
	})
}
