// Package writer names the judgements that the pipeline cannot make in code.
// Package builtin makes them with lexical methods, package model with a model.
//
// A writer serves one brief. It is safe for concurrent use, keeps nothing that
// a restart would miss, and gives the same answer to the same question. Where a
// method takes a list, it answers in the same order and batches as it sees fit.
// The stages count and validate whatever it returns.
package writer

import "leitfaden/backend/fault"

// Writer makes all of a run's judgements.
type Writer interface {
	Researcher
	Curator
	Architect
	Author
	Critic
}

// Refused is the code of an error that concerns one item and will not go away,
// such as a moderated passage. It costs that item, not the run.
const Refused fault.Code = "refused"
