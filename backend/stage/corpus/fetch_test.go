package corpus_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"leitfaden/backend/extract"
	"leitfaden/backend/fault"
	"leitfaden/backend/fetch"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/corpus"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/testkit/web"
)

func TestFilesAreReadOnceAndNameTheirPublishers(t *testing.T) {
	r := newResearch(t, "Kite")
	dir := t.TempDir()
	publishers := map[string]string{}
	for path, publisher := range map[string]string{
		"one/book/a.md": "book", "one/book/b.md": "book", "one/book/alone.md": "alone.md", "one/notes.txt": "one/notes.txt", "two/notes.txt": "two/notes.txt",
	} {
		publishers[r.file(filepath.Join(dir, path), prose(toy, path))] = publisher
	}
	empty, missing := r.file(filepath.Join(dir, "one", "empty.txt"), ""), filepath.Join(dir, "missing")
	r.brief.NoWeb, r.brief.Inputs = true, []guide.Input{{Location: filepath.Join(dir, "one", "book", "alone.md")}}
	r.give(filepath.Join(dir, "one"), filepath.Join(dir, "two"), missing)
	r.run()
	for path, publisher := range publishers {
		if got := r.source(path); got.Publisher != publisher || !got.Local || !got.Primary || got.Lang != "en" {
			t.Errorf("%s is %+v", path, got.Source)
		}
	}
	r.expectFinding(empty, extract.Empty)
	r.expectFinding(missing, fault.NotFound)
	if sent := r.Requests(""); len(sent) > 0 {
		t.Errorf("without the web: %v", sent)
	}
}

func TestASiteIsReadBelowItsAddress(t *testing.T) {
	r := newResearch(t, "Kite")
	const site = "http://wiki.local/docs/"
	r.Break("wiki.local/manual", web.Status(301, "", "Location", "/docs/"))
	r.page(site, toy, "flying/", "canteen", "../blog", "/docs-old/", "http://a.invalid/docs/", "logo.png", "fr/", "logout", "flying/#top")
	flying, deep := r.page(site+"flying/", toy, "../deep", "../"), r.page(site+"deep", toy)
	r.page(site+"canteen", cooking)
	r.brief.NoWeb = true
	r.give("http://wiki.local/manual")
	r.run()
	r.expectSources("http://wiki.local/manual", flying, deep)
	r.expectNeverSent("blog", "docs-old", "a.invalid", "logo", "/fr/")
	if got := r.source(deep); !got.Given || !got.Primary || got.Local {
		t.Errorf("a page below is %+v", got.Source)
	}
}

func TestASiteIsReadUpToALimit(t *testing.T) {
	r := newResearch(t, "Kite")
	for i := range 30 {
		r.page(fmt.Sprintf("http://a.invalid/docs/%02d", i), toy)
	}
	promising := r.page("http://a.invalid/docs/zenith", toy)
	r.brief.NoWeb, r.brief.Depth, r.brief.Focus = true, guide.Quick, "zenith"
	r.give("http://a.invalid/docs/")
	r.run()
	if got := r.locations(); len(got) < 19 || len(got) > 20 || !slices.Contains(got, promising) {
		t.Errorf("read %v", got)
	}
	r.expectFinding("http://a.invalid/docs/", corpus.SiteLimit)
}

func TestASiteThatNeverNamesTheTopicIsReadAllTheSame(t *testing.T) {
	r := newResearch(t, "Our handbook")
	r.brief.NoWeb = true
	start, below := r.page("http://a.invalid/docs/", toy, "more"), r.page("http://a.invalid/docs/more", toy)
	r.give(start)
	r.run()
	r.expectSources(start, below)
}

