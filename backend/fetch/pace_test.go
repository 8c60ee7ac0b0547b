package fetch

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

// The clock here is synctest's: no real time passes.
func TestRequestsTakeTurnsPerDomain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var pace pacer
		begin := time.Now()
		pace.hold("resting", 30*time.Second)
		starts := make(chan time.Duration)
		domains := []string{"a", "a", "a", "b", "resting"}
		for _, domain := range domains {
			go func() {
				if err := pace.wait(t.Context(), domain, time.Second, Patience); err != nil {
					t.Error(err)
				}
				starts <- time.Since(begin)
			}()
		}
		var got []time.Duration
		for range domains {
			got = append(got, <-starts)
		}
		if want := []time.Duration{0, 0, time.Second, 2 * time.Second, 30 * time.Second}; !slices.Equal(got, want) {
			t.Errorf("started at %v, want %v", got, want)
		}
	})
}
