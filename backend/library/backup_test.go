package library_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"leitfaden/backend/export"
	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/library"
	"leitfaden/backend/library/view"
	"leitfaden/backend/store"
)

func TestBackupInMidRunRestoresElsewhere(t *testing.T) {
	d := newModelDesk(t)
	done := d.finished()
	deleted := d.start(view.Request{Topic: "Wurmkiste", NoWeb: true, Inputs: []guide.Input{{Location: write(t, "w.md", wormBin), Primary: true}}})
	d.ends(deleted, view.Done)
	d.ok(d.Delete(deleted))
	d.ok(d.ApproveRecipe(must(d.TryRecipe(t.Context(), writeSkill, d.kindlySkill()))(t).Token))
	reached, release := d.hold("write")
	running := d.start(d.sample)
	reached()
	path := filepath.Join(t.TempDir(), "guides.backup")
	d.ok(second(library.Ask(t.Context(), d.options, library.Question{Kind: library.AskBackup, Text: path})))
	release()
	d.refused(export.Exists, d.Backup(path, false))
	d.refused(fault.Invalid, d.Backup(filepath.Join(d.options.Home, "library.db"), true))
	saved := must(os.ReadFile(path))(t)
	if bytes.Contains(saved, []byte("Sickerwasser")) || len(must(os.ReadDir(filepath.Dir(path)))(t)) != 1 {
		t.Error("the backup holds a deleted guide's text, or left files behind")
	}

	other := newModelDesk(t)
	if restored := whole(other.Restore(path))(t); len(restored) != 2 || len(whole(other.Restore(path))(t)) != 0 {
		t.Fatalf("restored: %+v", restored)
	}
	other.ends(running, view.Paused)
	other.ok(other.Resume(running, 0))
	other.ends(running, view.Done)
	if other.text(done, 0) != d.text(done, 0) || len(other.model.Prompts("point-extraction")) > 0 {
		t.Error("the restored guides differ, or their work was done again")
	}
	if len(must(other.Search("Kompost"))(t)) == 0 || !other.recipe(writeSkill).Changed || !bytes.Equal(saved, must(os.ReadFile(path))(t)) {
		t.Error("the search or the changed skill is missing, or the backup was changed")
	}
}

func TestRestoreNeverOverwrites(t *testing.T) {
	d, other := newDesk(t), newDesk(t)
	id, old, recent := d.finished(), filepath.Join(t.TempDir(), "old"), filepath.Join(t.TempDir(), "recent")
	d.ok(d.Backup(old, false))
	d.ok(d.Refresh(id))
	d.ends(id, view.Done)
	d.ok(d.Backup(recent, false))
	if restored := must(d.Restore(old))(t); len(restored) > 0 || d.ends(id, view.Done).Published != 2 {
		t.Errorf("an older backup changed the library: %+v", restored)
	}
	must(other.Restore(old))(t)
	if copies := must(other.Restore(recent))(t); len(copies) != 1 || copies[0].ID == id || other.text(copies[0].ID, 2) == "" {
		t.Errorf("a later backup must come back as a copy: %+v", copies)
	}
	d.ok(d.Delete(id))
	must(d.Restore(old))(t)
	d.reopen()
	if d.text(id, 0) == "" {
		t.Error("a guide restored just after its deletion is empty")
	}
}

func TestRescueSetsADamagedLibraryAside(t *testing.T) {
	d := newDesk(t)
	id, path, own := d.finished(), filepath.Join(t.TempDir(), "guides.backup"), filepath.Join(d.options.Home, "library.db")
	d.ok(d.Backup(path, false))
	d.ok(d.Close())
	d.ok(os.Truncate(own, 10_000))
	d.refused(store.Damaged, second(library.Open(d.options)))

	cut := write(t, "cut", string(must(os.ReadFile(path))(t)[:20_000]))
	for _, bad := range []string{cut, write(t, "empty", ""), write(t, "text", wormBin), t.TempDir()} {
		if _, aside, err := library.Rescue(d.options, bad); fault.CodeOf(err) != fault.Invalid || aside != "" {
			t.Errorf("%s: %v, moved to %q", bad, err, aside)
		}
	}
	restored, aside, err := library.Rescue(d.options, path)
	if d.ok(err); len(restored) != 1 || restored[0].ID != id || must(os.Stat(aside))(t).Size() != 10_000 {
		t.Errorf("restored %+v, moved to %q", restored, aside)
	}
}
