// Package structure arranges the kept facts in sections and chapters. What an
// earlier version arranged stays where it is.
package structure

import (
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

// Stage holds what the structure workers need for one run.
type Stage struct {
	Brief     guide.Brief
	Architect writer.Architect
}

var (
	// ownFacts holds for each point the kept facts that no earlier point has.
	ownFacts = store.NewTable[[]string]("own-facts")
	sections = store.NewTable[[]guide.Section]("sections") // by goal
)

func offersFor(r store.Reader, points []string) []writer.Offer {
	offers := make([]writer.Offer, len(points))
	for i, id := range points {
		offers[i] = writer.Offer{Point: record.Points.Get(r, id), Facts: record.FactsByID(r, ownFacts.Get(r, id))}
	}
	return offers
}

func (s *Stage) stems(title string, facts []guide.Fact) []string {
	var words strings.Builder
	words.WriteString(title)
	for _, fact := range facts {
		words.WriteString("\n" + fact.Title + "\n" + fact.Text)
	}
	return text.Stems(words.String(), s.Brief.Lang)
}

func (s *Stage) sectionStems(r store.Reader, list []guide.Section) [][]string {
	stems := make([][]string, len(list))
	for i, section := range list {
		stems[i] = s.stems(section.Title, record.FactsByID(r, section.Facts))
	}
	return stems
}
