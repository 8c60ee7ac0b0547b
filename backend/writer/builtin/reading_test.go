package builtin_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"leitfaden/backend/guide"
)

// own makes a guide on bees from files that all have to be covered.
func own(t *testing.T, files map[string]string) guide.Book {
	d := newDesk(t)
	d.request.Topic, d.request.Lang, d.request.Inputs = "Bees", "en", nil
	for name, content := range files {
		d.write(name, content)
		d.request.Inputs = append(d.request.Inputs, guide.Input{Location: filepath.Join(d.dir, name), Primary: true})
	}
	return d.make()
}

func sectionTitled(book guide.Book, title string) (chapter, markdown string) {
	for _, c := range book.Chapters {
		for _, s := range c.Sections {
			if s.Title == title {
				return c.Title, s.Markdown
			}
		}
	}
	return "", ""
}

func TestAHeadingOfTheApparatusMayBeASubject(t *testing.T) {
	expect(t, own(t, map[string]string{"bees.md": `# Bees

Bees live in colonies with one queen.

## Navigation

Navigation lets a bee find her hive. Navigation by the sun works even under clouds. Landmarks guide navigation near home, and young bees practise navigation on short flights.

## Wax

Moreover the bees build their combs from wax.

## Sources

Frisch watched bees dance in a glass hive for many years.
`}), true, "Navigation by the sun")
	expect(t, own(t, map[string]string{"bees.md": "# Bees\n\nBees live in colonies with one queen.\n\n## Sources\n\nFrisch watched bees dance in a glass hive.\n\n## Food\n\nMoreover they all need water."}), false, "Frisch", "Moreover")
}

func TestABoxGetsItsOwnSection(t *testing.T) {
	book := own(t, map[string]string{"bees.md": `# Bees

## Combs

Bees build combs of six-sided cells, in which they raise their brood and store honey for the winter.

**GOOD TO KNOW Propolis**

Propolis is a resin that bees collect from the buds of poplars and birches. With propolis they seal every crack in the hive, narrow its entrance in autumn and coat intruders that are too heavy to be carried out, so that no mould can grow.
`})
	if _, markdown := sectionTitled(book, "Propolis"); !strings.HasPrefix(markdown, "Propolis is a resin") {
		t.Errorf("the sections are %q", sections(book))
	}
}

// manual writes the chapters of a long text in words of its own. Only the terms are those of other authors.
func manual(seed uint64, chapters map[string][]string, order ...string) string {
	random, text := rand.New(rand.NewPCG(seed, 0)), "# Bee handbook\n"
	word := func() string { return fmt.Sprintf("w%dx%d", seed, random.IntN(3000)) }
	for _, chapter := range order {
		text += "\n## " + chapter + "\n"
		for _, term := range chapters[chapter] {
			text += fmt.Sprintf("\n### %s\n\nAmong bees the %s is a matter of %s, of %s %s and of %s %s.", term, term, chapter, word(), word(), word(), word())
			for paragraph := range 8 {
				for range 3 {
					text += fmt.Sprintf(" Keepers of bees see %s %s beside %s in %s and %s with %s.", term, term+fmt.Sprint(paragraph), strings.ToLower(chapter), word(), word(), word())
				}
				text += "\n\n"
			}
		}
	}
	return text
}

func TestALongGuideKeepsSubjectsTogetherAndOpensEachAsItsAuthorDid(t *testing.T) {
	chapters := map[string][]string{
		"Anatomy": {"Wings", "Antennae", "Stinger", "Glands"}, "Harvest": {"Extractor", "Strainer", "Jars", "Labels"}, "Diseases": {"Mites", "Foulbrood", "Nosema", "Viruses"},
	}
	d := newDesk(t)
	d.request.Topic, d.request.Lang, d.request.Inputs = "Bees", "en", nil
	for seed := range uint64(4) {
		name := fmt.Sprintf("manual%d.md", seed)
		d.write(name, manual(seed, chapters, "Anatomy", "Harvest", "Diseases"))
		d.request.Inputs = append(d.request.Inputs, guide.Input{Location: filepath.Join(d.dir, name)})
	}
	book := d.make()
	var titles []string
	for _, chapter := range book.Chapters {
		titles = append(titles, chapter.Title)
	}
	if !slices.Equal(titles, []string{"Anatomy", "Harvest", "Diseases"}) {
		t.Errorf("the chapters are %q", titles)
	}
	for want, terms := range chapters {
		for _, term := range terms {
			if chapter, markdown := sectionTitled(book, term); chapter != want || !strings.HasPrefix(markdown, "Among bees the "+term) {
				t.Errorf("%s is in %q and reads %.60q", term, chapter, markdown)
			}
		}
	}
}

func TestNoSentenceSpeaksOfCodeThatIsLeftOut(t *testing.T) {
	listing := "```\n" + strings.Repeat("weigh hive and log it\n", 40) + "```"
	book := own(t, map[string]string{"bees.md": `# Bees

## Scales

A scale under the hive tells how much nectar the bees bring in each day.

In the following example, the scale is read every hour and logged.

` + listing + `

When you run the code, each line of the log holds one weight.

## Sensors

A sensor in the brood nest reports how warm the bees keep it:

` + "```\nsensor read brood\n```" + `

In this example, the sensor is asked once.
`})
	expect(t, book, true, "A scale under the hive", "sensor read brood", "asked once")
	expect(t, book, false, "following example", "run the code")
}
