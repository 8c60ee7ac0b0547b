package guide

import (
	"slices"
	"strings"

	"leitfaden/backend/text"
)

// Mention is a candidate point: one source's treatment of one thing.
type Mention struct {
	ID       string   `json:"id"`
	Title    string   `json:"title"`
	Main     bool     `json:"main"` // central to its source
	Headings []string `json:"headings"`
	Evidence Anchor   `json:"evidence"`
	Facts    []Fact   `json:"facts"`
}

// PointStatus says whether the guide has to cover a point.
type PointStatus string

// A confirmed point is on the checklist. A finished guide calls it covered.
const (
	Confirmed   PointStatus = "confirmed"
	Covered     PointStatus = "covered"
	Unconfirmed PointStatus = "unconfirmed"
	Waived      PointStatus = "waived"
)

// Point is one thing that sources say about the topic.
type Point struct {
	ID        string      `json:"id"`
	Title     string      `json:"title"`
	Main      bool        `json:"main"`
	Mentions  []string    `json:"mentions"`  // the best first
	Witnesses []Anchor    `json:"witnesses"` // the mentions' evidence, then what was found elsewhere
	Status    PointStatus `json:"status"`
}

// Fact is one self-contained statement.
type Fact struct {
	ID       string    `json:"id"`
	Title    string    `json:"title"` // the concept that it is about
	Text     string    `json:"text"`  // Markdown
	Source   string    `json:"source"`
	Passage  text.Span `json:"passage"`  // where it was read
	Headings []string  `json:"headings"` // the source's headings above it, outermost first
	Anchors  []Anchor  `json:"anchors"`  // its own, then those of facts merged into it
	Points   []string  `json:"points"`   // several only after a merge

	Conflicts []string `json:"conflicts,omitempty"` // facts that say otherwise
}

// Quotes returns the quotes from the fact's own source, one to a line.
func (f Fact) Quotes() string {
	var quotes []string
	for _, anchor := range f.Anchors {
		if anchor.Source == f.Source {
			quotes = append(quotes, anchor.Quote)
		}
	}
	return strings.Join(quotes, "\n")
}

// Offset returns where the fact stands in its source.
func (f Fact) Offset() int {
	if len(f.Anchors) == 0 {
		return f.Passage.Start
	}
	return f.Anchors[0].Start
}

// Relation is the verdict on two similar facts.
type Relation string

// The relations. The empty one means that no verdict was reached.
const (
	Same     Relation = "same"
	Related  Relation = "related"
	Conflict Relation = "conflict"
)

// Publishers returns the distinct publishers of the point's witnesses, sorted.
func (p Point) Publishers(documents map[string]Document) []string {
	publishers := make([]string, 0, len(p.Witnesses))
	for _, witness := range p.Witnesses {
		publishers = append(publishers, documents[witness.Source].Publisher)
	}
	slices.Sort(publishers)
	return slices.Compact(publishers)
}
