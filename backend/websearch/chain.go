package websearch

import (
	"context"
	"encoding/json"
	"slices"
	"strings"
	"sync"
	"time"

	"leitfaden/backend/fault"
	"leitfaden/backend/fetch"
)

// engine is one protocol.
type engine interface {
	call(Query) fetch.Call
	read(fetch.Reply) ([]Result, error)
}

// link is an engine in the chain, with its breaker.
type link struct {
	service Service
	engine  engine

	mu      sync.Mutex
	failure error
	until   time.Time
}

// Loss is a service that failed, and why.
type Loss struct {
	Service Service
	Err     error
}

// Search gives each query to the first engine that has results for it. An
// engine that fails is not asked again in this call, nor for a while after.
// results has an entry for each query, nil if no engine answered it.
func (s *Searcher) Search(ctx context.Context, queries []Query) (results [][]Result, lost []Loss) {
	results = make([][]Result, len(queries))
	for _, l := range s.chain {
		for i, query := range queries {
			if len(results[i]) > 0 {
				continue
			}
			var found []Result
			err := l.resting()
			if err == nil {
				found, err = s.ask(ctx, l, query)
			}
			if err != nil {
				lost = append(lost, Loss{l.service, err})
				break
			}
			results[i] = found
		}
	}
	return results, lost
}

// Probe asks all engines at once, past the breaker. It returns their losses if
// none of them works, and nil otherwise.
func (s *Searcher) Probe(ctx context.Context, query Query) []Loss {
	lost := make([]Loss, len(s.chain))
	var asking sync.WaitGroup
	for i, l := range s.chain {
		asking.Go(func() {
			_, err := s.ask(ctx, l, query)
			lost[i] = Loss{l.service, err}
		})
	}
	asking.Wait()
	if slices.ContainsFunc(lost, func(l Loss) bool { return l.Err == nil }) {
		return nil
	}
	return lost
}

// ask returns results that are not nil, or an error.
func (s *Searcher) ask(ctx context.Context, l *link, query Query) ([]Result, error) {
	query.Text = plainQuery(query.Text)
	call := l.engine.call(query)
	call.Service = string(l.service)
	reply, err := s.client.Call(ctx, call)
	var results []Result
	if err == nil {
		results, err = l.engine.read(reply)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.failure, l.until = err, time.Now().Add(s.client.Scaled(coolDown(err)))
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(append([]Result{}, results...), func(r Result) bool { return !fetch.IsURL(r.URL) }), nil
}

func (l *link) resting() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if time.Now().Before(l.until) {
		return l.failure
	}
	return nil
}

// coolDown is how long the breaker skips an engine. Not at all after a missing
// connection: that shows quickly, and the network may be back at any moment.
func coolDown(err error) time.Duration {
	switch fault.CodeOf(err) {
	case "", fetch.Unreachable, fault.Internal:
		return 0
	case BadKey, QuotaUsed, Blocked:
		return time.Hour
	default:
		return 2 * time.Minute
	}
}

// plainQuery keeps a query within every engine's limits (400 characters, 50
// words) and drops the marks that would turn a word into a command.
func plainQuery(text string) string {
	var words []string
	length := 0
	for word := range strings.FieldsSeq(text) {
		if word = strings.TrimLeft(word, "!:<-\\"); word == "" {
			continue
		}
		if length += len(word) + 1; length > 400 || len(words) == 50 {
			break
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// decode reads a successful JSON reply. The body of a failure is never quoted:
// it could repeat the key.
func decode(service Service, reply fetch.Reply, into any) error {
	if reply.Status != 200 {
		return fetch.StatusFault(string(service), reply.Status)
	}
	if json.Unmarshal(reply.Body, into) != nil {
		return badReply(service)
	}
	return nil
}

func badReply(service Service) error {
	return fault.New(BadReply, "the reply does not look like one from %s; check its address", service)
}
