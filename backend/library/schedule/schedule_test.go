package schedule_test

import (
	"testing"
	"time"

	"leitfaden/backend/fault"
	"leitfaden/backend/library/schedule"
)

func TestNext(t *testing.T) {
	saturday := time.Date(2026, time.January, 31, 12, 30, 0, 0, time.UTC)
	for when, want := range map[string]string{
		"weekly": "2026-02-07 12:30:00", "monthly": "2026-02-28 12:30:00", "0 6 * * 1": "2026-02-02 06:00:00", "30 12 * * *": "2026-02-01 12:30:00",
	} {
		if next, err := schedule.Next(when, saturday); err != nil || next.Format(time.DateTime) != want {
			t.Errorf("%s: %v, %v, want %s", when, next, err, want)
		}
	}
	for _, when := range []string{"", "often", "@every 1s", "TZ=x", "* * * * * *", "61 * * * *", "0 0 30 2 *"} {
		if _, err := schedule.Next(when, saturday); fault.CodeOf(err) != fault.Invalid {
			t.Errorf("%q: %v", when, err)
		}
	}
}
