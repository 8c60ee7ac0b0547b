package corpus

import (
	"context"
	"maps"
	"slices"

	"golang.org/x/sync/errgroup"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

const (
	minWitnessScore    = 0.45 // of a point's words, weighted by rarity
	quotesPerQuestion  = 2
	quotesLookedAt     = 12
	maxWitnessQuoteLen = 600
)

// quarry finds the sentences of a corpus that are most like a statement.
type quarry struct {
	corpus    guide.Corpus
	documents map[string]guide.Document
	lang      string
	quotes    []guide.Anchor
	index     *text.Index // built on first use
}

type candidate struct {
	guide.Anchor
	score float64
}

func newQuarry(corpus guide.Corpus, lang string) *quarry {
	return &quarry{corpus: corpus, documents: corpus.ByID(), lang: lang}
}

func (q *quarry) best(statement string, count int) (candidates []candidate) {
	if q.index == nil {
		var stems [][]string
		for _, document := range q.corpus {
			for _, unit := range text.Units(document.Text) {
				if unit.Kind != text.Heading && unit.Len() <= maxWitnessQuoteLen {
					quote := unit.Of(document.Text)
					q.quotes = append(q.quotes, guide.Anchor{Source: document.ID, Span: unit.Span, Quote: quote})
					stems = append(stems, text.Stems(quote, q.lang))
				}
			}
		}
		q.index = text.NewIndex(stems)
	}
	for _, match := range q.index.Best(text.Stems(statement, q.lang), count) {
		candidates = append(candidates, candidate{q.quotes[match.Doc], match.Score})
	}
	return candidates
}

// nominate returns the likeliest second witnesses to a point, all from one source.
func (q *quarry) nominate(point guide.Point) (quotes []guide.Anchor) {
	known := point.Publishers(q.documents)
	for _, c := range q.best(point.Title, quotesLookedAt) {
		independent := !slices.Contains(known, q.documents[c.Source].Publisher)
		if c.score >= minWitnessScore && independent && len(quotes) < quotesPerQuestion && (quotes == nil || quotes[0].Source == c.Source) {
			quotes = append(quotes, c.Anchor)
		}
	}
	return quotes
}

type summons struct {
	point    *guide.Point
	quotes   []guide.Anchor
	question writer.Question
	key      string
	answer   int
}

// findWitnesses looks for a second publisher for each unconfirmed point, with
// one question list per source. No question is ever asked twice.
func (s *Stage) findWitnesses(ctx context.Context, job *engine.Job, points []guide.Point, q *quarry) error {
	var all []*summons
	unasked := map[string][]*summons{}
	for i := range points {
		if points[i].Status == guide.Confirmed {
			continue
		}
		in := &summons{point: &points[i], quotes: q.nominate(points[i]), question: writer.Question{Statement: points[i].Title}}
		if len(in.quotes) == 0 {
			continue
		}
		for _, quote := range in.quotes {
			in.question.Candidates = append(in.question.Candidates, quote.Quote)
		}
		in.key = guide.ID(append([]string{in.point.Title}, in.question.Candidates...)...)
		var asked bool
		if in.answer, asked = record.Witnessed.Find(job, in.key); !asked {
			unasked[in.quotes[0].Source] = append(unasked[in.quotes[0].Source], in)
		}
		all = append(all, in)
	}
	calls, ctx := errgroup.WithContext(ctx)
	for _, source := range slices.Sorted(maps.Keys(unasked)) {
		calls.Go(func() error {
			return fault.Catch(func() error { return s.hearWitnesses(ctx, unasked[source]) })
		})
	}
	if err := calls.Wait(); err != nil {
		return err
	}
	for _, in := range all {
		record.Witnessed.Put(job, in.key, in.answer)
		if in.answer >= 0 && in.answer < len(in.quotes) {
			in.point.Witnesses = append(in.point.Witnesses, in.quotes[in.answer])
		}
	}
	return nil
}

func (s *Stage) hearWitnesses(ctx context.Context, list []*summons) error {
	questions := make([]writer.Question, len(list))
	for i, in := range list {
		questions[i] = in.question
	}
	answers, err := s.Researcher.FindWitnesses(ctx, questions)
	for i, answer := range answers {
		list[i].answer = answer
	}
	return err
}
