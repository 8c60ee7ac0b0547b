package library_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/library"
	"leitfaden/backend/library/view"
	"leitfaden/backend/llm"
	"leitfaden/backend/stage/corpus"
	"leitfaden/backend/testkit/web"
)

func TestQueuePauseAndResume(t *testing.T) {
	d := newModelDesk(t)
	reached, release := d.hold("write")
	first, next, last := d.start(d.sample), d.start(d.sample), d.start(d.sample)
	reached()
	if s := must(d.Status(first))(t); s.Status != view.Running || s.Stage != "writing" || s.Spent.Calls == 0 {
		t.Errorf("the first guide: %+v", s.Guide)
	}
	if g := must(d.Guide(next))(t); g.Status != view.Queued {
		t.Errorf("the next guide is %s", g.Status)
	}
	d.refused(library.Busy, d.Refresh(first))
	d.ok(d.Stop(last))
	reads := len(d.model.Prompts("point-extraction"))
	d.ok(d.Pause(first))
	if g := d.ends(first, view.Paused); g.Reason.Code != library.UserPaused || g.Stage != "writing" {
		t.Errorf("paused: %+v", g)
	}
	release()
	d.ends(next, view.Done)
	d.ends(last, view.Stopped)
	d.ok(d.Resume(first, 0))
	d.ends(first, view.Done)
	if d.text(first, 0) != d.text(next, 0) || len(d.model.Prompts("point-extraction")) != 2*reads {
		t.Error("the pause changed the guide, or had its sources read again")
	}
	calls := d.calls.Load()
	d.ok(d.Resume(first, 0))
	d.ok(d.Stop(first))
	if d.ends(first, view.Done); d.calls.Load() != calls {
		t.Error("resuming a finished guide made a call")
	}
}

func TestInterruptedRunsGoOnAtTheNextStartButPausedOnesWait(t *testing.T) {
	d := newModelDesk(t)
	reached, release := d.hold("write")
	running, queued, paused := d.start(d.sample), d.start(d.sample), d.start(d.sample)
	reached()
	d.ok(d.Pause(paused))
	d.reopen()
	release()
	if g := d.ends(running, view.Paused); g.Reason.Code != engine.Interrupted || g.Spent.Calls == 0 {
		t.Errorf("before anyone attends: %+v", g)
	}
	d.Attend()
	d.ends(running, view.Done)
	d.ends(queued, view.Done)
	d.ends(paused, view.Paused)
}

func TestARunNeverChangesWriterSilently(t *testing.T) {
	d := newModelDesk(t)
	address := d.options.Environment["LEITFADEN_MODEL_URL"]
	d.sample.Budget = 1
	byModel := d.ends(d.start(d.sample), view.OverBudget).ID

	d.reopen(variables("LEITFADEN_MODEL_URL", ""))
	d.ok(d.Resume(byModel, 1_000_000))
	if g := d.ends(byModel, view.Paused); g.Reason.Code != library.NoModel || g.Reason.Ways[0] != view.OpenSettings {
		t.Errorf("without its model: %+v", g.Reason)
	}
	builtIn := d.finished()

	d.reopen(variables("LEITFADEN_MODEL_URL", address))
	d.ok(d.Refresh(builtIn))
	if g := d.ends(builtIn, view.Done); g.Writer != guide.BuiltinWriter || d.calls.Load() > 0 {
		t.Errorf("the refresh made %d calls as %s", d.calls.Load(), g.Writer)
	}
	d.ok(d.Revise(builtIn, view.Revision{Writer: guide.ModelWriter, Budget: 1_000_000}))
	if d.ends(builtIn, view.Done); must(d.Book(builtIn, 0))(t).Writer != guide.ModelWriter || len(d.model.Prompts("write")) == 0 {
		t.Error("the model did not take over when asked")
	}
}

func TestABudgetThatRunsOutLosesNothing(t *testing.T) {
	d := newModelDesk(t)
	unhindered := d.ends(d.start(d.sample), view.Done)
	d.sample.Budget = unhindered.Spent.InputTokens + unhindered.Spent.OutputTokens
	g := d.ends(d.start(d.sample), view.OverBudget)
	if g.Spent.Calls == 0 || g.Spent.InputTokens+g.Spent.OutputTokens > g.Budget || g.Reason.Ways[0] != view.RaiseBudget {
		t.Errorf("over budget: %+v", g)
	}
	d.ok(d.Resume(g.ID, 1_000_000))
	if g = d.ends(g.ID, view.Done); g.Spent != unhindered.Spent || g.Budget != 1_000_000 {
		t.Errorf("spent %+v, and without the halt %+v", g.Spent, unhindered.Spent)
	}
}

