//go:build unix

package cli_test

import (
	"slices"
	"testing"
	"time"

	"leitfaden/backend/library"
	"leitfaden/backend/library/view"
	"leitfaden/backend/testkit/librarytest"
)

// BenchmarkScale reports how much longer each reading command takes with 200
// guides than with 2: the ratio of the medians, in turns, with the real binary.
func BenchmarkScale(b *testing.B) {
	few, fewID := stocked(b, 2)
	many, manyID := stocked(b, 200)
	for name, args := range map[string]func(id string) []string{
		"list":   func(string) []string { return []string{"list", "--json"} },
		"status": func(id string) []string { return []string{"status", id} },
		"search": func(string) []string { return []string{"search", "Kompost Feuchtigkeit"} },
		"export": func(id string) []string { return []string{"export", id, "--out", "-"} },
	} {
		b.Run(name, func(b *testing.B) {
			var short, long []time.Duration
			for b.Loop() {
				short, long = append(short, few.timed(args(fewID))), append(long, many.timed(args(manyID)))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(short), "ms-with-2")
			b.ReportMetric(median(long), "ms-with-200")
			b.ReportMetric(median(long)/median(short), "ratio")
		})
	}
}

// stocked returns a library of example guides, and the id of one.
func stocked(b *testing.B, guides int) (s *shell, id string) {
	s = newShell(b)
	lib := librarytest.Open(b, func(o *library.Options) { o.Home = s.home })
	for range guides {
		g, err := lib.Example()
		if err == nil {
			g, err = lib.Wait(b.Context(), g.ID)
		}
		if err == nil { // under its own title, it would serve as the next one too
			err = lib.Rename(g.ID, "Kompost")
		}
		if id = g.ID; err != nil || g.Status != view.Done {
			b.Fatal(g, err)
		}
	}
	if err := lib.Close(); err != nil {
		b.Fatal(err)
	}
	return s, id
}

func (s *shell) timed(args []string) time.Duration {
	started := time.Now()
	s.run(args...)
	return time.Since(started)
}

func median(times []time.Duration) float64 {
	slices.Sort(times)
	return times[len(times)/2].Seconds() * 1000
}
