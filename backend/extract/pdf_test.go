package extract_test

import (
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"leitfaden/backend/extract"
)

const portrait, landscape = "595 842", "720 405"

func TestBookInPDF(t *testing.T) {
	page := func(number int, content string) string {
		return at(60, 800, "R", 9, "The Beekeeper") + content + at(290, 30, "R", 9, strconv.Itoa(number))
	}
	doc := check(t, "book.pdf", pdfFile(portrait, "",
		page(11, at(60, 750, "B", 18, "2 Swarms")+at(60, 715, "B", 13, "2.1 Signs")+
			at(60, 690, "R", 10, "A crowded colony raises new queens, and the keeper has to in-", "spect it every week.")+
			at(200, 500, "R", 10, "Figure 3: A queen cell")+
			at(60, 460, "R", 10, "The old queen leaves with half of the workers, who hang in a tree", "for some hours while their scouts fly out in order to look for a new")+
			at(60, 80, "R", 8, "Mostly around noon, on the first warm day.")),
		page(12, at(60, 750, "R", 10, "home.")+at(60, 725, "M", 9, "if crowded:", "    split hive")+
			at(60, 680, "B", 10, "Scout")+at(85, 668, "R", 10, "A bee that searches.")+
			at(60, 640, "R", 10, `\225 Bring a box.`, `\225 Bring water.`)),
		page(13, at(60, 750, "R", 10, "Month")+at(200, 750, "R", 10, "Swarms")+at(60, 735, "R", 10, "May")+at(200, 735, "R", 10, "many")),
	), `
# 2 Swarms

## 2.1 Signs

A crowded colony raises new queens, and the keeper has to inspect it every week.

The old queen leaves with half of the workers, who hang in a tree for some hours while their scouts fly out in order to look for a new home.

Mostly around noon, on the first warm day.

´´´
if crowded:
    split hive
´´´

- **Scout**: A bee that searches.
- Bring a box.
- Bring water.

| Month | Swarms |
| --- | --- |
| May | many |`)
	checkPages(t, doc, "# 2 Swarms", "home.", "| Month")
}

func TestColumnsInPDF(t *testing.T) {
	line := "bees fly from flower to flower and"
	column := slices.Repeat([]string{line}, 12)
	want := strings.Repeat(line+" ", 2*len(column))
	check(t, "paper.pdf", pdfFile(portrait, "", at(60, 700, "R", 10, column...)+at(320, 700, "R", 10, append(column, "home.")...)), want+"home.")
}

func TestProseRightBelowMonospaceInPDF(t *testing.T) {
	const command, sentence = "weigh --all --unit kilograms --sort hives", "prints what each hive weighs."
	check(t, "one.pdf", pdfFile(portrait, "", at(60, 700, "M", 10, command)+at(60, 688, "R", 10, sentence)), "´"+command+"´ "+sentence)
	check(t, "two.pdf", pdfFile(portrait, "", at(60, 712, "M", 10, "tare", command)+at(60, 688, "R", 10, sentence)), "´´´\ntare\n"+command+"\n´´´\n\n"+sentence)
}

func TestLineNumbersInPDF(t *testing.T) {
	check(t, "a.pdf", pdfFile(portrait, "", at(60, 730, "R", 10, "Split a hive in good time:")+
		at(60, 700, "R", 6, "9")+at(75, 700, "M", 10, "if crowded:")+at(57, 688, "R", 6, "10")+at(87, 688, "M", 10, "split()"),
	), "Split a hive in good time:\n\n´´´\nif crowded:\n  split()\n´´´")
}

func TestListingDrawnAfterItsSurroundings(t *testing.T) {
	check(t, "printed.pdf", pdfFile(portrait, "", at(60, 730, "R", 10, "Weigh the hive:")+at(60, 660, "R", 10, "Then feed it.")+at(70, 705, "M", 10, "tare", "weigh")),
		"Weigh the hive:\n\n´´´\ntare\nweigh\n´´´\n\nThen feed it.")
}

