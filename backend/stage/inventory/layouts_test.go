package inventory

import (
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"leitfaden/backend/text"
)

func TestTheBlocksInReachGiveWhatTheWholeSnapshotGives(t *testing.T) {
	parts := []string{
		"# Kites", "## Wind", "A breeze lifts the sail. A gust drops it.", "- One line\n- Two lines\n  - crossed",
		"```\nlaunch\n\n# no heading\nland\n```", "| knot | use |\n|---|---|\n| bowline | loop |", "> Let go.\n> Then run.",
		"1. Unroll:\n\n   ```\n   unroll\n\n   tie\n   ```\n2. Run.",
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		var written strings.Builder
		for range 20 {
			written.WriteString(parts[random.IntN(len(parts))] + "\n\n")
		}
		snapshot, bytes := written.String(), 1+random.IntN(150)
		parsed := layout{text.Blocks(snapshot), text.OutlineOf(snapshot)}
		for _, unit := range text.Units(snapshot) {
			got := parsed.around(unit.Span, bytes, func(span text.Span) string { return span.Of(snapshot) })
			if want := parsed.outline.Passage(text.Around(snapshot, unit.Span, bytes, bytes)); !reflect.DeepEqual(got, want) {
				t.Fatalf("got %q, want %q", got.Of(snapshot), want.Of(snapshot))
			}
		}
	}
}
