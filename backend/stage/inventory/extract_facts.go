package inventory

import (
	"context"
	"fmt"
	"slices"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/reading"
	"leitfaden/backend/stage/record"
)

const passageBytes = 6_000

type errand struct {
	Place  reading.Place
	Reader int
}

// ExtractFacts adopts the facts that came with the checklist's points, and has
// passages read for more where the depth or a point without facts calls for it.
func (s *Stage) ExtractFacts(ctx context.Context, job *engine.Job) error {
	if job.Item == record.All {
		corpus := record.Corpus(job)
		s.handOutPassages(job, corpus, adopt(job, corpus))
		job.Send(record.Whole("fix_anchors", engine.Small))
		return nil
	}
	var task errand
	if err := job.Decode(&task); err != nil {
		return err
	}
	sheet := reading.Open(job, task.Place)
	statements, err := s.Curator.ReadFacts(ctx, sheet.Passage, task.Reader)
	reread.Put(job, job.Item, sheet.Facts(statements))
	return sheet.Forgive(job, "extract_facts", err)
}

// adopt takes the facts of every point's best mention first, then of the second
// best, and so on. It returns the evidence of points that brought none, by source.
func adopt(job *engine.Job, corpus guide.Corpus) map[string][]guide.Anchor {
	factsOf := map[string][]guide.Fact{}
	for _, mention := range record.Mentions(job, corpus) {
		factsOf[mention.ID] = mention.Facts
	}
	var byRank [][]guide.Fact
	bare := map[string][]guide.Anchor{}
	for _, point := range record.Checklist(job) {
		count := 0
		for rank, mention := range point.Mentions {
			if rank == len(byRank) {
				byRank = append(byRank, nil)
			}
			for _, fact := range factsOf[mention] {
				fact.Points = []string{point.ID}
				byRank[rank] = append(byRank[rank], fact)
				count++
			}
		}
		if count == 0 {
			for _, witness := range point.Witnesses[:len(point.Mentions)] {
				bare[witness.Source] = append(bare[witness.Source], witness)
			}
		}
	}
	adopted.Put(job, slices.Concat(byRank...))
	return bare
}

func (s *Stage) handOutPassages(job *engine.Job, corpus guide.Corpus, bare map[string][]guide.Anchor) {
	thorough, readers := s.Brief.Depth == guide.Thorough, 1
	if thorough {
		readers = 2
	}
	for _, document := range corpus {
		if !thorough && bare[document.ID] == nil {
			continue
		}
		for _, place := range reading.Places(document, passageBytes) {
			if !thorough && !slices.ContainsFunc(bare[document.ID], func(a guide.Anchor) bool { return a.Overlap(place.Span) > 0 }) {
				continue
			}
			for reader := range readers {
				if item := fmt.Sprint(place.Key(), "/", reader); !reread.Has(job, item) {
					job.Send(engine.Next{Node: "extract_facts", Item: item, Label: place.Label(document.Source), Class: engine.Large, Input: errand{place, reader}})
				}
			}
		}
	}
}