// everyKindOfSource runs a first version, and returns the folder of its files.
func (r *research) everyKindOfSource() string {
	r.manyPages()
	r.article(web.Article{Title: "Kite", Official: r.page("http://kite.invalid/", toy, "docs/a")}, toy)
	r.page("http://kite.invalid/docs/a", toy)
	r.page("http://given.invalid/docs/below", toy)
	drive := filepath.Join(r.TempDir(), "drive")
	r.file(filepath.Join(drive, "a.txt"), prose(toy, "a"))
	r.file(filepath.Join(drive, "b.txt"), prose(toy, "b"))
	r.give(drive, r.page("http://given.invalid/docs/", toy, "below"))
	r.rounds, r.gaps = 2, []string{"kite reel"}
	r.run()
	return drive
}

func (r *research) expectSameSourcesAfter(change func()) {
	r.Helper()
	before := record.Corpus(r.records())
	change()
	r.run()
	if after := record.Corpus(r.records()); fmt.Sprint(after) != fmt.Sprint(before) {
		r.Errorf("the sources changed; %d before, now %v", len(before), r.locations())
	}
}

func TestARefreshOfAnUnchangedWebDownloadsNothing(t *testing.T) {
	r := newResearch(t, "Kite")
	r.everyKindOfSource()
	first := len(r.Requests(""))
	r.expectSameSourcesAfter(func() {})
	for _, request := range r.Requests("")[first:] {
		isCall := request.Host == web.DuckDuckGo || strings.Contains(request.URL, "?") || strings.HasSuffix(request.URL, "/robots.txt")
		if !isCall && request.Header.Get("If-None-Match") == "" {
			t.Errorf("unconditional: %s", request.URL)
		}
	}
	r.expectSameSourcesAfter(func() {})
}

func TestASourceOutOfReachKeepsItsSnapshot(t *testing.T) {
	r := newResearch(t, "Kite")
	drive := r.everyKindOfSource()
	r.expectSameSourcesAfter(func() { r.SetOffline(true) })
	r.expectSameSourcesAfter(func() {
		r.SetOffline(false)
		r.Break(web.DuckDuckGo, web.Failures(web.DuckDuckGo)["202"])
		r.Break(web.Wikipedia, web.Drop)
	})
	r.expectSameSourcesAfter(func() {
		r.Break(web.Wikipedia, nil)
		r.Remove("http://site-0.invalid/0")
		r.Remove("http://given.invalid/docs/below")
		r.Break("kite.invalid", web.Drop)
		r.Break("en."+web.Wikipedia+"/w/rest.php/v1/page/Kite/html", web.Drop)
		r.Publish(web.Page{URL: "http://site-0.invalid/1", Body: web.HTML("This domain is for sale", paragraph(cooking, "parked"))})
		_ = os.RemoveAll(drive)
	})
	r.expectFinding("http://site-0.invalid/0", fetch.DeadLink)
	r.expectFinding(drive, fault.NotFound)
	r.expectSameSourcesAfter(func() { _ = os.Mkdir(drive, 0o700) })
}

func TestARefreshTakesInWhatChanged(t *testing.T) {
	r := newResearch(t, "Kite")
	drive := r.everyKindOfSource()
	const changed, excluded = "http://site-0.invalid/0", "http://given.invalid/docs/below"
	before := r.source(changed)
	r.Publish(web.Page{URL: changed, Body: web.HTML("Kite", paragraph(toy, "revised"))})
	_ = os.Remove(filepath.Join(drive, "b.txt"))
	added := r.file(filepath.Join(drive, "c.txt"), prose(toy, "c"))
	r.brief.Excluded = []string{guide.ID(excluded)}
	r.run()
	if after := r.source(changed); after.Text == "" || after.Text == before.Text || before.Text != record.Snapshots.Get(r.records(), before.Snapshot) {
		t.Errorf("the changed page is %+v", after.Source)
	}
	if got := r.locations(); !slices.Contains(got, added) || slices.Contains(got, filepath.Join(drive, "b.txt")) || slices.Contains(got, excluded) {
		t.Errorf("sources: %v", got)
	}
}
