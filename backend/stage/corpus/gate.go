package corpus

import (
	"context"
	"fmt"
	"strings"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
)

// saturated stays set, so that a return from a later stage does not reopen the research.
var saturated = store.NewCell[bool]("saturated")

// Gate opens when all evidence stands in its snapshot and more research has
// stopped confirming new points.
func (s *Stage) Gate(_ context.Context, job *engine.Job) error {
	corpus, points := record.Corpus(job), record.AllPoints(job)
	if blockFalseQuotes(job, points, corpus.ByID()) {
		job.Send(record.Whole("agree_points", engine.Small))
		return nil
	}
	researching := !s.Brief.NoWeb && s.Brief.Depth != guide.Quick && !saturated.Get(job)
	if researching && len(corpus) > 0 && (job.Round == 0 || news.Get(job)) && job.CanSendBack("plan") {
		news.Put(job, false)
		job.Send(Start())
		return nil
	}
	if len(record.Checklist(job)) == 0 {
		return engine.Fail(s.whyNoGuide(job, len(points)))
	}
	saturated.Put(job, true)
	job.Send(record.Whole("extract_facts", engine.Small))
	return nil
}

func blockFalseQuotes(job *engine.Job, points []guide.Point, documents map[string]guide.Document) (blocked bool) {
	for _, point := range points {
		for i, mention := range point.Mentions {
			witness := point.Witnesses[i]
			if document := documents[witness.Source]; !witness.Holds(document.Text) {
				blocked = true
				job.Block(record.Blocker(record.Report(job, guide.Finding{
					Node: "gate_corpus", Kind: guide.FalseQuote, Item: mention, Subject: point.Title,
					Detail: fmt.Sprintf("its evidence is not in %q", document.Title), Severity: guide.Blocking,
				})))
			}
		}
	}
	return blocked
}

func (s *Stage) whyNoGuide(job *engine.Job, unconfirmed int) error {
	switch {
	case len(record.Sources.All(job)) == 0:
		return fault.New(guide.NoSources, "no source could be read, so there is no guide: give files, folders or addresses of your own, or try the example%s", skipped(job))
	case unconfirmed > 0:
		return fault.New(guide.OffTopic, "no two publishers agree on anything about %q, so there is no guide: add sources, or mark those that must be covered", s.Brief.Topic)
	}
	return fault.New(guide.OffTopic, "the sources say too little about %q, so there is no guide: give sources on it, or name the topic in words that they use", s.Brief.Topic)
}

// skipped lists the first reasons why sources were lost.
func skipped(job *engine.Job) string {
	const most = 5
	var lines strings.Builder
	findings := record.Findings.All(job)
	for _, finding := range findings[:min(most, len(findings))] {
		fmt.Fprintf(&lines, "\n%s: %s", finding.Subject, finding.Detail)
	}
	if len(findings) > most {
		fmt.Fprintf(&lines, "\nand %d more", len(findings)-most)
	}
	return lines.String()
}
