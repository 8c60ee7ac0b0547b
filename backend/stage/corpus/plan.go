package corpus

import (
	"context"
	"slices"
	"strings"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/fetch"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/websearch"
)

// Why a run has to do without the web.
const (
	Offline  fault.Code = "offline"
	NoSearch fault.Code = "no-search" // there is a network, but no service works
)

// quota is how much a run takes from the web.
type quota struct {
	articles int // of Wikipedia, beside the topic's own
	first    int // pages in the first round
	later    int // pages in each later round
	lenses   int // in each later round
	official int // pages of the topic's official documentation
	site     int // pages of a site that the user gave
}

func (s *Stage) quota() quota {
	switch s.Brief.Depth {
	case guide.Quick:
		return quota{articles: 1, first: 8, official: 4, site: 20}
	case guide.Thorough:
		return quota{articles: 6, first: 22, later: 8, lenses: 6, official: 24, site: 100}
	default:
		return quota{articles: 4, first: 14, later: 5, lenses: 4, official: 12, site: 50}
	}
}

// Plan starts a round of research. The first queues what the user gave and
// settles what the topic means; later ones look through new lenses.
func (s *Stage) Plan(ctx context.Context, job *engine.Job) error {
	if job.Round > 0 {
		return s.planAgain(ctx, job)
	}
	runTerms.Put(job, s.terms())
	s.queueFiles(job)
	if err := s.queueSites(ctx, job); err != nil {
		return err
	}
	if s.Brief.NoWeb {
		return ctx.Err()
	}
	subj, err := s.research(ctx, job)
	if err != nil {
		return err
	}
	first := inquiry{Kind: firstRound}
	if !subj.Offline {
		if subj.Queries, err = s.queries(ctx, subj, []string{"overview", "tutorial", "reference", "practice"}); err != nil {
			return err
		}
		first.Queries = subj.Queries
	}
	if s.continues(job) {
		for key := range askedBefore.Map(job.Previous) {
			askedBefore.Put(job, key, true)
		}
	}
	if subj.Meaning != "" {
		record.Notes.Put(job, string(guide.NoteMeaning), guide.Note{Kind: guide.NoteMeaning, Detail: subj.Meaning})
	}
	runSubject.Put(job, subj)
	job.Send(searchTask(first))
	return nil
}

// research asks Wikipedia about the topic. It is the run's first contact with
// the network, so that a missing one shows before any model is waited for.
func (s *Stage) research(ctx context.Context, job *engine.Job) (subject, error) {
	subj, err := s.lookUp(ctx, job)
	var lost []websearch.Loss
	if err != nil {
		if s.continues(job) {
			subj = runSubject.Get(job.Previous)
		} else if settled, ok := s.Shelf.subject(s.asked()); ok {
			subj = settled
		}
		engines := s.Searcher.Probe(ctx, websearch.Query{Text: s.Brief.Topic, Lang: s.Brief.Lang})
		subj.Offline, lost = engines != nil, append([]websearch.Loss{{Service: websearch.Wikipedia, Err: err}}, engines...)
	}
	if ctx.Err() != nil {
		return subject{}, ctx.Err()
	}
	// A refresh does not grow with the library.
	if subj.Shelved = nil; len(s.foundBefore(job)) == 0 {
		subj.Shelved = s.fromShelf(subj)
	}
	if subj.Offline && len(s.Brief.Inputs)+len(s.foundBefore(job))+len(subj.Shelved) == 0 {
		return subject{}, engine.Pause(withoutWeb(lost))
	}
	reportLosses(job, "plan", lost)
	return subj, nil
}

func withoutWeb(lost []websearch.Loss) error {
	const wayOut = "Resume later, make the guide from your own files, or look at the example guide."
	if !slices.ContainsFunc(lost, func(l websearch.Loss) bool { return fault.CodeOf(l.Err) != fetch.Unreachable }) {
		return fault.New(Offline, "There is no connection to the internet. %s", wayOut)
	}
	var reasons []string
	for _, loss := range lost {
		reasons = append(reasons, string(loss.Service)+": "+loss.Err.Error())
	}
	return fault.New(NoSearch, "No search service works (%s). %s", strings.Join(reasons, "; "), wayOut)
}

func (s *Stage) planAgain(ctx context.Context, job *engine.Job) error {
	subj := runSubject.Get(job)
	if s.Brief.NoWeb || subj.Offline || s.continues(job) && !foundAnythingNew(job) {
		return nil
	}
	lenses := s.newLenses(job)
	if len(lenses) == 0 {
		return nil
	}
	queries, err := s.queries(ctx, subj, lenses)
	job.Send(searchTask(inquiry{Kind: laterRound, Queries: queries}))
	return err
}

// foundAnythingNew keeps a refresh from searching on and on when the web has
// nothing that the last version lacked.
func foundAnythingNew(job *engine.Job) bool {
	before := record.InUse.Get(job.Previous)
	return slices.ContainsFunc(record.InUse.Get(job), func(id string) bool {
		return !slices.Contains(before, id) && !record.Sources.Get(job, id).Given
	})
}

// queries returns the writer's queries for the lenses, narrowed to the topic's meaning.
func (s *Stage) queries(ctx context.Context, subj subject, lenses []string) ([]string, error) {
	planned, err := s.Researcher.PlanQueries(ctx, lenses)
	if err != nil {
		return nil, err
	}
	if len(planned) == 0 {
		planned = []string{s.Brief.Topic}
	}
	var queries []string
	for _, query := range planned[:min(len(planned), 2*len(lenses))] {
		if query = subj.narrow(query); !slices.Contains(queries, query) {
			queries = append(queries, query)
		}
	}
	return queries, nil
}

func reportLosses(job *engine.Job, node string, lost []websearch.Loss) {
	for _, loss := range lost {
		reportSkipped(job, node, string(loss.Service), loss.Err)
	}
}

// reportSkipped notes a source or service that the run goes on without.
func reportSkipped(job *engine.Job, node, location string, err error) {
	record.Report(job, guide.Finding{
		Node: node, Kind: fault.CodeOf(err), Item: guide.ID(location), Subject: location, Detail: err.Error(), Severity: guide.Notice,
	})
}
