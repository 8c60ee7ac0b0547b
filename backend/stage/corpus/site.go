package corpus

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/fetch"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
	"leitfaden/backend/text"
)

// SiteLimit is the finding that a site has more pages than were read.
const SiteLimit fault.Code = "site-limit"

// maxSiteBytes bounds what one task holds in memory.
const maxSiteBytes = 200 << 20

var givenSites = store.NewCell[siteScopes]("given-sites")

// siteScope says that the page with Key, and all below it, belong to a site that the user gave.
type siteScope struct {
	Site, Key string
	Moved     bool // Key is where the site redirects to
}

type siteScopes []siteScope

// owner returns the narrowest site that holds the page, or "".
func (scopes siteScopes) owner(key string) string {
	var best siteScope
	for _, scope := range scopes {
		narrower := len(scope.Key) > len(best.Key) || scope.Key == best.Key && best.Moved && !scope.Moved
		if narrower && strings.HasPrefix(key+"/", scope.Key+"/") {
			best = scope
		}
	}
	return best.Site
}

// crawl reads one site: an address that the user gave and the pages below it,
// or the topic's official site and its documentation.
type crawl struct {
	*Stage
	job   *engine.Job
	site  target
	sites siteScopes
	subj  subject

	queue           []lead
	seen            map[string]bool
	bearing, others []snapshot
	size            int
}

// lead is a page to visit, and how much its link promises.
type lead struct {
	location string
	promise  float64
}

func (s *Stage) readSite(ctx context.Context, job *engine.Job, site target) {
	c := crawl{
		Stage: s, job: job, site: site, sites: givenSites.Get(job), subj: runSubject.Get(job),
		seen: map[string]bool{s.pageKey(site.Location): true},
	}
	limit := s.quota().official
	if site.Given {
		limit = s.quota().site
	}
	for _, seed := range site.Seeds {
		c.note(lead{seed, 2})
	}
	start, startErr := c.visit(ctx, site.Location)
	for visits := 1; len(c.queue) > 0 && len(c.bearing) < limit-1 && visits < 2*limit && c.size < maxSiteBytes && ctx.Err() == nil; visits++ {
		slices.SortStableFunc(c.queue, func(a, b lead) int { return cmp.Compare(b.promise, a.promise) })
		next := c.queue[0].location
		c.queue = c.queue[1:]
		c.file(ctx, next)
	}
	// Where no page uses the topic's words, words cannot tell what the user meant.
	pages := c.bearing
	if len(pages) == 0 && site.Given {
		pages = c.others[:min(len(c.others), limit-1)]
	}
	if startErr == nil {
		pages = append(pages, start)
	} else if len(pages) == 0 {
		reportSkipped(job, "fetch", site.Location, startErr)
	}
	if len(c.queue) > 0 && site.Given {
		reportSkipped(job, "fetch", site.Location, fault.New(SiteLimit, "at most %d pages of a site are read; give the address of a part of it to read more of that", limit))
	}
	c.store(ctx, pages)
}

// file visits a page below the start and puts it with those that bear on the topic, or with the others.
func (c *crawl) file(ctx context.Context, location string) {
	switch snap, err := c.visit(ctx, location); {
	case err != nil:
		reportSkipped(c.job, "fetch", location, err)
	case c.topicShare(c.subj, snap.Title+"\n"+snap.Text, snap.Lang) >= 0.5:
		c.bearing = append(c.bearing, snap)
	default:
		c.others = append(c.others, snap)
	}
}

// visit reads a page and notes its links.
func (c *crawl) visit(ctx context.Context, location string) (snapshot, error) {
	takenPages.Put(c.job, c.pageKey(location), true)
	loaded := c.obtain(ctx, c.job, c.page(location))
	c.size += len(loaded.Body)
	if _, isArticle := c.Searcher.ArticleAt(location); !isArticle {
		c.seen[c.pageKey(loaded.URL)] = true
		for _, link := range linksIn(loaded.Page) {
			below := strings.TrimPrefix(pathOf(link.address), pathOf(c.site.Location))
			if !isChaff(below, link.address) {
				c.note(lead{link.address, text.TopicShare(c.Brief.Topic+" "+wishes(c.Brief.Focus), link.text+" "+below, c.Brief.Lang)})
			}
		}
	}
	return c.snapshotOf(ctx, c.job, c.page(location), loaded)
}

func (c *crawl) note(l lead) {
	if key := c.pageKey(l.location); !c.seen[key] && c.holds(l.location) {
		c.seen[key] = true
		c.queue = append(c.queue, l)
	}
}

func (c *crawl) holds(location string) bool {
	owner := c.sites.owner(c.pageKey(location))
	if c.site.Given {
		return owner == c.site.Location
	}
	return owner == "" && c.subj.onOfficialSite(location)
}

func (c *crawl) page(location string) target {
	return target{Location: location, Given: c.site.Given, Primary: c.site.Primary, Typed: c.site.Typed}
}

// store keeps the pages, and those of the last version that this crawl did not yield.
func (c *crawl) store(ctx context.Context, pages []snapshot) {
	stored := map[string]bool{}
	for _, snap := range pages {
		stored[fetch.Key(snap.Location)] = true
		if !c.isExcluded(snap.Location) {
			c.keep(c.job, c.page(snap.Location), snap)
		}
	}
	for _, id := range record.InUse.Get(c.job.Previous) {
		last := record.Sources.Get(c.job.Previous, id)
		ours := !last.Local && (last.Location == c.site.Location || c.holds(last.Location))
		if !ours || stored[fetch.Key(last.Location)] || c.isExcluded(last.Location) || !c.site.Given && !c.continues(c.job) {
			continue
		}
		t := c.page(last.Location)
		if !last.Given {
			t = target{Location: last.Location, Typed: c.site.Typed}
		}
		takenPages.Put(c.job, c.pageKey(last.Location), true)
		snap, _ := c.lastSnapshot(c.job, t)
		// The server is asked again only if it is there, and was not just asked.
		if len(pages) > 0 && !c.visited(last) {
			if fresh, err := c.snapshotOf(ctx, c.job, t, c.download(ctx, c.job, t)); err == nil {
				snap = fresh
			} else {
				reportSkipped(c.job, "fetch", last.Location, err)
			}
		}
		c.keep(c.job, t, snap)
	}
}

// visited reports whether the crawl tried a source and got no text from it.
func (c *crawl) visited(source guide.Source) bool {
	return c.seen[c.pageKey(source.Location)] &&
		!slices.ContainsFunc(c.queue, func(l lead) bool { return l.location == source.Location }) &&
		!slices.ContainsFunc(c.others, func(other snapshot) bool { return other.ID == source.ID })
}
