package excerpt_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"leitfaden/backend/text"
	"leitfaden/backend/writer/builtin/excerpt"
)

const (
	wax   = "Wax is made by young bees in glands on the underside of the body, and a colony needs about a kilogram of it for the combs of one single box."
	wachs = "Wachs entsteht in Drüsen am Hinterleib der jungen Bienen und dient dem Volk zum Bau der Waben."
)

// cut shows an excerpt that needs another with a leading "+".
func cut(markdown, lang string) (texts []string) {
	for _, e := range excerpt.Cut("", markdown, nil, lang) {
		texts = append(texts, map[bool]string{false: "+"}[e.Alone]+e.Text)
	}
	return texts
}

func TestCut(t *testing.T) {
	long := "- " + wax
	for name, c := range map[string]struct {
		lang, markdown string
		want           []string
	}{
		"a paragraph that leans back needs the one before": {"en", wax + "\n\nHowever, old bees make none at all.", []string{wax, "+However, old bees make none at all."}},
		"what leans on something left out goes with it":    {"en", "Figure 3 shows a comb. It has six sides.\n\n" + wax, []string{wax}},
		"außerdem needs something before it":               {"de", "Außerdem brauchen die Bienen viel Wasser.\n\n" + wachs, []string{"+Außerdem brauchen die Bienen viel Wasser.", wachs}},
		"under a heading, this means the heading":          {"en", "## Smoker\n\nThis tool calms the bees.", []string{"This tool calms the bees."}},
		"a concession needs nothing before it":             {"en", "## Wings\n\nEven though bees are heavy, two pairs of wings carry them far.", []string{"Even though bees are heavy, two pairs of wings carry them far."}},
		"a sentence may run through its code":              {"en", "## Weighing\n\nThe scale command\n\n```\nweigh\n```\n\nreads the weight of a hive.", []string{"The scale command\n\n```\nweigh\n```\n\nreads the weight of a hive."}},
		"its end is left out with its start":               {"en", wax + "\n\nAs Figure 3 has it,\n\n```\nweigh\n```\n\nreads the weight of a hive.", []string{wax}},
		"an entry keeps the code that it announces":        {"en", "## Tools\n\n" + long + " " + wax + "\n- **`weigh`**: Its syntax is:\n\n```\nweigh HIVE\n```", []string{long + " " + wax, "- **`weigh`**: Its syntax is:\n\n```\nweigh HIVE\n```"}},
		"a function's brackets are no hole":                {"en", "Call split() to divide a colony.", []string{"Call split() to divide a colony."}},
		"refer to and defined in point nowhere":            {"en", "Drones refer to males, as defined in every textbook.", []string{"Drones refer to males, as defined in every textbook."}},
		"a pointing clause goes, and its sentence stays":   {"en", "As you can see in Figure 2.1, cells have six sides.", []string{"Cells have six sides."}},
		"the rest of a lost sentence is left out":          {"de", wachs + "\n\nfür den Winter, den das Volk in der Traube verbringt.", []string{wachs}},
		"a lead-in without a colon keeps its list":         {"en", "A colony may well be lost to\n\n- mites\n- hunger", []string{"A colony may well be lost to\n\n- mites\n- hunger"}},
		"a slide loses only the line that points away":     {"en", "## Castes\n\n- one fertile queen\n- many sterile workers\n- see Chapter 4", []string{"- one fertile queen\n- many sterile workers"}},
		"an impersonal es points at nothing":               {"de", "Es gibt in jedem Volk nur eine Königin.", []string{"Es gibt in jedem Volk nur eine Königin."}},
		"a result needs its experiment":                    {"en", "## Sugar\n\nParticipants were given two dishes.", nil},
		"asides that point away are dropped":               {"en", "Bees dance (Ott & Li, 1990) in the dark (see Section 4) [12] (or try to).", []string{"Bees dance in the dark (or try to)."}},
		"a sentence that is only an aside is skipped":      {"en", "[See Figure 2.] Figure 3 shows a comb.\n\n[See above.] " + wax, []string{wax}},
		"a bare footnote is no entry":                      {"en", "A hive holds:\n\n- [1]\n- one queen\n  - [2]\n- many workers", []string{"A hive holds:\n\n- one queen\n- many workers"}},
		"an entry may start on the next line":              {"en", "## Castes\n\n- \n  one fertile queen\n- many workers", []string{"- one fertile queen\n- many workers"}},
		"an entry may be nothing but code":                 {"en", "A query may hold:\n\n- `&&`\n- `||`", []string{"A query may hold:\n\n- `&&`\n- `||`"}},
		"code keeps its brackets and its explanation":      {"en", "Count the cells with this:\n\n```\nf (Ott, 1990) [1]\n```", []string{"Count the cells with this:\n\n```\nf (Ott, 1990) [1]\n```"}},
		"a colon goes where its listing is too long":       {"en", wax + " The log is:\n\n```\n" + strings.Repeat("x y\n", 80) + "```", []string{wax}},
		"a short list stays whole":                         {"en", "A hive holds:\n\n- one queen\n- many workers", []string{"A hive holds:\n\n- one queen\n- many workers"}},
		"items of a long list need their lead-in":          {"en", "A keeper knows:\n\n" + long + "\n" + long + "\n" + long, []string{"A keeper knows:", "+" + long, "+" + long, "+" + long}},
		"steps stay together across code":                  {"en", "To split a hive:\n\n1. Open it.\n\n```\nopen\n```\n\n2. Lift a frame.", []string{"To split a hive:\n\n1. Open it.\n\n```\nopen\n```\n\n2. Lift a frame."}},
		"a slide's keywords stay together":                 {"en", "## Castes\n\n- one fertile queen\n- many sterile workers", []string{"- one fertile queen\n- many sterile workers"}},
		"a caption goes, and its table stays":              {"en", "**Table 2. Castes**\n\n| Caste | Days |\n| --- | --- |\n| queen | 16 |\n| drone | 24 |", []string{"| Caste | Days |\n| --- | --- |\n| queen | 16 |\n| drone | 24 |"}},
		"exercises and references are left out":            {"en", "## Review Questions\n\n### One\n\n" + wax + "\n\n## 4. Bibliography\n\n" + wax, nil},
		"an author's I is left out":                        {"en", "Last year I kept two hives in the garden.", nil},
		"another language is left out":                     {"de", wax + "\n\n" + wachs, []string{wachs}},
		"unless it is wanted":                              {"", wax + "\n\n" + wachs, []string{wax, wachs}},
	} {
		if got := cut(c.markdown, c.lang); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestAPassageInheritsItsHeadings(t *testing.T) {
	if got := excerpt.Cut("", wax+"\n\n### Books\n\n"+wax+"\n\n## Combs\n\n"+wax, []string{"Bees", "Further reading"}, "en"); len(got) != 1 || got[0].Start < 2*len(wax) {
		t.Errorf("got %+v", got)
	}
}

func TestTitle(t *testing.T) {
	for heading, want := range map[string]string{
		"Kapitel 6. Die `smoke`-Pfeife": "Die smoke-Pfeife", "2.1.3. Waben": "Waben", "THE BROOD NEST": "The brood nest", "Honey_bee": "Honey bee",
		"8 Swarms II": "Swarms", "DNA": "DNA", "8.4 Case 2: Robbing": "Robbing", "8 or 10 frames?": "8 or 10 frames?", "HIVE(8) System Manual HIVE(8)": "hive", "`max_frames`": "max_frames", "1984 und danach": "1984 und danach",
	} {
		if got := excerpt.Title(heading); got != want {
			t.Errorf("%q: %q", heading, got)
		}
	}
}

func TestBoxTitle(t *testing.T) {
	for before, want := range map[string]string{
		"Text.\n\n**GOOD TO KNOW The `smoke` pipe**\n\n": "The smoke pipe", "Text.\n\n**Winter feed**\n\n": "Winter feed",
		"Text.\n\n**Never do that.**\n\n": "", "Text with **bold**\n\n": "",
	} {
		if got := excerpt.BoxTitle(before); got != want {
			t.Errorf("%q: %q", before, got)
		}
	}
}

func TestNumbersShowWhatBelongsTogether(t *testing.T) {
	for below, apart := range map[string]bool{"3.1 Frames": false, "3.1.2 Wires": false, "7.5 Swarms": true, "Swarms": false, "2. Step": false} {
		if excerpt.NumberedApart("Chapter 3 Hives", below) != apart {
			t.Errorf("%q: %v", below, !apart)
		}
	}
}

func TestExcerptsAddNoWordAndNeverOverlap(t *testing.T) {
	parts := rapid.SampledFrom([]string{
		wax, wachs, " It is so.", " See Figure 2.", " (Ott, 1990) ", " Why?", " Note these:", " ", "\n", "\n\n", "\n\n", "\n\n## Combs\n\n", "\n\n## References\n\n",
		"\n- ", "\n  - ", "\n1. ", "\n2. ", "\n\n```\nx\n```\n\n", "\n| a | b |\n| --- | --- |\n| c | d |", "\n| e | f |", "> ", "**", "`", "=a= ", "[1] ",
	})
	rapid.Check(t, func(t *rapid.T) {
		markdown, end := strings.Join(rapid.SliceOfN(parts, 0, 40).Draw(t, "parts"), ""), 0
		for _, e := range excerpt.Cut("", markdown, nil, "en") {
			if !e.Within(markdown) || e.Start < end || strings.TrimSpace(e.Text) == "" {
				t.Fatalf("%+v after %d", e, end)
			}
			end = e.End
			for _, word := range text.Words(e.Text) {
				if !slices.Contains(text.Words(e.Of(markdown)), word) {
					t.Fatalf("%q is not in its quote", word)
				}
			}
		}
	})
}
