package library_test

import (
	"testing"

	"leitfaden/backend/guide"
	"leitfaden/backend/library"
	"leitfaden/backend/library/view"
)

func TestTheExampleIsMadeAgainOnlyIfSomethingDiffers(t *testing.T) {
	d := newDesk(t)
	example := func() string { return d.ends(must(d.Example())(t).ID, view.Done).ID }
	first := must(d.Example())(t).ID
	d.ok(d.Pause(first))
	if resumed, again := example(), example(); resumed != first || again != first || len(must(d.Guides())(t)) != 1 {
		t.Fatalf("the library holds %+v", must(d.Guides())(t))
	}
	d.ok(d.Revise(first, view.Revision{Add: []guide.Input{{Location: write(t, "w.md", wormBin)}}}))
	d.ends(first, view.Done)
	second := example()
	d.reopen(func(o *library.Options) { o.Version = "newer" })
	if third := example(); second == first || third == second {
		t.Errorf("a revision and a newer program gave the examples %s, %s, %s", first, second, third)
	}
}

func TestTheExampleUsesOnlyAModelThatNeedsNoInternet(t *testing.T) {
	for want, d := range map[string]*desk{
		guide.ModelWriter:   newModelDesk(t),
		guide.BuiltinWriter: newDesk(t, variables("LEITFADEN_MODEL_URL", "https://model.invalid")),
	} {
		if g := d.ends(must(d.Example())(t).ID, view.Done); g.Writer != want {
			t.Errorf("the writer is %s, want %s", g.Writer, want)
		}
	}
}
