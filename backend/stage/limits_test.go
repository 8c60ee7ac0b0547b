package stage_test

import (
	"fmt"
	"strings"
	"testing"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/stage/record"
)

func TestTooMuchTextIsRefusedBeforeAllOfItIsRead(t *testing.T) {
	if testing.Short() {
		t.Skip("reads 25 MB")
	}
	const files = 16
	s, w := newWorkshop(t), &plain{}
	listing := "# Kites\n\n```\n" + strings.Repeat(strings.Repeat("x", 1023)+"\n", 4<<10) + "```\n"
	for i := range files {
		s.save(i, fmt.Sprint(listing, i))
	}
	s.halt(w, engine.Failed, fault.TooLarge)
	if read := len(record.Sources.All(s.records())); read > files/2 || len(w.forget()) > 0 {
		t.Errorf("%d files were read, or the writer was asked", read)
	}
}
