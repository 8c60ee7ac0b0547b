package library_test

import (
	"archive/zip"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/library"
	"leitfaden/backend/library/view"
	standin "leitfaden/backend/testkit/model"
)

func TestAddingAndExcludingASourceShowsInTheHistory(t *testing.T) {
	d := newDesk(t)
	id, added := d.finished(), write(t, "wurmkiste.md", wormBin)
	revised := func(r view.Revision) bool {
		d.ok(d.Revise(id, r))
		d.ends(id, view.Done)
		return strings.Contains(d.text(id, 0), "Sickerwasser")
	}
	if !revised(view.Revision{Add: []guide.Input{{Location: added, Primary: true}}}) || strings.Contains(d.text(id, 1), "Sickerwasser") {
		t.Fatal("the added source must be in the new version, and only there")
	}
	changes := whole(d.Changes(id, 0))(t)
	at := slices.IndexFunc(changes, func(c view.SectionChange) bool {
		return slices.ContainsFunc(c.Edits, func(e view.Edit) bool { return e.Change == view.Added && strings.Contains(e.Text, "Sickerwasser") })
	})
	if newest := whole(d.History(id))(t)[0]; at < 0 || newest.Version != 2 || newest.Added+newest.Changed+newest.Removed != len(changes) {
		t.Fatalf("history %+v, changes %+v", newest, changes)
	}
	d.ok(d.SetBookmark(id, changes[at].ID, true))
	if revised(view.Revision{Exclude: []string{added}}) {
		t.Error("the excluded source is still used")
	}
	for _, bookmark := range must(d.Contents(id, 0))(t).Bookmarks {
		if !slices.ContainsFunc(must(d.Outline(id))(t).Chapters, func(c guide.Chapter) bool {
			return slices.ContainsFunc(c.Sections, func(s guide.Section) bool { return s.ID == bookmark })
		}) {
			t.Error("a bookmark points at a section that is gone")
		}
	}
	skipped := must(d.Figures(id, 0))(t).Skipped
	if len(skipped) != 1 || skipped[0].Location != added || skipped[0].Code != "excluded" {
		t.Fatalf("skipped: %+v", skipped)
	}
	if !revised(view.Revision{Include: []string{skipped[0].ID}}) {
		t.Error("the source did not come back")
	}
	d.refused(fault.NotFound, d.Revise(id, view.Revision{Exclude: []string{"https://a.invalid/"}}))
	d.refused(library.NoModel, d.Revise(id, view.Revision{Section: changes[at].ID, Note: "kürzer"}))
	d.refused(library.NoModel, d.Revise(id, view.Revision{Writer: guide.ModelWriter}))
	if g := d.ends(id, view.Done); g.Version != 4 {
		t.Errorf("a refused revision began version %d", g.Version)
	}
}

func TestAnOldVersionStaysAsItWas(t *testing.T) {
	d := newModelDesk(t)
	d.sample.Inputs = append(d.sample.Inputs, guide.Input{Location: write(t, "leer.md", "")})
	id := d.finished()
	shown := func() []any {
		chapter, path := must(d.Chapter(id, 1, 0))(t), filepath.Join(t.TempDir(), "guide.json")
		d.ok(d.Export(id, 1, "json", path, false))
		history := must(d.History(id))(t)
		return []any{
			chapter, must(d.Contents(id, 1))(t), must(d.Figures(id, 1))(t), history[len(history)-1], must(os.ReadFile(path))(t),
			must(d.Snapshot(id, 1, chapter.Sections[0].Text.Claims[0].Quotes[0]))(t),
		}
	}
	before := shown()
	d.ok(d.Revise(id, view.Revision{Exclude: []string{must(d.Contents(id, 0))(t).Sources[0].ID}}))
	d.ends(id, view.Done)
	for i, after := range shown() {
		if !reflect.DeepEqual(before[i], after) {
			t.Errorf("%T has changed", after)
		}
	}
}

func TestAWantedPointIsCovered(t *testing.T) {
	d := newDesk(t)
	d.sample.Inputs = append(d.sample.Inputs, guide.Input{Location: write(t, "wurmkiste.md", wormBin)})
	id := d.finished()
	unconfirmed := whole(d.Outline(id))(t).Unconfirmed
	if len(unconfirmed) == 0 {
		t.Fatal("every point has two witnesses")
	}
	d.ok(d.Revise(id, view.Revision{Want: unconfirmed[:1]}))
	d.ends(id, view.Done)
	if !slices.ContainsFunc(must(d.Figures(id, 0))(t).Checklist, func(i guide.ChecklistItem) bool {
		return i.Point == unconfirmed[0] && i.Status == guide.Covered
	}) {
		t.Errorf("%q is not covered", unconfirmed[0])
	}
}