func TestSlidesInPDF(t *testing.T) {
	slide := func(title string, points ...string) string {
		return at(40, 350, "B", 30, title) + at(50, 290, "R", 20, points...) + at(40, 12, "R", 9, "Lecture on bees")
	}
	doc := check(t, "slides.pdf", pdfFile(landscape, "",
		slide("Bees", "An overview"), slide("Combs", `\225 Made of wax`), slide("Combs", `\225 Made of wax`, `\225 Six sides`), slide("Combs", `\225 Brood inside`),
	), "# Bees\n\nAn overview\n\n## Combs\n\n- Made of wax\n- Six sides\n- Brood inside")
	checkPages(t, doc, "# Bees", "## Combs", "## Combs", "- Brood")
}

func TestSlidesKeepTheirLastLines(t *testing.T) {
	slide := func(title, last string) string {
		return at(40, 350, "B", 30, title) + at(50, 290, "R", 20, "Bees work hard all summer long.") + at(50, 120, "R", 18, last)
	}
	const text = "\n\nBees work hard all summer long.\n\n"
	check(t, "slides.pdf", pdfFile(landscape, "",
		slide("Wax", "It melts."), slide("Wax", "It melts.")+at(50, 97, "R", 18, "It burns."), slide("Resin", "It sticks."),
	), "# Wax"+text+"It melts.\n\nIt burns.\n\n# Resin"+text+"It sticks.")
}

func TestSlidesSayEachThingOnce(t *testing.T) {
	slide := func(title, content string) string {
		return at(620, 250, "R", 7, "Hives", "Combs", "Honey", "Winter", "Pests") + at(40, 350, "B", 20, title) + content
	}
	agenda := slide("Agenda", at(50, 290, "R", 20, `\225 Combs`, `\225 Honey`))
	cell := func(use string) string {
		return slide("Cells have six sides.", at(50, 290, "R", 20, `\225 They share walls.`)+at(50, 200, "R", 20, use))
	}
	check(t, "slides.pdf", pdfFile(landscape, "",
		agenda, cell("Some hold brood."), cell("Some hold pollen."), agenda,
		slide(`Harvest \(1/2\)`, at(50, 292, "R", 12, "1")+at(70, 290, "R", 20, "Uncap.", "Use a fork.")),
		slide(`Harvest \(2/2\)`, at(50, 292, "R", 12, "2")+at(70, 290, "R", 20, "Spin.")),
	), `
# Agenda

- Combs
- Honey

## Cells have six sides.

- They share walls.

Some hold brood.

Some hold pollen.

## Harvest (1/2)

1. Uncap. Use a fork.
2. Spin.`)
}

func TestManualInPDF(t *testing.T) {
	const long = "A keeper who wants to learn more about wintering will find it"
	check(t, "manual.pdf", pdfFile(portrait, "",
		at(60, 780, "B", 24, "Bees")+at(60, 740, "B", 20, "Thanks")+
			at(60, 715, "R", 10, long, "in this book, which many have helped to write in the winter, or", "on their own.")+
			at(60, 640, "B", 16, "1 Winter")+at(60, 615, "B", 12, "Note")+at(60, 595, "R", 10, "Keep the hive shut.")+
			at(60, 450, "R", 10, long)+at(60, 431, "R", 10, "described at length and with many pictures at https://bees.")+at(60, 412, "R", 10, "example/winter."),
	), `
# Bees

## Thanks

`+long+` in this book, which many have helped to write in the winter, or on their own.

## 1 Winter

**Note**: Keep the hive shut.

`+long+` described at length and with many pictures at https://bees.example/winter.`)
}

func TestOneExtractorServesMany(t *testing.T) {
	extractor := extract.New("")
	var group sync.WaitGroup
	for i := range 4 {
		group.Go(func() {
			want := "Hive " + strconv.Itoa(i) + " is well."
			doc, err := extractor.Extract(t.Context(), extract.Input{Data: []byte(pdfFile(portrait, "", at(60, 700, "R", 10, want)))})
			if err != nil || doc.Text != want+"\n" {
				t.Errorf("got %q, %v", doc.Text, err)
			}
		})
	}
	group.Wait()
	if err := extractor.Close(); err != nil {
		t.Error(err)
	}
}
