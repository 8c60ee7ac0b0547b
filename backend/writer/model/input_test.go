package model

import "testing"

func TestAQuoteKeepsTheBlankLinesOfItsCode(t *testing.T) {
	got := quoted("One.\n\nTwo:\n\n```\nfirst: 1\n\nsecond: 2\n```")
	if want := "> One.\n> Two:\n> ```\n> first: 1\n> \n> second: 2\n> ```"; got != want {
		t.Errorf("got %q", got)
	}
}
