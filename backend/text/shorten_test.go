package text_test

import (
	"testing"

	"leitfaden/backend/text"
)

func TestShorteningNeverSplitsACharacter(t *testing.T) {
	for most, want := range [][2]string{{"", ""}, {"…", ""}, {"Ö…", "Ö"}, {"Öl…", "Öl"}, {"Öl€s", "Öl"}, {"Öl€s", "Öl"}, {"Öl€s", "Öl€"}, {"Öl€s", "Öl€s"}} {
		if got := [2]string{text.Shorten("Öl€s", most), text.Prefix("Öl€s", most)}; got != want {
			t.Errorf("at %d: got %q, want %q", most, got, want)
		}
	}
}
