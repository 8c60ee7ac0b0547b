// Package corpus finds and reads the sources, and agrees on the checklist.
package corpus

import (
	"leitfaden/backend/engine"
	"leitfaden/backend/extract"
	"leitfaden/backend/fetch"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/websearch"
	"leitfaden/backend/writer"
)

// Stage holds what the corpus workers need for one run.
type Stage struct {
	Brief      guide.Brief
	Researcher writer.Researcher
	Shelf      Shelf

	// All runs share these.
	Extractor *extract.Extractor
	Client    *fetch.Client
	Searcher  *websearch.Searcher

	intake *intake
}

// With returns the stage, ready for one run with that researcher.
func (s Stage) With(researcher writer.Researcher) *Stage {
	s.Researcher, s.intake = researcher, newIntake()
	return &s
}

// Start is the first task of every run.
func Start() engine.Next { return record.Whole("plan", engine.Medium) }
