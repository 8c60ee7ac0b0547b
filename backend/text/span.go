// Package text cuts, compares and searches plain text and Markdown.
package text

// Span is a range of bytes, End excluded.
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

// Of returns the part of s that the span covers.
func (sp Span) Of(s string) string { return s[sp.Start:sp.End] }

// Len returns the number of bytes.
func (sp Span) Len() int { return sp.End - sp.Start }

// Within reports whether the span is a part of s, and not empty.
func (sp Span) Within(s string) bool { return 0 <= sp.Start && sp.Start < sp.End && sp.End <= len(s) }

// Shift moves the span by offset.
func (sp Span) Shift(offset int) Span { return Span{sp.Start + offset, sp.End + offset} }

// Overlap returns the number of bytes in both spans.
func (sp Span) Overlap(other Span) int {
	return max(0, min(sp.End, other.End)-max(sp.Start, other.Start))
}