func TestRefreshIsFreeAndARewriteCostsOneSection(t *testing.T) {
	d := newModelDesk(t)
	id := d.finished()
	first, calls := must(d.Guide(id))(t), d.calls.Load()
	d.ok(d.Refresh(id))
	if g := d.ends(id, view.Done); d.calls.Load() != calls || g.Published != 2 || g.Total != first.Spent || d.text(id, 1) != d.text(id, 2) {
		t.Errorf("the refresh made %d calls: %+v", d.calls.Load()-calls, g)
	}

	written := len(d.model.Prompts("write"))
	reached, release := d.hold("write")
	d.ok(d.Revise(id, view.Revision{Section: must(d.Contents(id, 0))(t).Chapters[0].Sections[0].Title, Note: "Zahlen zuerst"}))
	reached()
	if contents := must(d.Contents(id, 0))(t); contents.Version != 2 || len(must(d.Search("Kompost"))(t)) == 0 {
		t.Errorf("version %d is read while version 3 is made", contents.Version)
	}
	release()
	d.ends(id, view.Done)
	if prompts := d.model.Prompts("write")[written:]; len(prompts) != 1 || !strings.Contains(prompts[0].User, "Zahlen zuerst") {
		t.Errorf("the rewrite took %d prompts", len(prompts))
	}
}

func TestSourcesInAnotherLanguageHaveWaysOut(t *testing.T) {
	d := newDesk(t)
	d.sample.Lang = "en"
	for _, way := range []view.Revision{{KeepLanguage: true}, {Lang: "de"}} {
		g := d.ends(d.start(d.sample), view.Paused)
		if !slices.Equal(g.Reason.Ways, []view.Way{view.SwitchLang, view.KeepLanguage, view.UseModel}) {
			t.Fatalf("reason: %+v", g.Reason)
		}
		d.ok(d.Revise(g.ID, way))
		d.ends(g.ID, view.Done)
	}
}

func TestATopicThatTheSourcesDoNotUseCanBeReworded(t *testing.T) {
	d := newDesk(t)
	want, topic := d.text(d.finished(), 0), d.sample.Topic
	d.sample.Topic = "Quantenoptik"
	g := d.ends(d.start(d.sample), view.Failed)
	if !slices.Contains(g.Reason.Ways, view.RewordTopic) {
		t.Errorf("ways: %v", g.Reason.Ways)
	}
	d.refused(fault.Invalid, d.Revise(g.ID, view.Revision{Topic: "?"}))
	d.ok(d.Revise(g.ID, view.Revision{Topic: topic}))
	if g = d.ends(g.ID, view.Done); g.Title != topic || d.text(g.ID, 0) != want {
		t.Errorf("%q is not the guide that the topic gives at once", g.Title)
	}
	d.ok(d.Rename(g.ID, "Mein Haufen"))
	d.ok(d.Revise(g.ID, view.Revision{Topic: "Kompost"}))
	if g = d.ends(g.ID, view.Done); g.Title != "Mein Haufen" {
		t.Errorf("the chosen title became %q", g.Title)
	}
}

