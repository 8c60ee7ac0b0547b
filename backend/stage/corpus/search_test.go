package corpus_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"leitfaden/backend/engine"
	"leitfaden/backend/extract"
	"leitfaden/backend/fetch"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/corpus"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/testkit/web"
	"leitfaden/backend/websearch"
)

func TestATopicFindsBothWikipediasAndPagesOnIt(t *testing.T) {
	r := newResearch(t, "kite")
	r.Write(web.Article{Lang: "de", Title: "Drachen", HTML: "<p>Ein Drachen ist ein Spielgerät, das an einer Leine im Wind steht und von ihm getragen wird.</p>"})
	article := r.article(web.Article{Title: "Kite", Translation: "Drachen"}, toy)
	related := r.article(web.Article{Title: "Box kite"}, toy)
	page := r.page("http://a.invalid/kites", toy)
	r.Publish(
		web.Page{URL: "http://www.a.invalid/kites/?utm_source=x", Text: "kite"},
		web.Page{URL: "http://b.invalid/soup", Body: web.HTML("Soup", paragraph(cooking, "a")+paragraph(cooking, "b")+paragraph(cooking, "c")+"<p>We flew a kite afterwards.</p>")},
	)
	r.run()
	r.expectSources(article, related, "http://de.wikipedia.invalid/wiki/Drachen", page)
	r.expectFinding("http://b.invalid/soup", guide.OffTopicSource)
	r.expectNeverSent("advertiser", "www.a.invalid")
	if got := r.source(article); got.Publisher != "wikipedia.org" || got.Licence == "" || got.Primary || got.Given {
		t.Errorf("the article is %+v", got.Source)
	}
	if notes := record.Notes.All(r.records()); len(notes) > 0 {
		t.Errorf("notes on a topic with one meaning: %v", notes)
	}
}

func TestMeaningsAreNeverMixed(t *testing.T) {
	for name, c := range map[string]struct {
		focus, ownFile string
		noMain         bool
		want           string
	}{
		"the main meaning":             {want: toy},
		"a focus on neither":           {focus: "for beginners", want: toy},
		"a focus that names it":        {focus: "the bird", want: bird},
		"a focus on its details":       {focus: "nests and prey", want: bird},
		"a focus that rules it out":    {focus: "not the bird", want: toy},
		"own files":                    {ownFile: bird, want: bird},
		"the focus before own files":   {focus: "wind and sails", ownFile: bird, want: toy},
		"a name that lists its senses": {focus: "the toy", noMain: true, want: toy},
	} {
		t.Run(name, func(t *testing.T) {
			r := newResearch(t, "Kite")
			titles, list := map[string]string{toy: "Kite", bird: "Kite (bird)"}, "Kite (disambiguation)"
			if c.noMain {
				titles[toy], list = "Kite (toy)", "Kite"
			}
			r.Write(web.Article{Lang: "en", Title: list, HTML: "<p>Kite may refer to a toy or a bird.</p>", Disambiguation: true})
			sources := map[string][]string{}
			for theme, title := range titles {
				host := "http://" + strings.Fields(theme)[1]
				sources[theme] = []string{r.article(web.Article{Title: title}, theme), r.page(host+"-1.invalid/", theme), r.page(host+"-2.invalid/", theme)}
			}
			r.page("http://third-meaning.invalid/", "kite "+strings.Repeat("quadrilateral diagonal angle vertex symmetry ", 2))
			if r.brief.Focus = c.focus; c.ownFile != "" {
				own := r.file(filepath.Join(t.TempDir(), "notes.txt"), prose(c.ownFile, "own"))
				r.give(own)
				sources[c.want] = append(sources[c.want], own)
			}
			r.run()
			r.expectSources(sources[c.want]...)
			if note := record.Notes.Get(r.records(), string(guide.NoteMeaning)); note.Detail != titles[c.want] {
				t.Errorf("the note says %q", note.Detail)
			}
		})
	}
}

func TestOutsideLinksServeWhenEveryEngineRefuses(t *testing.T) {
	r := newResearch(t, "Kite")
	r.Break(web.DuckDuckGo, web.Failures(web.DuckDuckGo)["202"])
	linked := r.page("http://a.invalid/", toy)
	article := r.article(web.Article{Title: "Kite", Links: []web.Page{{URL: linked}, {URL: "http://router.local/"}, {URL: "http://gone.invalid/"}}}, toy)
	r.run()
	r.expectSources(article, linked)
	r.expectFinding("DuckDuckGo", websearch.Blocked)
	r.expectFinding("http://router.local/", fetch.PrivateAddress)
	r.expectFinding("http://gone.invalid/", fetch.DeadLink)
	r.expectNeverSent("router.local")
}

func TestAnArticlesLinksAreReadAsWikipediaWritesThem(t *testing.T) {
	r := newResearch(t, "Kite")
	r.Break(web.DuckDuckGo, web.Drop)
	home, docs := r.page("http://kite.invalid/", toy, "/docs/search"), r.page("http://kite.invalid/docs/search", toy)
	cited := r.page("http://cited.invalid/kite.zip", toy)
	article := r.article(web.Article{Title: "Kite", HTML: `<table class="infobox"><tr><th>Website</th><td><a rel="mw:ExtLink" href="//kite.invalid">kite.invalid</a></td></tr></table>` +
		`<a rel="mw:WikiLink" href="./Wind">Wind</a><ol class="mw-references references"><li><a href="` + cited + `">Official website</a> of a club</li>` +
		`<li><a href="http://www.youtube.com/watch">A film</a></li></ol>`}, toy)
	r.run()
	r.expectSources(article, home, docs, cited)
	r.expectNeverSent("youtube", "/wind")
	if !r.source(docs).Primary {
		t.Error("the documentation is not primary")
	}
}

