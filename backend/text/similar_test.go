package text_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"leitfaden/backend/text"
)

func TestSimilarPairsAreThoseOfAFullComparison(t *testing.T) {
	sets := rapid.Map(rapid.StringMatching(`[a-j]{1,8}`), func(s string) []string {
		return slices.Compact(slices.Sorted(slices.Values(strings.Split(s, ""))))
	})
	rapid.Check(t, func(t *rapid.T) {
		docs, least := rapid.SliceOf(sets).Draw(t, "docs"), rapid.SampledFrom([]float64{0.1, 0.3, 0.6, 1}).Draw(t, "least")
		var want []text.Similar
		for b := range docs {
			for a := range b {
				if score := text.Jaccard(docs[a], docs[b]); score >= least {
					want = append(want, text.Similar{A: a, B: b, Score: score})
				}
			}
		}
		if got := text.SimilarPairs(docs, least); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestIndexPrefersRareStems(t *testing.T) {
	index := text.NewIndex([][]string{{"bee"}, {"bee"}, {"wax"}, {"bee", "wax"}, {"bee"}, {"oak"}})
	var docs []int
	best := index.Best([]string{"bee", "wax"}, 3)
	for _, match := range best {
		docs = append(docs, match.Doc)
	}
	if !slices.Equal(docs, []int{3, 2, 0}) || best[0].Score != 1 {
		t.Errorf("got %v", best)
	}
}

func TestRepeatsAreFoundWithinItemsAndNotInCode(t *testing.T) {
	const said = "Worker bees gather nectar from flowers during the warm summer months."
	texts := []string{
		said + " Wax is made by young bees from glands on their bodies.",
		"```\n" + said + "\n```\n\n- Hives need shade, water and shelter from strong wind. During warm summer months, worker bees gather nectar from many flowers.",
	}
	repeats, sentences := text.Repeats(texts)
	if len(repeats) != 1 || sentences != 3 || repeats[0].Earlier.Of(texts[0]) != said || !strings.HasPrefix(repeats[0].Later.Of(texts[1]), "- Hives") {
		t.Errorf("%+v of %d", repeats, sentences)
	}
}

func TestCopies(t *testing.T) {
	texts := []string{hive + " " + page, strings.ToUpper(hive), "Wasps build their nests from chewed wood. Bees dance.", ""}
	if got := text.Copies(texts); !slices.Equal(got, []int{-1, 0, -1, -1}) {
		t.Errorf("got %v", got)
	}
}
