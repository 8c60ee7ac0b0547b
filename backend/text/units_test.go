package text_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"leitfaden/backend/text"
)

func TestSentencesEndWhereAReaderWouldStop(t *testing.T) {
	for _, want := range [][]string{
		{"Er mag z. B. Äpfel, bzw. Birnen.", "Sie mag Nr. 5 nicht!", "Warum?"},
		{"Am 3. Mai kam Dr. Ott.", "Im 19. Jahrhundert nicht."},
		{"Run `a. B` first.", "Then wait (see e.g. Ott, 1990. P. 3) a while.", "`stop` ends it."},
		{`She said "Go."`, "**Bees** left.", "(They all did.)", "J. R. Ott counted 2.5 hives etc. and left."},
		{"Es sind 12.", "Mehr nicht."},
	} {
		paragraph := strings.Join(want, " ")
		var got []string
		for _, unit := range text.Units(paragraph) {
			got = append(got, unit.Of(paragraph))
		}
		if !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

const page = "# Hive\n\nOne. Two.\n\n- a\n  - b\n\n1. c\n\n| x | y |\n| --- | --- |\n| 1 | 2 |\n\n````sh\n# no heading\n```\n\nstill code\n````\n\n## Frames\n\n> Quoted.\n\n# Honey\n\nEnd."

func TestUnitsOfEachKind(t *testing.T) {
	var got []string
	for _, unit := range text.Units(page) {
		first, _, _ := strings.Cut(unit.Of(page), "\n")
		got = append(got, fmt.Sprint(unit.Kind, unit.Block, unit.Level, " ", first))
	}
	want := []string{
		"0 0 1 # Hive", "1 1 0 One.", "1 1 0 Two.", "2 2 0 - a", "2 2 2 - b", "2 2 0 1. c", "3 3 0 | x | y |", "3 3 0 | 1 | 2 |",
		"4 4 0 ````sh", "0 5 2 ## Frames", "1 6 0 Quoted.", "0 7 1 # Honey", "1 8 0 End.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestHeadingsAt(t *testing.T) {
	at := text.HeadingsAt(page)
	for word, want := range map[string][]string{"still": {"Hive"}, "Quoted": {"Hive", "Frames"}, "End": {"Honey"}} {
		if got := at(strings.Index(page, word)); !slices.Equal(got, want) {
			t.Errorf("at %q: %q", word, got)
		}
	}
}

func TestAroundCutsNoFence(t *testing.T) {
	row := text.Span{Start: strings.Index(page, "| 1"), End: strings.Index(page, "| 2")}
	if got := text.Around(page, row, 14, 20).Of(page); got != "| --- | --- |\n| 1 | 2 |" {
		t.Errorf("got %q", got)
	}
	code := text.Span{Start: strings.Index(page, "still"), End: strings.Index(page, " code")}
	if got := text.Around(page, code, 0, 0).Of(page); !strings.HasPrefix(got, "````sh") || !strings.HasSuffix(got, "````") {
		t.Errorf("got %q", got)
	}
}

var markdowns = rapid.Map(rapid.SliceOf(rapid.SampledFrom([]string{
	"\n", "\n\n", "# ", "## ", "- ", "1. ", "| ", "---", "```", "`", "> ", " ", "(", ")", ". ", ":", "Öl", "bee ", "z. B. ", "\\", "\r\n", "\xff",
})), func(parts []string) string { return strings.Join(parts, "") })

func TestUnitsAreInOrderAndApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		markdown, end := markdowns.Draw(t, "markdown"), 0
		for _, unit := range text.Units(markdown) {
			if !unit.Within(markdown) || unit.Start < end {
				t.Fatalf("%+v after %d", unit, end)
			}
			end = unit.End
		}
		text.Repeats([]string{markdown, markdown})
		text.CodeIn(markdown)
	})
}

func TestPassagesCoverTheTextWithinTheLimit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		markdown, limit := "x"+markdowns.Draw(t, "markdown"), rapid.IntRange(4, 80).Draw(t, "limit")
		end := 0
		for _, passage := range text.Passages(markdown, limit) {
			if passage.Start != end || passage.Len() == 0 || passage.Len() > limit {
				t.Fatalf("%+v after %d", passage, end)
			}
			end = passage.End
		}
		if end != len(markdown) {
			t.Fatalf("covered %d of %d bytes", end, len(markdown))
		}
	})
}

func TestAnEditMovesFewCuts(t *testing.T) {
	var before strings.Builder
	for i := range 300 {
		fmt.Fprintf(&before, "## Part %d\n\n%s\n\n", i, strings.Repeat("Some words here. ", 3+i*7%23))
	}
	known := map[string]bool{}
	for _, passage := range text.Passages(before.String(), 2000) {
		known[passage.Of(before.String())] = true
		if !strings.HasPrefix(passage.Of(before.String()), "## ") {
			t.Errorf("the passage at %d starts below its heading", passage.Start)
		}
	}
	if filled := before.Len() / len(known); filled < 1200 {
		t.Errorf("a passage has only %d bytes on average", filled)
	}
	after, changed := strings.Replace(before.String(), "## Part 9\n", strings.Repeat("More. ", 150)+"\n\n## Part 9\n", 1), 0
	for _, passage := range text.Passages(after, 2000) {
		if !known[passage.Of(after)] {
			changed++
		}
	}
	if changed > 3 {
		t.Errorf("%d passages changed", changed)
	}
}
