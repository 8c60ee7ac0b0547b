package library_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"leitfaden/backend/guide"
	"leitfaden/backend/library/view"
)

// wormSite serves a start page, and below it one on the worm bin.
func wormSite(t *testing.T) (address string) {
	pages := map[string]string{
		"/kompost/":      `<h1>Kompost auf dem Balkon</h1><p>Auch auf einem kleinen Balkon lässt sich Kompost aus den Abfällen der Küche gewinnen.</p><a href="kiste">Kompost</a>`,
		"/kompost/kiste": "<h1>Kompost aus der Wurmkiste</h1><p>" + strings.SplitN(wormBin, "\n\n", 3)[2],
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if page, found := pages[r.URL.Path]; found {
			fmt.Fprint(w, "<!doctype html><html><body>"+page)
		} else {
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL + "/kompost/"
}

func (d *desk) sourcesAfter(id string, r view.Revision) []view.Source {
	d.t.Helper()
	d.ok(d.Revise(id, r))
	d.ends(id, view.Done)
	return must(d.Contents(id, 0))(d.t).Sources
}

func TestAnInputIsTakenBackWholeAndCanBeUsedAgain(t *testing.T) {
	d, file := newDesk(t), write(t, "w.md", wormBin)
	for _, location := range []string{wormSite(t), filepath.Dir(file), file} {
		id := d.finished()
		with := d.sourcesAfter(id, view.Revision{Add: []guide.Input{{Location: location, Primary: true}}})
		if !strings.Contains(d.text(id, 0), "Sickerwasser") {
			t.Fatalf("%s was not read", location)
		}
		d.sourcesAfter(id, view.Revision{Exclude: []string{strings.TrimSuffix(location, "/")}})
		if d.text(id, 0) != d.text(id, 1) || len(must(d.Status(id))(t).Brief.Inputs) != len(d.sample.Inputs) {
			t.Errorf("something of %s is left", location)
		}
		skipped := must(d.Figures(id, 0))(t).Skipped
		if len(skipped) != 1 || skipped[0].Location != location {
			t.Fatalf("skipped: %+v", skipped)
		}
		if again := d.sourcesAfter(id, view.Revision{Include: []string{skipped[0].ID}}); len(again) != len(with) || !strings.Contains(d.text(id, 0), "Sickerwasser") {
			t.Errorf("%s did not come back: %+v", location, again)
		}
	}
}

func TestExcludingASitesFirstPageByItsIDKeepsThePagesBelow(t *testing.T) {
	d, site := newDesk(t), wormSite(t)
	d.sample.Inputs = append(d.sample.Inputs, guide.Input{Location: site, Primary: true})
	id := d.finished()
	sources := must(d.Contents(id, 0))(t).Sources
	first := sources[slices.IndexFunc(sources, func(s view.Source) bool { return s.Location == site })]
	if left := d.sourcesAfter(id, view.Revision{Exclude: []string{first.ID}}); len(left) != len(sources)-1 {
		t.Errorf("left: %+v", left)
	}
}
