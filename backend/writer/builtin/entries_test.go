package builtin_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"leitfaden/backend/guide"
	"leitfaden/backend/writer"
	"leitfaden/backend/writer/builtin"
	"leitfaden/backend/writer/builtin/excerpt"
)

const aboutBees = "# Bees\n\nBees live in colonies with one queen, and keepers house them in hives.\n\n"

func TestWhatIsOnlyAnAsideLeavesNoTrace(t *testing.T) {
	book := own(t, map[string]string{"bees.md": aboutBees + "[See Figure 2.] Figure 3 shows the comb of wild bees.\n\n## Kinds of bees\n\n- [1]\n- mason bees that nest in hollow stems\n- carder bees that nest in moss\n"})
	if _, markdown := sectionTitled(book, "Kinds of bees"); !strings.HasPrefix(markdown, "- mason bees") {
		t.Errorf("the sections are %q", sections(book))
	}
}

func TestEveryExcerptHasWords(t *testing.T) {
	parts := []string{
		"Bees build combs of wax.", " It is so.", " Note these:", " Figure 3 shows a comb.", "As shown above, ", " " + strings.Repeat("wax and ", 40) + "honey.",
		"[See Figure 2.]", " [See above.] ", " (see Section 4)", " (Ott, 1990)", "[1]", " [2]", ".", ":", " ", "**", "`*`", "=a= ", "\n> ",
		"\n", "\n\n", "\n\n", "\n\n## Combs\n\n", "\n- ", "\n- ", "\n  - ", "\n1. ", "\n2. ", "\n\n```\nx\n```\n\n",
		"\n| a | b |\n| --- | --- |", "\n| c | d |", "\n| [1] | [2] |", "\n| ",
	}
	emptyBullet := regexp.MustCompile(`(?m)^ *- *$`)
	random, w := rand.New(rand.NewPCG(1, 2)), builtin.New(guide.Brief{Lang: "en"})
	markdown := func() (s string) {
		for range random.IntN(16) {
			s += parts[random.IntN(len(parts))]
		}
		return s
	}
	for range 10_000 {
		passage := writer.Passage{Text: markdown()}
		readings, err := w.ReadPoints(t.Context(), passage)
		if err != nil {
			t.Fatal(err)
		}
		for _, reading := range readings {
			if quoted := reading.Facts[0].Text; excerpt.Length(quoted) == 0 || emptyBullet.MatchString(quoted) {
				t.Fatalf("%+q yields %q", []string{passage.Text}, quoted)
			}
		}
	}
}
