package corpus

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"leitfaden/backend/engine"
	"leitfaden/backend/extract"
	"leitfaden/backend/fault"
	"leitfaden/backend/fetch"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
	"leitfaden/backend/text"
)

const wikipediaPublisher = "wikipedia.org"

// downloaded holds, by location, pages that plan has loaded and fetch has yet to read.
var downloaded = store.NewTable[download]("downloaded")

// target is a file, a page or a site to read.
type target struct {
	Location              string
	Local, Given, Primary bool
	Publisher             string   // of a file
	Typed                 string   // the address that the user typed, of this page or its site
	Site                  bool     // read the pages below it too
	Seeds                 []string // pages of the site that a search found
}

// download is a source's bytes, or why there are none.
type download struct {
	fetch.Page
	Failure *fault.Error
}

// snapshot is a source that is ready to be stored.
type snapshot struct {
	guide.Document
	raw     []byte // nil if this guide has text and bytes stored already
	shelved bool   // it is another guide's
}

func (snap snapshot) bytes(job *engine.Job) []byte {
	if snap.raw != nil {
		return snap.raw
	}
	return record.Raw.Get(job, snap.Raw)
}

func (s *Stage) sendFetch(job *engine.Job, t target) {
	if t.Site || !s.isExcluded(t.Location) {
		job.Send(engine.Next{Node: "fetch", Item: guide.ID(t.Location), Label: t.Location, Class: engine.Small, Input: t})
	}
}

func (s *Stage) isExcluded(location string) bool {
	return slices.Contains(s.Brief.Excluded, guide.ID(location))
}

// Fetch reads a file, a page or a site. What cannot be read is a finding, and
// keeps the snapshot of the last version if it has one.
func (s *Stage) Fetch(ctx context.Context, job *engine.Job) error {
	var t target
	if err := job.Decode(&t); err != nil {
		return err
	}
	if t.Site {
		s.readSite(ctx, job, t)
	} else {
		s.readOne(ctx, job, t)
	}
	return cmp.Or(ctx.Err(), s.intake.check())
}

func (s *Stage) readOne(ctx context.Context, job *engine.Job, t target) {
	if t.Local {
		defer s.intake.enter(ctx, fileSize(t.Location))()
	}
	last, had := s.lastSnapshot(job, t)
	had = had && (t.Given || !last.shelved && s.continues(job) || s.checkFound(runSubject.Get(job), last.Document) == nil)
	if had && last.shelved && time.Since(last.Date) < staysFresh && !downloaded.Has(job, t.Location) {
		s.keep(job, t, last)
		return
	}
	snap, err := s.snapshotOf(ctx, job, t, s.obtain(ctx, job, t))
	if err == nil && !t.Given {
		err = s.checkFound(runSubject.Get(job), snap.Document)
	}
	if err == nil {
		s.keep(job, t, snap)
		return
	}
	reportSkipped(job, "fetch", t.Location, err)
	emptied := t.Local && fault.CodeOf(err) == extract.Empty
	if had && !emptied {
		s.keep(job, t, last)
	}
}

// obtain returns a target's bytes, from wherever they are.
func (s *Stage) obtain(ctx context.Context, job *engine.Job, t target) download {
	if t.Local {
		data, err := extract.ReadFile(t.Location)
		return download{fetch.Page{URL: t.Location, Body: data}, coded(err)}
	}
	if loaded, ok := downloaded.Find(job, t.Location); ok {
		downloaded.Delete(job, t.Location)
		return loaded
	}
	if !t.Given && runSubject.Get(job).Offline {
		return download{Failure: &fault.Error{Code: Offline, Message: "the web is out of reach"}}
	}
	return s.download(ctx, job, t)
}

// download loads a page, unless it is the same as in its last snapshot.
func (s *Stage) download(ctx context.Context, job *engine.Job, t target) download {
	request := fetch.Request{URL: t.Location, Trusted: t.Typed != "" && parsed(t.Location).Host == parsed(t.Typed).Host}
	article, isArticle := s.Searcher.ArticleAt(t.Location)
	if isArticle {
		request = s.Searcher.Request(article)
	}
	last, _ := s.lastSnapshot(job, t)
	request.ETag, request.LastModified = last.ETag, last.LastModified
	page, err := s.Client.Get(ctx, request)
	if page.Unchanged {
		page.Body = last.bytes(job)
	}
	if isArticle && err == nil {
		page.URL = t.Location
	}
	return download{page, coded(err)}
}

func (s *Stage) snapshotOf(ctx context.Context, job *engine.Job, t target, loaded download) (snapshot, error) {
	if loaded.Failure != nil {
		return snapshot{}, loaded.Failure
	}
	_, isArticle := s.Searcher.ArticleAt(loaded.URL)
	if isArticle && isDisambiguation(loaded.Body) {
		return snapshot{}, fault.New(OtherMeaning, "the page only lists the meanings of a word")
	}
	snap, had := s.lastSnapshot(job, t)
	if rawID := guide.BytesID(loaded.Body); !had || snap.Raw != rawID {
		if !t.Local { // a file has waited before it was read
			defer s.intake.enter(ctx, int64(len(loaded.Body)))()
		}
		doc, err := s.Extractor.Extract(ctx, extract.Input{Name: loaded.URL, ContentType: loaded.ContentType, Data: loaded.Body})
		if err != nil {
			return snapshot{}, err
		}
		if doc.Text != snap.Text {
			snap.Date = time.Now().UTC()
		}
		snap.ID, snap.Location, snap.Title, snap.Licence = guide.ID(t.Location), t.Location, doc.Title, doc.Licence
		snap.Text, snap.Snapshot, snap.Pages, snap.Lang = doc.Text, guide.ID(doc.Text), doc.Pages, text.Language(doc.Text)
		snap.raw, snap.Raw = loaded.Body, rawID
	}
	snap.Publisher, snap.ETag, snap.LastModified = fetch.Domain(loaded.URL), loaded.ETag, loaded.LastModified
	if isArticle {
		snap.Publisher, snap.Licence = wikipediaPublisher, "CC BY-SA 4.0"
	}
	return snap, nil
}

// lastSnapshot returns what the last version, or else another guide, had of a source.
func (s *Stage) lastSnapshot(job *engine.Job, t target) (snapshot, bool) {
	if id := guide.ID(t.Location); record.Sources.Has(job.Previous, id) {
		return snapshot{Document: record.Document(job.Previous, id)}, true
	}
	if t.Given {
		return snapshot{}, false
	}
	return s.Shelf.snapshot(t.Location)
}

// keep makes a snapshot a source of this version.
func (s *Stage) keep(job *engine.Job, t target, snap snapshot) {
	snap.Local, snap.Given, snap.Publisher = t.Local, t.Given, cmp.Or(t.Publisher, snap.Publisher)
	snap.Primary = t.Primary || !t.Given && runSubject.Get(job).documents(t.Location)
	if snap.raw != nil {
		record.Snapshots.Put(job, snap.Snapshot, snap.Text)
		if !t.Local || len(snap.raw) <= maxCopiedFile {
			record.Raw.Put(job, snap.Raw, snap.raw)
		}
	}
	s.intake.count(snap.ID, len(snap.Text))
	record.Sources.Put(job, snap.ID, snap.Source)
	job.Send(readAll())
}

func coded(err error) *fault.Error {
	if failure, ok := errors.AsType[*fault.Error](err); ok || err == nil {
		return failure
	}
	return &fault.Error{Code: fault.Internal, Message: err.Error()}
}
