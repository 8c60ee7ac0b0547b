package guide_test

import (
	"slices"
	"testing"

	"leitfaden/backend/guide"
)

var a, b = guide.Marker(guide.ID("a")), guide.Marker(guide.ID("b"))

func TestUnmarkFindsEachClaim(t *testing.T) {
	for _, c := range []struct {
		draft, markdown string
		claims          []string
	}{
		{"One. " + a + " Two." + b, "One. Two.", []string{"One.", "Two."}},
		{"One" + a + ", two " + b + ".", "One, two.", []string{"One", "two"}},
		{"Both." + a + " " + b, "Both.", []string{"Both."}},
		{"- one" + a + "\n- two" + b, "- one\n- two", []string{"one", "two"}},
		{"Run:\n\n```sh\nls\n```\n" + a + "\n\nDone." + b, "Run:\n\n```sh\nls\n```\n\nDone.", []string{"Run:\n\n```sh\nls\n```", "Done."}},
		{"One." + a + " .profile is read." + b, "One. .profile is read.", []string{"One.", ".profile is read."}},
		{"Brackets ⟦x⟧ stay." + a, "Brackets ⟦x⟧ stay.", []string{"Brackets ⟦x⟧ stay."}},
	} {
		markdown, claims := guide.Unmark(c.draft)
		var texts []string
		for _, claim := range claims {
			texts = append(texts, claim.Of(markdown))
		}
		if markdown != c.markdown || !slices.Equal(texts, c.claims) {
			t.Errorf("%q gave %q with claims %q", c.draft, markdown, texts)
		}
	}
}

func FuzzUnmark(f *testing.F) {
	f.Add("One. " + a + "\n\n| x " + b + " |\n")
	f.Add(a + b + "1. ⟦")
	f.Fuzz(func(t *testing.T, draft string) {
		markdown, claims := guide.Unmark(draft)
		end := 0
		for _, claim := range claims {
			if claim.Start < end || !claim.Within(markdown) || len(claim.Facts) == 0 {
				t.Fatalf("claim %+v of %q overlaps, is empty or names no fact", claim, markdown)
			}
			end = claim.End
		}
	})
}

func TestWaivedPointsAreNotCovered(t *testing.T) {
	book := guide.Book{Checklist: []guide.ChecklistItem{{Status: guide.Covered}, {Status: guide.Waived}, {Status: guide.Unconfirmed}}}
	if got := book.Coverage(); got != 0.5 {
		t.Errorf("got %v, want 0.5", got)
	}
}
