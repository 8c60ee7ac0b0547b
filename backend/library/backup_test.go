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

func TestRestoreLeavesDeletionsUndoable(t *testing.T) {
	d := newDesk(t)
	saved, path := d.finished(), filepath.Join(t.TempDir(), "guides.backup")
	d.ok(d.Backup(path, false))
	d.ok(d.Refresh(saved))
	d.ends(saved, view.Done)
	unsaved := d.finished()
	d.ok(d.Delete(saved))
	d.ok(d.Delete(unsaved))
	restored := must(d.Restore(path))(t)
	d.ok(d.Undelete(saved))
	d.ok(d.Undelete(unsaved))
	d.reopen()
	if len(restored) != 1 || d.text(restored[0].ID, 1) == "" || d.text(saved, 2) == "" || d.text(unsaved, 1) == "" {
		t.Errorf("restored: %+v", restored)
	}
}

func TestAGuideThatWentAnotherWayComesBackAsOneCopy(t *testing.T) {
	d, other := newDesk(t), newDesk(t)
	id, path := d.finished(), filepath.Join(t.TempDir(), "guides.backup")
	d.ok(d.SetSchedule(id, view.Schedule{When: "weekly"}))
	d.ok(d.Backup(path, false))
	must(other.Restore(path))(t)
	other.ok(other.Refresh(id))
	other.ends(id, view.Done)
	d.ok(d.Revise(id, view.Revision{Add: []guide.Input{{Location: write(t, "w.md", wormBin), Primary: true}}}))
	d.ends(id, view.Done)
	d.ok(d.Backup(path, true))

	copies := must(other.Restore(path))(t)
	if len(copies) != 1 || other.text(copies[0].ID, 2) != d.text(id, 2) || other.text(id, 2) == d.text(id, 2) {
		t.Fatalf("restored: %+v", copies)
	}
	if copies[0].Schedule.When != "" {
		t.Error("the copy would pay for each refresh a second time")
	}
	if again := must(other.Restore(path))(t); len(again) > 0 {
		t.Errorf("restored again: %+v", again)
	}
}

func TestDamageInsideABackupIsBlamedOnTheBackup(t *testing.T) {
	d := newDesk(t)
	id, path := d.finished(), filepath.Join(t.TempDir(), "guides.backup")
	d.ok(d.Backup(path, false))
	saved, size := must(os.ReadFile(path))(t), os.Getpagesize()
	refusals := 0
	for page := len(saved)/size - 1; page > 1 && refusals < 3; page -= 5 {
		other, spoilt := newDesk(t), bytes.Clone(saved)
		clear(spoilt[page*size:][:16]) // its header
		if _, err := other.Restore(write(t, "spoilt", string(spoilt))); err != nil {
			refusals++
			other.refused(fault.Invalid, err)
			other.refused(fault.NotFound, other.Undelete(id))
			if restored := must(other.Restore(path))(t); len(restored) != 1 || restored[0].ID != id {
				t.Fatalf("after a failure, restored %+v", restored)
			}
		}
	}
	if refusals == 0 {
		t.Error("no damage was noticed")
	}
}