func TestABlockedGateOffersDraftBundleAndWaiver(t *testing.T) {
	const key = "sk-very-secret-key"
	d := newModelDesk(t, variables("LEITFADEN_MODEL_KEY", key))
	d.sample = view.Request{Topic: "Wurmkiste", NoWeb: true, Inputs: []guide.Input{{Location: write(t, "w.md", wormBin), Primary: true}}}
	d.model.On("review", func(_ standin.Prompt, own standin.Reply) standin.Reply {
		own.Text = strings.Replace(own.Text, "1: ok", `1: untrue, "Wurmkiste", das Zitat sagt etwas anderes`, 1)
		return own
	})
	d.model.On("tie-break", func(standin.Prompt, standin.Reply) standin.Reply {
		return standin.Reply{Text: standin.Block("VERDICTS", "1: yes")}
	})
	g := d.ends(d.start(d.sample), view.Paused)
	for _, way := range []view.Way{view.Retry, view.Waive, view.SaveBundle, view.ReadDraft, view.AddSource} {
		if !slices.Contains(g.Reason.Ways, way) {
			t.Errorf("%s is not among %+v", way, g.Reason)
		}
	}
	if draft := whole(d.Contents(g.ID, g.Version))(t); !draft.Draft || whole(d.Chapter(g.ID, g.Version, 0))(t).Sections[0].Text.HTML == "" {
		t.Errorf("draft: %+v", draft)
	}

	path := filepath.Join(t.TempDir(), "review.zip")
	d.ok(d.SaveBundle(g.ID, path, false))
	bundle := must(zip.OpenReader(path))(t)
	defer bundle.Close()
	for name, want := range map[string]string{"findings.json": "etwas anderes", "attempts/review.json": "===VERDICTS===", "draft.md": "Wurmkiste", "pipeline.yaml": "gate_guide"} {
		if !strings.Contains(string(must(fs.ReadFile(bundle, name))(t)), want) {
			t.Errorf("%s lacks %q", name, want)
		}
	}
	for _, file := range bundle.File {
		if strings.Contains(string(must(fs.ReadFile(bundle, file.Name))(t)), key) {
			t.Errorf("%s holds the key", file.Name)
		}
	}

	findings := whole(d.Status(g.ID))(t).Blocking
	d.refused(fault.Invalid, d.Waive(g.ID, findings[0].ID, " "))
	d.refused(fault.NotFound, d.Waive(g.ID, "", "selbst geprüft"))
	for _, finding := range findings {
		d.ok(d.Waive(g.ID, finding.ID[:8], "selbst geprüft"))
	}
	d.ok(d.Resume(g.ID, 0))
	d.ends(g.ID, view.Done)
	if waivers := must(d.Contents(g.ID, 0))(t).Waivers; len(waivers) == 0 || waivers[0].Reason != "selbst geprüft" {
		t.Errorf("waivers: %+v", waivers)
	}
	d.ok(d.Close())
	if strings.Contains(string(must(os.ReadFile(filepath.Join(d.options.Home, "library.db")))(t)), key) {
		t.Error("the store holds the key")
	}
}

func TestOutlineReviewComesBeforeAnyWriting(t *testing.T) {
	d := newDesk(t)
	d.sample.ReviewOutline = true
	d.sample.Inputs = append(d.sample.Inputs, guide.Input{Location: write(t, "wurmkiste.md", wormBin)})
	g := d.ends(d.start(d.sample), view.Paused)
	if g.Reason.Code != guide.OutlineReview || len(must(d.Panel(g.ID, "write"))(t).Tasks) > 0 {
		t.Fatalf("reason: %+v", g.Reason)
	}
	review := whole(d.Outline(g.ID))(t)
	d.refused(fault.Invalid, d.ApproveOutline(g.ID, nil, nil))
	review.Chapters[0].Title = "Mein erstes Kapitel"
	d.ok(d.ApproveOutline(g.ID, review.Chapters, review.Unconfirmed[:1]))
	d.ends(g.ID, view.Paused)

	again := must(d.Outline(g.ID))(t)
	if slices.Contains(again.Unconfirmed, review.Unconfirmed[0]) {
		t.Errorf("%q was not taken in", review.Unconfirmed[0])
	}
	if again.Chapters[0].Title != "Mein erstes Kapitel" {
		t.Errorf("the edit was lost: %q", again.Chapters[0].Title)
	}
	d.ok(d.ApproveOutline(g.ID, again.Chapters[:1], nil))
	d.ends(g.ID, view.Done)
	if chapters := must(d.Contents(g.ID, 0))(t).Chapters; len(chapters) != 1 || chapters[0].Title != again.Chapters[0].Title {
		t.Errorf("chapters: %+v", chapters)
	}
	d.refused(fault.Invalid, d.ApproveOutline(g.ID, again.Chapters, nil))
}

func TestAScheduleDoesNotUndoAPause(t *testing.T) {
	var days atomic.Int64
	d := newModelDesk(t, daysAhead(&days))
	id := d.finished()
	d.ok(d.SetSchedule(id, view.Schedule{When: "weekly"}))
	reached, _ := d.hold("point-extraction")
	d.ok(d.Revise(id, view.Revision{Add: []guide.Input{{Location: write(t, "w.md", wormBin)}}}))
	reached()
	days.Store(8)
	d.ok(d.Pause(id))
	if due := must(d.RefreshDue())(t); len(due) > 0 {
		t.Error("the paused guide was started again at once")
	}
	if days.Store(16); len(must(d.RefreshDue())(t)) != 1 {
		t.Error("the pause ended the schedule")
	}
}

func TestAScheduleRestsWhileTheGuideIsStopped(t *testing.T) {
	var days atomic.Int64
	d := newModelDesk(t, daysAhead(&days))
	id := d.finished()
	d.ok(d.SetSchedule(id, view.Schedule{When: "weekly"}))
	reached, release := d.hold("point-extraction")
	d.ok(d.Revise(id, view.Revision{Add: []guide.Input{{Location: write(t, "w.md", wormBin)}}}))
	reached()
	d.ok(d.Stop(id))
	if days.Store(30); len(must(d.RefreshDue())(t)) > 0 {
		t.Error("the schedule started a guide that was stopped")
	}
	release()
	d.ok(d.Resume(id, 0))
	if d.ends(id, view.Done); len(must(d.RefreshDue())(t)) != 1 {
		t.Error("the schedule did not go on with the guide")
	}
}