func TestOfficialDocumentationIsPrimaryOnlyWhereThatIsClear(t *testing.T) {
	for host, clear := range map[string]bool{"kite.invalid": true, "hosting.invalid": false} {
		t.Run(host, func(t *testing.T) {
			r := newResearch(t, "Kite")
			home := r.page("http://"+host+"/", toy, "/docs/", "/blog/news")
			docs, blog := r.page(home+"docs/", toy, "setup"), r.page(home+"blog/news", toy)
			deep := home + "docs/setup"
			r.Publish(web.Page{URL: deep, Body: web.HTML("Setup", paragraph(toy, deep)), Unlisted: true})
			r.article(web.Article{Title: "Kite", Official: home}, toy)
			r.run()
			if r.source(docs).Primary != clear || r.source(deep).Primary != clear || r.source(home).Primary || r.source(blog).Primary || r.source(blog).Text == "" {
				t.Errorf("sources: %+v", record.Sources.All(r.records()))
			}
		})
	}
}

func (r *research) manyPages() {
	for i := range 40 {
		address := fmt.Sprintf("http://site-%d.invalid/%d", max(0, i-30), i)
		r.Publish(web.Page{URL: address, Body: web.HTML("Kite", fmt.Sprintf("<h2>%s</h2>%s", strings.Fields(toy)[1+i%11], paragraph(toy, address)))})
	}
}

func TestOnePublisherCannotFillARound(t *testing.T) {
	r := newResearch(t, "Kite")
	r.manyPages()
	r.run()
	if got := r.locations(); len(got) != 4 {
		t.Errorf("took %v", got)
	}
}

func TestTheSourcesDoNotDependOnScheduling(t *testing.T) {
	outcomes := make([]string, 3)
	t.Run("runs", func(t *testing.T) {
		for i := range outcomes {
			t.Run(fmt.Sprint(i), func(t *testing.T) {
				r := newResearch(t, "Kite")
				r.manyPages()
				r.Break("old.invalid", web.Status(301, "", "Location", "http://site-0.invalid/1"))
				r.give("http://old.invalid/", "http://site-1.invalid/")
				r.serial, r.rounds, r.gaps = i == 0, 2, []string{"kite wind", "kite sail", "kite spar"}
				r.run()
				for _, source := range record.Sources.All(r.records()) {
					outcomes[i] += fmt.Sprintln(source.Location, source.Given, source.Primary, source.Snapshot)
				}
			})
		}
	})
	if strings.Count(outcomes[0], "\n") < 12 || len(slices.Compact(outcomes)) != 1 {
		t.Errorf("outcomes:\n%s", strings.Join(outcomes, "\n"))
	}
}

func TestNoWordOfOwnMaterialLeaves(t *testing.T) {
	r := newResearch(t, "Kite")
	r.manyPages()
	private := func(word string) string {
		return fmt.Sprintf(`<h2>%s</h2>%s<p>See <a href="http://%[1]s.invalid/">the kite plan</a>.</p>`, word, paragraph(toy, word))
	}
	r.Publish(web.Page{URL: "http://wiki.local/kites", Body: web.HTML("Kite", private("quorvax")), Unlisted: true})
	r.give(r.file(filepath.Join(t.TempDir(), "blorptan.html"), string(web.HTML("Kite", private("zelmuth")))), "http://wiki.local/kites")
	r.rounds, r.gaps = 3, []string{"Kite zelmuth bridle quorvax"}
	r.run()
	r.expectNeverSent("zelmuth", "quorvax", "blorptan")
	sent := r.Requests(web.DuckDuckGo)
	if len(r.lenses) <= 4 || !strings.Contains(sent[len(sent)-1].Text(), "q=kite bridle") {
		t.Errorf("lenses %v, last query %s", r.lenses, sent[len(sent)-1].Body)
	}
}

func TestPagesThatCannotBeReadAreFindings(t *testing.T) {
	r := newResearch(t, "Kite")
	good, forbidden, login := r.page("http://a.invalid/", toy), r.page("http://b.invalid/", toy), r.page("http://c.invalid/", toy)
	r.Break("b.invalid/robots.txt", web.Status(200, "User-agent: *\nDisallow: /"))
	r.Break("c.invalid/", web.Status(401, ""))
	r.Publish(web.Page{URL: "http://d.invalid/", Text: "kite",
		Body: []byte(`<!DOCTYPE html><title>Kite</title><noscript>You need to enable JavaScript to run this app.</noscript><div id="root"></div><script src="app.js"></script>`)})
	r.run()
	r.expectSources(good)
	r.expectFinding(forbidden, fetch.Disallowed)
	r.expectFinding(login, fetch.Refused)
	r.expectFinding("http://d.invalid/", extract.NeedsJavaScript)
}

func TestWithoutANetworkTheRunPausesAndResumes(t *testing.T) {
	r := newResearch(t, "Kite")
	page := r.page("http://a.invalid/", toy)
	r.SetOffline(true)
	r.version++
	if status := r.resume(); status.State != engine.Paused || status.Code != corpus.Offline || len(r.lenses) > 0 {
		t.Fatalf("%s (%s) after the writer was asked for %v", status.State, status.Message, r.lenses)
	}
	r.SetOffline(false)
	r.resume()
	r.expectSources(page)
}

func TestWithoutANetworkOwnFilesAreEnough(t *testing.T) {
	r := newResearch(t, "Kite")
	own := r.file(filepath.Join(t.TempDir(), "notes.txt"), prose(toy, "own"))
	r.give(own)
	r.SetOffline(true)
	r.run()
	r.expectSources(own)
	r.expectFinding("Wikipedia", fetch.Unreachable)
}
