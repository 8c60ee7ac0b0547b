package record

import (
	"fmt"
	"slices"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/store"
)

// Findings holds every finding of a run, by item, node and id.
var Findings = store.NewTable[guide.Finding]("findings")

// Job is a task's view of the tables.
type Job interface {
	store.Reader
	store.Writer
}

// Report stores a finding as open, or as waived if the user has let it pass,
// and returns it with its id.
func Report(job Job, finding guide.Finding) guide.Finding {
	finding.ID = guide.ID(finding.Item, string(finding.Kind), finding.Detail)
	finding.State = guide.FindingOpen
	if reason, waived := Waivers.Find(job, finding.ID); waived {
		finding.State, finding.Reason = guide.FindingWaived, reason
	}
	Findings.Put(job, findingKey(finding), finding)
	return finding
}

// Settle moves a finding to another state.
func Settle(w store.Writer, finding guide.Finding, state guide.FindingState, reason string) {
	finding.State, finding.Reason = state, reason
	Findings.Put(w, findingKey(finding), finding)
}

// Waive lets a finding pass on the user's word, in this version and later ones.
func Waive(w store.Writer, finding guide.Finding, reason string) {
	Waivers.Put(w, finding.ID, reason)
	Settle(w, finding, guide.FindingWaived, reason)
}

// KeepWaived brings along what the previous version let pass of a node's findings
// on an item. It is for work that is taken over, where no check raises them again.
func KeepWaived(job *engine.Job, node, item string) {
	for _, finding := range Findings.Under(job.Previous, item+"/"+node+"/") {
		if finding.State == guide.FindingWaived {
			Report(job, finding)
		}
	}
}

// OpenOn returns the open findings on an item.
func OpenOn(r store.Reader, item string) []guide.Finding {
	return slices.DeleteFunc(Findings.Under(r, item+"/"), func(f guide.Finding) bool { return f.State != guide.FindingOpen })
}

// OpenFrom returns the open findings of a node.
func OpenFrom(r store.Reader, node string) []guide.Finding {
	return slices.DeleteFunc(Findings.All(r), func(f guide.Finding) bool { return f.State != guide.FindingOpen || f.Node != node })
}

func findingKey(f guide.Finding) string { return f.Item + "/" + f.Node + "/" + f.ID }

// Reconcile makes found the open findings among those that a check had raised
// before: what it no longer finds is fixed.
func Reconcile(job Job, before, found []guide.Finding) {
	for _, finding := range before {
		Settle(job, finding, guide.FindingFixed, "")
	}
	for _, finding := range found {
		Report(job, finding)
	}
}

// Blocker keeps a gate shut for a finding. progress is whatever changes while
// the finding is being worked on, so that work is not taken for a standstill.
func Blocker(finding guide.Finding, progress ...any) engine.Blocker {
	return engine.Blocker{
		Key:     fmt.Sprintln(finding.ID, progress),
		Code:    finding.Kind,
		Message: finding.Subject + ": " + finding.Detail,
	}
}
