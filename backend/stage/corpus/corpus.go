// Package corpus finds and reads the sources, and agrees on the checklist.
package corpus

import (
	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/writer"
)

// Stage holds what the corpus workers need for one run.
type Stage struct {
	Brief      guide.Brief
	Researcher writer.Researcher
}

// Start is the first task of every run.
func Start() engine.Next { return engine.Next{Node: "plan", Item: "all", Class: engine.Medium} }
