package library_test

import (
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"testing"

	"leitfaden/backend/library/view"
)

// The fixture is a library of format 1 with two example guides: the stand-in
// model's, and one by the built-in writer that was refreshed once. It is never
// made anew: every later release must open it whole.
func TestALibraryOfFormat1OpensWhole(t *testing.T) {
	d := newDesk(t)
	d.ok(d.Close())
	packed := must(os.Open("testdata/format-1.db.gz"))(t)
	defer packed.Close()
	d.ok(os.WriteFile(filepath.Join(d.options.Home, "library.db"), must(io.ReadAll(must(gzip.NewReader(packed))(t)))(t), 0o600))
	d.reopen()

	guides, versions, prompts := whole(d.Guides())(t), 0, 0
	for _, g := range guides {
		d.ends(g.ID, view.Done)
		for _, edition := range whole(d.History(g.ID))(t) {
			versions++
			d.readsWhole(g.ID, edition.Version)
		}
		for _, task := range whole(d.Panel(g.ID, "write"))(t).Tasks {
			for _, call := range whole(d.Attempts(g.ID, task.Key))(t)[0].Calls {
				prompts += min(1, len(call.Prompt))
			}
		}
	}
	if hits := must(d.Search("Kompost"))(t); len(guides) != 2 || versions != 3 || prompts == 0 || len(hits) == 0 {
		t.Errorf("%d guides, %d versions, %d prompts, %d hits", len(guides), versions, prompts, len(hits))
	}
}

func (d *desk) readsWhole(id string, version int) {
	t := d.t
	figures := whole(d.Figures(id, version))(t)
	if len(figures.Checklist) == 0 || figures.Words == 0 || figures.Nodes[0].Done == 0 {
		t.Errorf("figures: %+v", figures)
	}
	for i := range whole(d.Contents(id, version))(t).Chapters {
		for _, section := range whole(d.Chapter(id, version, i))(t).Sections {
			must(d.Snapshot(id, version, section.Text.Claims[0].Quotes[0]))(t)
		}
	}
	d.ok(d.Export(id, version, "json", filepath.Join(t.TempDir(), "guide.json"), false))
}
