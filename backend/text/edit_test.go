package text_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"leitfaden/backend/text"
)

func TestAnEditMovesExactlyTheBlocksThatStay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2)) //nolint:gosec // seeded
	for range 200 {
		var blocks []string
		for i := range 8 {
			blocks = append(blocks, fmt.Sprintf("Block %d says this.", i))
		}
		from, to := random.IntN(len(blocks)), random.IntN(len(blocks))
		edited := slices.Insert(slices.Delete(slices.Clone(blocks), from, from+1), to, "Something new.")
		before, after := strings.Join(blocks, "\n\n"), strings.Join(edited, "\n\n")
		edit := text.EditOf(before, after)
		if len(edit.New) != 1 || edit.New[0].Of(after) != "Something new." {
			t.Fatalf("%q to %q: new are %v", before, after, edit.New)
		}
		for i, block := range text.Blocks(before) {
			if now, stays := edit.Moved(block.Span); stays != (i != from) || stays && now.Of(after) != blocks[i] {
				t.Fatalf("%q to %q: block %d is at %v, %v", before, after, i, now, stays)
			}
		}
	}
}

func TestAQuoteDoesNotOutlastItsSurroundings(t *testing.T) {
	const before = "# Version one\n\nTake the red key. It opens the door.\n\nThen leave."
	quote := text.Span{Start: strings.Index(before, "It opens"), End: len(before)}
	for old, replacement := range map[string]string{"one": "two", "red": "tan", "Then": "Wait.\n\nThen"} {
		if now, stays := text.EditOf(before, strings.Replace(before, old, replacement, 1)).Moved(quote); stays {
			t.Errorf("with %q for %q, the quote is at %v", replacement, old, now)
		}
	}
}

func TestAPassageKnowsItsHeadingsWithoutTheRest(t *testing.T) {
	const markdown = "Lead.\n\n# A\n\nOne.\n\n## B\n\nTwo.\n\n```\n# code\n# more code\n```\n\n### C\n\nThree.\n\n## D\n\nFour.\n"
	whole := text.OutlineOf(markdown)
	for size := 8; size < len(markdown); size++ {
		for _, passage := range text.Passages(markdown, size) {
			for at := passage.Start; at < passage.End; at++ {
				if got := passage.HeadingsAt(at); !slices.Equal(got, whole.At(at)) {
					t.Fatalf("at %d of %v: %q, want %q", at, passage.Span, got, whole.At(at))
				}
			}
		}
	}
}

func TestAVeryCommonStemStillCounts(t *testing.T) {
	docs := slices.Repeat([][]string{{"common"}}, 5000)
	docs[10], docs[4000] = []string{"rare"}, []string{"common", "rare"}
	index := text.NewIndex(docs)
	if best := index.Best([]string{"common", "rare"}, 3); len(best) != 3 || best[0] != (text.Match{Doc: 4000, Score: 1}) || best[1].Doc != 10 || best[2].Doc != 0 {
		t.Errorf("found %v", best)
	}
}
