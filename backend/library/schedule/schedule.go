// Package schedule says when a guide is next due for a refresh.
package schedule

import (
	"strings"
	"time"

	"github.com/robfig/cron/v3"

	"leitfaden/backend/fault"
)

// Next returns the first time after the last refresh that when names: "weekly",
// "monthly", or a cron expression of five fields in last's time zone.
func Next(when string, last time.Time) (time.Time, error) {
	switch when {
	case "weekly":
		return last.AddDate(0, 0, 7), nil
	case "monthly":
		next := last.AddDate(0, 1, 0)
		if next.Day() != last.Day() { // a shorter month ends the wait on its last day
			next = next.AddDate(0, 0, -next.Day())
		}
		return next, nil
	}
	if len(strings.Fields(when)) != 5 || strings.ContainsAny(when, "=@") {
		return time.Time{}, fault.New(fault.Invalid, `%q is not a schedule: write "weekly", "monthly" or a cron expression such as "0 6 * * 1"`, when)
	}
	rule, err := cron.ParseStandard(when)
	if err != nil {
		return time.Time{}, fault.New(fault.Invalid, "%q is not a cron expression: %w", when, err)
	}
	next := rule.Next(last)
	if next.IsZero() {
		return next, fault.New(fault.Invalid, "%q names a day that never comes", when)
	}
	return next, nil
}
