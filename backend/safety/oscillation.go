package safety

import (
	"crypto/sha256"
	"fmt"
	"slices"
)

// Fingerprint is the SHA-256 of the sorted keys, or "" if there are none.
func Fingerprint(keys ...string) string {
	if len(keys) == 0 {
		return ""
	}
	return fmt.Sprintf("%x", sha256.Sum256(fmt.Appendf(nil, "%q", slices.Sorted(slices.Values(keys)))))
}

// Trend says how a fingerprint relates to the ones before it.
type Trend string

// The trends.
const (
	Moving      Trend = "moving"
	Standstill  Trend = "standstill"  // A-A
	Oscillation Trend = "oscillation" // A-B-A
)

// History holds the last two fingerprints, the latest first.
type History [2]string

// Add records a fingerprint and returns its trend. An empty one always moves.
func (h *History) Add(fingerprint string) Trend {
	last, beforeLast := h[0], h[1]
	*h = History{fingerprint, last}
	switch fingerprint {
	case "":
		return Moving
	case last:
		return Standstill
	case beforeLast:
		return Oscillation
	}
	return Moving
}
