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

func TestSlidesInPDF(t *testing.T) {
	slide := func(title string, points ...string) string {
		return at(40, 350, "B", 30, title) + at(50, 290, "R", 20, points...) + at(40, 12, "R", 9, "Lecture on bees")
	}
	doc := check(t, "slides.pdf", pdfFile(landscape, "",
		slide("Bees", "An overview"), slide("Combs", `\225 Made of wax`), slide("Combs", `\225 Made of wax`, `\225 Six sides`), slide("Combs", `\225 Brood inside`),
	), "# Bees\n\nAn overview\n\n## Combs\n\n- Made of wax\n- Six sides\n- Brood inside")
	checkPages(t, doc, "# Bees", "## Combs", "## Combs", "- Brood")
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