func daysAhead(days *atomic.Int64) func(*library.Options) {
	return func(o *library.Options) {
		o.Now = func() time.Time { return time.Now().AddDate(0, 0, int(days.Load())) }
	}
}

func TestAScheduleCatchesUpOnceWithItsOwnBudget(t *testing.T) {
	var days atomic.Int64
	d := newDesk(t, daysAhead(&days))
	id, unscheduled := d.finished(), d.finished()
	d.refused(fault.Invalid, d.SetSchedule(id, view.Schedule{When: "often"}))
	d.ok(d.SetSchedule(id, view.Schedule{When: "weekly", Budget: 1234}))
	if due := must(d.RefreshDue())(t); len(due) > 0 {
		t.Errorf("due at once: %v", due)
	}
	days.Store(30)
	d.reopen()
	d.Attend()
	if g := d.becomes(id, func(g view.Guide) bool { return g.Published == 2 }); g.Budget != 1234 || len(must(d.RefreshDue())(t)) > 0 {
		t.Errorf("after catching up: %+v", g)
	}
	days.Store(38)
	d.becomes(id, func(g view.Guide) bool { return g.Published == 3 })
	d.ok(d.SetSchedule(id, view.Schedule{}))
	days.Store(100)
	d.ok(d.Refresh(id))
	if g, other := d.ends(id, view.Done), d.ends(unscheduled, view.Done); g.Version != 4 || g.Budget != other.Budget || other.Version != 1 {
		t.Errorf("by hand: %+v; unscheduled: %+v", g, other)
	}
}

func TestAnInputThatHoldsUpTheRunCanBeTakenBack(t *testing.T) {
	d := newDesk(t)
	id := d.finished()
	english := strings.Repeat("The compost is turned with a fork, and it should not be too wet for the worms.\n\n", 2000)
	for _, location := range []string{write(t, "file.md", english), filepath.Dir(write(t, "in-folder.md", english))} {
		d.ok(d.Revise(id, view.Revision{Add: []guide.Input{{Location: location}}}))
		if g := d.ends(id, view.Paused); !slices.Contains(g.Reason.Ways, view.TakeBack) {
			t.Errorf("ways: %v", g.Reason.Ways)
		}
		d.ok(d.Revise(id, view.Revision{Exclude: []string{location}}))
		if d.ends(id, view.Done); d.text(id, 0) != d.text(id, 1) {
			t.Errorf("without %s, the guide is not as it was", location)
		}
		d.refused(fault.NotFound, d.Revise(id, view.Revision{Exclude: []string{location + ".other"}}))
	}
}

func TestADroppedPointComesBackWhenItIsWanted(t *testing.T) {
	d := newDesk(t)
	d.sample.ReviewOutline = true
	id := d.ends(d.start(d.sample), view.Paused).ID
	d.ok(d.ApproveOutline(id, must(d.Outline(id))(t).Chapters[1:], nil))
	waived := func() (points []string) {
		d.ends(id, view.Done)
		for _, item := range must(d.Figures(id, 0))(t).Checklist {
			if item.Status == guide.Waived {
				points = append(points, item.Point)
			}
		}
		return points
	}
	dropped := waived()
	d.ok(d.Revise(id, view.Revision{Want: dropped[:1]}))
	if got, want := waived(), slices.DeleteFunc(slices.Clone(dropped), func(p string) bool { return p == dropped[0] }); !slices.Equal(got, want) {
		t.Errorf("waived: %q, want %q", got, want)
	}
}

func TestAnUnpluggedDriveShrinksNoLaterVersion(t *testing.T) {
	d := newModelDesk(t)
	id := d.finished()
	sources := len(must(d.Contents(id, 0))(t).Sources)
	d.ok(os.RemoveAll(d.sample.Inputs[0].Location))
	for _, r := range []view.Revision{{}, {}, {Writer: guide.BuiltinWriter}, {}, {Writer: guide.ModelWriter}} {
		d.ok(d.Revise(id, r))
		if g := d.ends(id, view.Done); len(must(d.Contents(id, 0))(t).Sources) != sources {
			t.Fatalf("version %d has lost sources", g.Version)
		}
	}
	if d.text(id, 0) != d.text(id, 1) || d.text(id, 4) == d.text(id, 1) {
		t.Error("each writer must make its own guide, and the same one each time")
	}
}