func TestARunResumesWhenTheModelIsBack(t *testing.T) {
	d := newModelDesk(t)
	d.down.Store(true)
	lost, stopped := d.ends(d.start(d.sample), view.Paused), d.ends(d.start(d.sample), view.Paused)
	if lost.Reason.Code != llm.Unavailable {
		t.Fatalf("reason: %+v", lost.Reason)
	}
	d.ok(d.Stop(stopped.ID))
	d.Attend()
	d.down.Store(false)
	d.becomes(lost.ID, isDone)
	d.ends(stopped.ID, view.Stopped)
}

func TestARunResumesWhenTheNetworkIsBack(t *testing.T) {
	w := web.Start()
	t.Cleanup(w.Close)
	d := newDesk(t, func(o *library.Options) {
		o.Fetch = w.Proxied()
		maps.Copy(o.Environment, w.Env(false))
	})
	d.ok(w.Load(d.sample.Inputs[0].Location, "de"))
	w.SetOffline(true)
	g := d.ends(d.start(view.Request{Topic: d.sample.Topic, Depth: guide.Quick}), view.Paused)
	if g.Reason.Code != corpus.Offline || !slices.Contains(g.Reason.Ways, view.TryExample) {
		t.Fatalf("reason: %+v", g.Reason)
	}
	d.Attend()
	w.SetOffline(false)
	d.becomes(g.ID, isDone)
}

func TestDeletingInMidRun(t *testing.T) {
	d := newModelDesk(t)
	reached, release := d.hold("write")
	id := d.start(d.sample)
	reached()
	d.ok(d.Delete(id))
	release()
	d.refused(fault.NotFound, second(d.Status(id)))
	d.refused(fault.NotFound, d.Delete(id))

	d.ok(d.Undelete(id))
	d.ends(id, view.Paused)
	d.ok(d.Resume(id, 0))
	d.ends(id, view.Done)

	d.ok(d.Delete(id))
	d.reopen()
	d.refused(fault.NotFound, d.Undelete(id))
	if hits := must(d.Search("Kompost"))(t); len(hits) > 0 {
		t.Errorf("still found: %+v", hits[0])
	}
}

func TestDeletedSpaceIsUsedAgain(t *testing.T) {
	d := newDesk(t)
	var sizes []int64
	for range 10 {
		d.ok(d.Delete(d.finished()))
		d.reopen()
		sizes = append(sizes, must(os.Stat(filepath.Join(d.options.Home, "library.db")))(t).Size())
	}
	if sizes[9] > 2*sizes[0] {
		t.Errorf("the store grew: %v", sizes)
	}
}

func TestEventsAreNumberedAndEndWithTheOutcome(t *testing.T) {
	d := newDesk(t)
	events := make(chan view.Event, 1000)
	defer d.Subscribe(func(e view.Event) { events <- e })()
	id, seq := d.finished(), 0
	next := func() view.Event {
		e := whole(<-events, nil)(t)
		if seq++; e.Seq != seq {
			t.Fatalf("event %d has the number %d", seq, e.Seq)
		}
		return e
	}
	e := next()
	for len(e.Ended) == 0 {
		e = next()
	}
	if e.Ended[0].Status != view.Done || e.Changed[0].ID != id {
		t.Errorf("the last event: %+v", e)
	}
	d.ok(d.Delete(id))
	for len(e.Removed) == 0 {
		e = next()
	}
	if library.Raise(t.Context(), d.options) {
		t.Error("a library without a window was raised")
	}
	if d.Attend(); !library.Raise(t.Context(), d.options) {
		t.Fatal("the window was not raised")
	}
	for !e.Raise {
		e = next()
	}
}

func TestAnyOrderOfCommandsEndsInTheSameGuide(t *testing.T) {
	d := newDesk(t)
	want, id := d.text(d.finished(), 0), d.start(d.sample)
	commands := []func(string) error{
		d.Pause, d.Stop, d.Refresh, d.Delete, d.Undelete,
		func(id string) error { return d.Resume(id, 0) },
		func(id string) error { return second(d.Status(id)) },
		func(string) error { return second(d.Search("Kompost")) },
	}
	var users sync.WaitGroup
	for user := range 4 {
		users.Go(func() {
			for step := range 25 {
				err := commands[(user*3+step*(2*user+1))%len(commands)](id)
				if code := fault.CodeOf(err); err != nil && code != fault.NotFound && code != library.Busy {
					t.Error(err)
				}
			}
		})
	}
	users.Wait()
	_ = d.Undelete(id)
	d.ok(d.Resume(id, 0))
	if d.ends(id, view.Done); d.text(id, 0) != want {
		t.Error("the guide differs from an undisturbed one")
	}
}
