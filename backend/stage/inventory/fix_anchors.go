package inventory

import (
	"context"
	"slices"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/reading"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

const (
	sureMatch         = 0.7 // share of a fact's words with which code accepts a new anchor
	anchorsPerInquiry = 3
)

// FixAnchors finds a quote for each fact whose own does not bear it out: in code
// where the match is clear, else by asking. A fact is discarded only on an answer.
func (s *Stage) FixAnchors(ctx context.Context, job *engine.Job) error {
	documents := record.Corpus(job).ByID()
	facts := allFacts(job, documents)
	var doubtful []*guide.Fact
	var options [][][]guide.Anchor
	var questions []writer.Question
	for i := range facts {
		fact, document := &facts[i], documents[facts[i].Source]
		if reading.Supported(*fact, document.Source, s.Brief.Lang) {
			continue
		}
		candidates := s.anchorsFor(*fact, document)
		if sure := slices.IndexFunc(candidates, func(anchors []guide.Anchor) bool { return s.clearlyBacks(anchors, *fact, document) }); sure >= 0 {
			fact.Anchors = candidates[sure]
			continue
		}
		if fact.Anchors = nil; len(candidates) > 0 {
			question := writer.Question{Statement: fact.Text}
			for _, anchors := range candidates {
				question.Candidates = append(question.Candidates, guide.Fact{Source: fact.Source, Anchors: anchors}.Quotes())
			}
			doubtful, options, questions = append(doubtful, fact), append(options, candidates), append(questions, question)
		}
	}
	answers, err := s.Curator.FindAnchors(ctx, questions)
	if err != nil {
		return err
	}
	for i, answer := range answers {
		if answer >= 0 && answer < len(options[i]) {
			doubtful[i].Anchors = options[i][answer]
		}
	}
	var discarded []guide.Finding
	anchored.Put(job, slices.DeleteFunc(facts, func(fact guide.Fact) bool {
		if fact.Anchors == nil {
			discarded = append(discarded, guide.Finding{
				Node: "fix_anchors", Kind: guide.Unanchored, Item: fact.ID, Subject: fact.Text, Detail: "left out: no quote bears it out", Severity: guide.Notice,
			})
		}
		return fact.Anchors == nil
	}))
	record.Reconcile(job, record.OpenFrom(job, "close_gaps"), discarded)
	job.Send(record.Whole("merge_facts", engine.Critical))
	return nil
}

// allFacts returns each fact that was read in a source in use, once.
func allFacts(job *engine.Job, documents map[string]guide.Document) (facts []guide.Fact) {
	position := map[string]int{}
	for _, fact := range slices.Concat(adopted.Get(job), slices.Concat(reread.All(job)...)) {
		if i, seen := position[fact.ID]; seen {
			facts[i].Points = union(facts[i].Points, fact.Points)
		} else if _, inUse := documents[fact.Source]; inUse {
			position[fact.ID] = len(facts)
			facts = append(facts, fact)
		}
	}
	return facts
}

// anchorsFor nominates quotes from the fact's passage: its own with their
// neighbours, which mends a sentence number that is one off, and the likeliest others.
func (s *Stage) anchorsFor(fact guide.Fact, document guide.Document) (candidates [][]guide.Anchor) {
	passage := fact.Passage.Of(document.Text)
	units := slices.DeleteFunc(text.Units(passage), func(u text.Unit) bool { return u.Kind == text.Heading })
	nominate := func(spans ...text.Span) {
		candidates = append(candidates, reading.Anchors(fact.Source, passage, fact.Passage.Start, spans))
	}
	stems := make([][]string, len(units))
	var widened []text.Span
	for i, unit := range units {
		stems[i] = text.Stems(unit.Of(passage), s.Brief.Lang)
		if slices.ContainsFunc(fact.Anchors, func(a guide.Anchor) bool { return a.Overlap(unit.Shift(fact.Passage.Start)) > 0 }) {
			widened = append(widened, units[max(0, i-1)].Span, unit.Span, units[min(len(units)-1, i+1)].Span)
		}
	}
	for _, match := range text.NewIndex(stems).Best(text.Stems(fact.Text, s.Brief.Lang), anchorsPerInquiry-1) {
		nominate(units[match.Doc].Span)
	}
	if widened != nil {
		nominate(widened...)
	}
	return candidates
}

func (s *Stage) clearlyBacks(anchors []guide.Anchor, fact guide.Fact, document guide.Document) bool {
	fact.Anchors = anchors
	quotes := fact.Quotes()
	return reading.Supported(fact, document.Source, s.Brief.Lang) &&
		reading.SharedStems(fact.Text, quotes, s.Brief.Lang) >= sureMatch &&
		text.Negations(fact.Text) == text.Negations(quotes)
}

// union appends what list lacks of more.
func union[T comparable](list, more []T) []T {
	for _, item := range more {
		if !slices.Contains(list, item) {
			list = append(slices.Clip(list), item)
		}
	}
	return list
}
