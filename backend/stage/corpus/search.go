package corpus

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"leitfaden/backend/engine"
	"leitfaden/backend/fetch"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
	"leitfaden/backend/text"
	"leitfaden/backend/websearch"
)

const (
	pagesPerGap       = 2
	pagesPerPublisher = 4 // in one round
)

var (
	// askedBefore holds the lenses and gaps that this or an earlier version searched for.
	askedBefore = store.NewTable[bool]("asked")
	// takenPages holds the keys of the pages that a round has chosen, read or not.
	takenPages = store.NewTable[bool]("taken")
)

type inquiryKind string

// A round is one task, so that it can weigh all its results against each other.
// Gaps are searched side by side, and so choose without regard to one another.
const (
	firstRound inquiryKind = "first"
	laterRound inquiryKind = "later"
	gapSearch  inquiryKind = "gap"
)

type inquiry struct {
	Kind    inquiryKind
	Queries []string
}

func searchTask(in inquiry) engine.Next {
	return engine.Next{Node: "search", Item: guide.ID(in.Queries...), Label: strings.Join(in.Queries, " · "), Class: engine.Small, Input: in}
}

// SearchFor asks for a search on a point that the sources leave open.
func SearchFor(query string) engine.Next {
	return searchTask(inquiry{Kind: gapSearch, Queries: []string{query}})
}

// Search asks the engines, and sends the best pages that are new to fetch.
func (s *Stage) Search(ctx context.Context, job *engine.Job) error {
	var in inquiry
	if err := job.Decode(&in); err != nil || s.Brief.NoWeb {
		return err
	}
	subj := runSubject.Get(job)
	if in.Kind == gapSearch {
		key := "gap/" + job.Item
		if subj.Offline || askedBefore.Get(job, key) {
			return nil
		}
		askedBefore.Put(job, key, true)
		in.Queries = []string{subj.narrow(s.publicWords(job, in.Queries[0]))}
		subj.Links = nil
	}
	ranked := append(s.askEngines(ctx, job, in.Queries), subj.Links...)
	switch in.Kind {
	case firstRound:
		s.sendFirstRound(job, subj, ranked)
	case laterRound:
		for _, location := range spread(s.untaken(job, ranked), s.quota().later) {
			takenPages.Put(job, s.pageKey(location), true)
			s.sendFetch(job, target{Location: location})
		}
	case gapSearch:
		for _, location := range spread(s.untaken(job, ranked), pagesPerGap) {
			s.sendFetch(job, target{Location: location})
		}
	}
	return ctx.Err()
}

// publicWords keeps the words of a query that the user typed or the web has
// said, so that whoever built it cannot have let a private one in.
func (s *Stage) publicWords(job *engine.Job, query string) string {
	public := map[string]bool{}
	for _, doc := range append(foundCorpus(job), guide.Document{Text: s.Brief.Topic + " " + s.Brief.Focus}) {
		for _, word := range text.Words(doc.Text) {
			public[word] = true
		}
	}
	kept := slices.DeleteFunc(strings.Fields(query), func(field string) bool {
		return slices.ContainsFunc(text.Words(field), func(word string) bool { return !public[word] })
	})
	return cmp.Or(strings.Join(kept, " "), s.Brief.Topic)
}

// askEngines returns the addresses found, first those that are high up in many results.
func (s *Stage) askEngines(ctx context.Context, job *engine.Job, texts []string) []string {
	queries := make([]websearch.Query, len(texts))
	for i, query := range texts {
		queries[i] = websearch.Query{Text: query, Lang: cmp.Or(text.Language(query), s.Brief.Lang)}
	}
	results, lost := s.Searcher.Search(ctx, queries)
	reportLosses(job, "search", lost)

	locations, scores := map[string]string{}, map[string]float64{}
	for _, list := range results {
		for rank, result := range list {
			if isBarren(result.URL) {
				continue
			}
			if article, ok := s.Searcher.ArticleAt(result.URL); ok {
				result.URL = s.Searcher.Address(article)
			}
			key := s.pageKey(result.URL)
			locations[key] = cmp.Or(locations[key], locationOf(result.URL))
			scores[key] += 1 / float64(rank+5)
		}
	}
	ranked := slices.SortedFunc(maps.Keys(scores), func(a, b string) int { return cmp.Or(cmp.Compare(scores[b], scores[a]), cmp.Compare(a, b)) })
	for i, key := range ranked {
		ranked[i] = locations[key]
	}
	return ranked
}

// sendFirstRound chooses as if there were no earlier version, so that the same
// web gives the same choice, and then adds what that version, or another guide,
// had found.
func (s *Stage) sendFirstRound(job *engine.Job, subj subject, ranked []string) {
	sites := givenSites.Get(job)
	official := target{Location: subj.Official, Site: true}
	seen := map[string]bool{}
	// isFree leaves to each crawl the pages of its site.
	isFree := func(location string) bool {
		key := s.pageKey(location)
		free := !seen[key] && sites.owner(key) == ""
		seen[key] = true
		if free && subj.onOfficialSite(location) {
			official.Seeds = append(official.Seeds, location)
			return false
		}
		return free
	}
	free := func(locations []string) []string {
		return slices.DeleteFunc(slices.Clone(locations), func(location string) bool { return !isFree(location) })
	}
	chosen := free(slices.Concat(subj.Own, subj.Related))
	chosen = append(chosen, spread(free(ranked), s.quota().first)...)

	byKey := map[string]string{}
	for _, location := range chosen {
		byKey[s.pageKey(location)] = location
	}
	for _, location := range slices.Concat(subj.Shelved, s.foundBefore(job)) {
		// The earlier spelling of an address wins, as it makes the source's id.
		if key := s.pageKey(location); sites.owner(key) == "" && !subj.onOfficialSite(location) {
			byKey[key] = location
		}
	}
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		takenPages.Put(job, key, true)
		s.sendFetch(job, target{Location: byKey[key]})
	}
	if subj.Official != "" && sites.owner(s.pageKey(subj.Official)) == "" {
		s.sendFetch(job, official)
	}
}

// untaken returns the pages that no earlier round has chosen, each once.
func (s *Stage) untaken(job *engine.Job, locations []string) []string {
	taken := takenPages.Map(job)
	for _, id := range record.InUse.Get(job) {
		taken[s.pageKey(record.Sources.Get(job, id).Location)] = true
	}
	return slices.DeleteFunc(locations, func(location string) bool {
		key := s.pageKey(location)
		was := taken[key]
		taken[key] = true
		return was
	})
}

// spread picks up to limit of the ranked pages: each publisher's best before any one's second.
func spread(ranked []string, limit int) []string {
	var turns [pagesPerPublisher][]string
	pages := map[string]int{}
	for _, location := range ranked {
		publisher := fetch.Domain(location)
		if turn := pages[publisher]; turn < pagesPerPublisher {
			turns[turn] = append(turns[turn], location)
		}
		pages[publisher]++
	}
	picked := slices.Concat(turns[:]...)
	return picked[:min(len(picked), limit)]
}
