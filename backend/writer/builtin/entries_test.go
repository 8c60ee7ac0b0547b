package builtin_test

import (
	"fmt"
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

// entries writes so many lines, each with words of its own for the %[1]d in format.
func entries(count int, format string) (lines string) {
	for n := range count {
		lines += fmt.Sprintf(format+"\n", n)
	}
	return lines
}

func TestEveryEntryOfALongListOrTableIsQuoted(t *testing.T) {
	const (
		item = "- breed%[1]dx bees gather northernnectar%[1]dx, southernpollen%[1]dx and westernhoneydew%[1]dx"
		row  = "| breed%[1]dx | bees gather northernnectar%[1]dx, southernpollen%[1]dx and westernhoneydew%[1]dx |"
	)
	for name, c := range map[string]struct {
		opening, format string
		count           int
	}{
		"a table of several passages":  {"Keepers know these bees:\n\n| Breed | Food |\n| --- | --- |\n", row, 200},
		"a list of several passages":   {"Keepers know these bees:\n\n", item, 200},
		"notes of several passages":    {"## Breeds of bees\n\n", item, 200},
		"notes longer than a slide":    {"## Breeds of bees\n\n", item, 40},
		"notes of a few words an item": {"## Breeds of bees\n\n", "- breed%[1]dx bees", 150},
	} {
		t.Run(name, func(t *testing.T) {
			book := own(t, map[string]string{"bees.md": aboutBees + c.opening + entries(c.count, c.format)})
			all := strings.Join(sections(book), "\n")
			if quoted := len(regexp.MustCompile(`(?m)^[-|] breed\d+x`).FindAllString(all, -1)); quoted != c.count {
				t.Errorf("%d of %d entries are quoted", quoted, c.count)
			}
		})
	}
}

func TestALongTableGoesOnUnderItsHeadSoThatNoClaimHasAllItsQuotes(t *testing.T) {
	book := own(t, map[string]string{"bees.md": aboutBees + "| Breed | Food |\n| --- | --- |\n" + entries(100, "| breed%[1]dx | bees gather nectar%[1]dx and pollen%[1]dx |")})
	if heads := strings.Count(strings.Join(sections(book), "\n"), "| Breed | Food |\n| --- | --- |\n| breed"); heads != 4 {
		t.Errorf("100 rows stand under %d heads", heads)
	}
}

func TestNoRowIsQuotedWithoutItsHead(t *testing.T) {
	table := "| a | b | c | d | e |\n|---|---|---|---|---|\n" + entries(300, "| breed%[1]dx | bees | nectar%[1]dx | pollen%[1]dx | valley%[1]dx |")
	expect(t, own(t, map[string]string{"bees.md": aboutBees + table}), false, "breed")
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
		if random.IntN(4) == 0 {
			passage.Opening = markdown()
		}
		readings, err := w.ReadPoints(t.Context(), passage)
		if err != nil {
			t.Fatal(err)
		}
		for _, reading := range readings {
			if quoted := reading.Facts[0].Text; excerpt.Length(quoted) == 0 || emptyBullet.MatchString(quoted) {
				t.Fatalf("%+q yields %q", []string{passage.Opening, passage.Text}, quoted)
			}
		}
	}
}
