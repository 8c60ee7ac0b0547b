package text

// Passage is a part of a Markdown text, cut between blocks.
type Passage struct {
	Span
	Headings []string `json:"headings"` // those in force where it starts, outermost first
}
