package inventory

import (
	"context"
	"slices"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

// MergeFacts folds facts that say the same into one with all their quotes, and
// notes those that conflict. No pair is judged twice.
func (s *Stage) MergeFacts(ctx context.Context, job *engine.Job) error {
	facts := anchored.Get(job)
	pairs := nominatePairs(facts, s.Brief.Lang)
	var unjudged []*pair
	var questions []writer.Pair
	for i := range pairs {
		if p := &pairs[i]; p.relation == "" {
			var judged bool
			if p.relation, judged = record.Relations.Find(job, p.key(facts)); !judged {
				unjudged, questions = append(unjudged, p), append(questions, writer.Pair{A: facts[p.a], B: facts[p.b]})
			}
		}
	}
	verdicts, err := s.Curator.ComparePairs(ctx, questions)
	if err != nil {
		return err
	}
	for i, verdict := range verdicts {
		if unjudged[i].relation = verdict; verdict != "" {
			record.Relations.Put(job, unjudged[i].key(facts), verdict)
		}
	}
	merged.Put(job, fold(facts, pairs))
	job.Send(record.Whole("map_facts", engine.Medium))
	return nil
}

// fold applies the verdicts. pairs are sorted by b, so a's fate is settled first.
func fold(facts []guide.Fact, pairs []pair) (survivors []guide.Fact) {
	into := map[int]int{}
	survivor := func(i int) *guide.Fact {
		if target, gone := into[i]; gone {
			i = target
		}
		return &facts[i]
	}
	for _, p := range pairs {
		target, chained := into[p.a]
		if !chained {
			target = p.a
		}
		if _, gone := into[p.b]; !gone && p.relation == guide.Same && mayMerge(facts[target], facts[p.b]) {
			into[p.b] = target
			facts[target].Anchors = union(facts[target].Anchors, facts[p.b].Anchors)
			facts[target].Points = union(facts[target].Points, facts[p.b].Points)
		}
	}
	for _, p := range pairs {
		if a, b := survivor(p.a), survivor(p.b); p.relation == guide.Conflict && a != b {
			a.Conflicts, b.Conflicts = union(a.Conflicts, []string{b.ID}), union(b.Conflicts, []string{a.ID})
		}
	}
	for i, fact := range facts {
		if _, gone := into[i]; !gone {
			survivors = append(survivors, fact)
		}
	}
	return survivors
}

// mayMerge overrules any judge: a number or a negation is a difference.
func mayMerge(a, b guide.Fact) bool {
	return text.Negations(a.Text) == text.Negations(b.Text) && slices.Equal(text.Numbers(a.Text), text.Numbers(b.Text))
}
