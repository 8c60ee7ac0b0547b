package engine_test

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/safety"
	"leitfaden/backend/store"
)

func TestABarrierRunsOnceWithAllResults(t *testing.T) {
	r := newRig(t, 30)
	var most int
	r.OnChange = func(s engine.Status) { most = max(most, s.Nodes["buy"].Running) }
	status := r.finish()
	same(t, "packed", packed.Get(r.records()), 30)
	same(t, "pack", status.Nodes["pack"], engine.NodeStatus{Done: 1})
	same(t, "most at once", most, 4)
	same(t, "class", basket.Get(r.records(), "7"), "medium")
	same(t, "build", engine.LedgerOf(r.records(), "")[0].Build, "test")
}

func TestAFinishedRunCostsNothing(t *testing.T) {
	r := newRig(t, 3)
	before := r.finish()
	r.Workers, r.OnChange = nil, func(engine.Status) { t.Error("a commit") }
	same(t, "entries", r.finish().Entries, before.Entries)
}

func TestJobsSeeThePreviousVersion(t *testing.T) {
	r := newRig(t, 3)
	r.finish()
	r.Previous, r.Space.Version = space.Version, space.Version+1
	r.Workers["list"] = func(_ context.Context, job *engine.Job) error {
		same(t, "then and now", [2]int{packed.Get(job.Previous), packed.Get(job)}, [2]int{3, 0})
		return nil
	}
	r.finish()
}

func TestAFailedTaskHoldsTheBarrierUntilAResumeMendsIt(t *testing.T) {
	for message, worker := range map[string]engine.Worker{
		"sold out":         func(context.Context, *engine.Job) error { return errors.New("sold out") },
		"panic: spilt":     func(context.Context, *engine.Job) error { panic("spilt") },
		"ended its":        func(context.Context, *engine.Job) error { runtime.Goexit(); return nil },
		"the key is empty": func(_ context.Context, job *engine.Job) error { basket.Put(job, "", "x"); return nil },
		"the input for buy": func(_ context.Context, job *engine.Job) error {
			job.Send(engine.Next{Node: "buy", Input: t.Name})
			return nil
		},
	} {
		t.Run(message, func(t *testing.T) {
			r := newRig(t, 6)
			r.afterBuying("2", worker)
			status := r.run(t.Context(), engine.Paused, engine.TasksFailed)
			same(t, status.Message, strings.Contains(status.Message, message), true)
			same(t, "results", len(basket.All(r.records())), 5)
			same(t, "pack", status.Nodes["pack"], engine.NodeStatus{Open: 1})
			task := engine.TasksOf(r.records(), "buy")[2]
			entries := engine.LedgerOf(r.records(), task.ID)
			same(t, "attempts", task.Attempts, 3)
			same(t, "has a stack", entries[len(entries)-1].Stack != "", message == "panic: spilt")

			r.Workers["buy"] = buy
			r.finish()
			same(t, "packed", packed.Get(r.records()), 6)
		})
	}
}

func TestAnUnreadableRecordIsReportedBeforeTheWorkersError(t *testing.T) {
	r := newRig(t, 1)
	r.Workers["pack"] = func(_ context.Context, job *engine.Job) error {
		return fmt.Errorf("found only %v", store.NewTable[int]("basket").All(job))
	}
	status := r.run(t.Context(), engine.Paused, engine.TasksFailed)
	same(t, status.Message, strings.Contains(status.Message, "reading basket"), true)
}

func TestCancellingEndsTheRunAsItsCauseSays(t *testing.T) {
	for _, c := range []struct {
		cause error
		state engine.State
		code  fault.Code
	}{
		{nil, engine.Paused, engine.Interrupted},
		{engine.Halt(engine.Stopped, fault.New("enough", "enough")), engine.Stopped, "enough"},
	} {
		r := newRig(t, 10)
		ctx, cancel := context.WithCancelCause(t.Context())
		r.afterBuying("3", func(ctx context.Context, _ *engine.Job) error {
			cancel(c.cause)
			<-ctx.Done()
			return ctx.Err()
		})
		r.run(ctx, c.state, c.code)
		task := engine.TasksOf(r.records(), "buy")[3]
		same(t, "state", task.State, engine.Open)
		same(t, "attempts", task.Attempts, 0)

		r.Workers["buy"] = buy
		same(t, "bought", r.finish().Nodes["buy"], engine.NodeStatus{Done: 10})
	}
}

func TestAWorkerCanHaltTheRun(t *testing.T) {
	reason := fault.New("closed", "the shop is closed")
	for _, c := range []struct {
		err   error
		state engine.State
		code  fault.Code
	}{
		{engine.Pause(reason), engine.Paused, "closed"},
		{fmt.Errorf("buying: %w", engine.Fail(reason)), engine.Failed, "closed"},
		{engine.Halt(engine.Done, reason), engine.Paused, safety.Illegal},
	} {
		r := newRig(t, 2)
		r.Workers["buy"] = func(ctx context.Context, job *engine.Job) error {
			basket.Put(job, job.Item, "dropped")
			if job.Item == "0" {
				return c.err
			}
			<-ctx.Done()
			return ctx.Err()
		}
		same(t, "buy", r.run(t.Context(), c.state, c.code).Nodes["buy"], engine.NodeStatus{Open: 2})
		same(t, "results", len(basket.All(r.records())), 0)
		same(t, "attempts", engine.TasksOf(r.records(), "buy")[0].Attempts, 0)
	}
}

func TestASpentBudgetLetsWorkInFlightFinish(t *testing.T) {
	r := newRig(t, 2)
	broke, halted := fault.New("broke", "no money left"), make(chan struct{})
	noteHalt := sync.OnceFunc(func() { close(halted) })
	r.HaltOn = func(error) engine.State { return engine.OverBudget }
	r.OnChange = func(s engine.Status) {
		if s.Nodes["buy"].Running == 1 {
			noteHalt()
		}
	}
	r.Workers["buy"] = func(ctx context.Context, job *engine.Job) error {
		if job.Item == "0" {
			return broke
		}
		<-halted
		return ctx.Err()
	}
	same(t, "buy", r.run(t.Context(), engine.OverBudget, "broke").Nodes["buy"], engine.NodeStatus{Open: 1, Done: 1})
}

func TestTheBreakerStopsARunWhoseTasksAllFailAlike(t *testing.T) {
	r := newRig(t, 200)
	r.Workers["buy"] = func(_ context.Context, job *engine.Job) error { return fmt.Errorf("no item %s", job.Item) }
	r.run(t.Context(), engine.Paused, safety.BreakerOpen)
	spent := 0
	for _, task := range engine.TasksOf(r.records(), "buy") {
		spent += task.Attempts
	}
	same(t, "attempts", spent, safety.BreakerLimit)
}

func TestASendOffTheGraphOpensTheBreaker(t *testing.T) {
	for _, target := range []string{"plate", "till", "nowhere"} {
		r := newRig(t, 1)
		r.Workers["pack"] = func(ctx context.Context, job *engine.Job) error {
			packed.Put(job, 1)
			return sendTo(target)(ctx, job)
		}
		r.run(t.Context(), engine.Paused, safety.Illegal)
		same(t, "packed", packed.Get(r.records()), 0)
	}
}

func TestCallsAreBookedEvenIfTheirTaskIsCancelled(t *testing.T) {
	r := newRig(t, 1)
	replies := store.NewLastingTable[string]("replies")
	ctx, cancel := context.WithCancel(t.Context())
	r.afterBuying("0", func(ctx context.Context, _ *engine.Job) error {
		cancel()
		var keep store.Changes
		replies.Put(&keep, "k", "reply")
		call := engine.Call{Key: "k", InputTokens: 10, OutputTokens: 4, CachedTokens: 3}
		same(t, "error", engine.Record(ctx, call, &keep), nil)
		return ctx.Err()
	})
	status := r.run(ctx, engine.Paused, engine.Interrupted)
	same(t, "usage", status.Nodes["buy"].Usage, engine.Usage{Calls: 1, InputTokens: 10, OutputTokens: 4, CachedTokens: 3})
	same(t, "reply", replies.Get(r.records(), engine.LedgerOf(r.records(), "buy")[2].Call.Key), "reply")
	same(t, "outside a task", fault.CodeOf(engine.Record(ctx, engine.Call{}, nil)), fault.Internal)
}

func TestATaskThatWasRunningAtThreeCrashesFails(t *testing.T) {
	r := newRig(t, 1)
	for range 3 {
		// A copy taken in the middle of the task is what a dead process leaves.
		left := filepath.Join(t.TempDir(), "store")
		r.afterBuying("0", func(context.Context, *engine.Job) error { return r.copyTo(left) })
		r.finish()
		r.open(left)
		status, err := engine.Recover(r.DB, r.Space)
		r.must(err)
		same(t, "reason", status.Code, engine.Crashed)
	}
	r.Workers["buy"] = buy
	same(t, "buy", r.run(t.Context(), engine.Paused, engine.TasksFailed).Nodes["buy"], engine.NodeStatus{Failed: 1})
	r.finish()
}

func TestALostStoreEndsTheRunAndItsWorkers(t *testing.T) {
	r := newRig(t, 4)
	r.Workers["buy"] = func(ctx context.Context, job *engine.Job) error {
		if job.Item == "0" {
			return r.DB.Close()
		}
		<-ctx.Done()
		return nil
	}
	_, err := engine.Run(t.Context(), r.Config)
	same(t, "reports the closed store", strings.Contains(fmt.Sprint(err), "not open"), true)
}

func TestABadConfigurationIsRefusedBeforeAnyWrite(t *testing.T) {
	for _, spoil := range []func(*rig){
		func(r *rig) { delete(r.Workers, "boil") },
		func(r *rig) { r.Start.Node = "till" },
		func(r *rig) { r.Start.Node = "nowhere" },
	} {
		r := newRig(t, 1)
		spoil(r)
		_, err := engine.Run(t.Context(), r.Config)
		same(t, "code", fault.CodeOf(err), fault.Invalid)
		same(t, "state", engine.StatusOf(r.records()).State, engine.NotStarted)
	}
}

func TestVerifyNoticesATaskChangedBehindTheLedger(t *testing.T) {
	r := newRig(t, 1)
	r.finish()
	task := engine.TasksOf(r.records(), "buy")[0]
	task.State = engine.Open
	r.must(r.DB.Update(space, func(records *store.Records) error {
		store.NewTable[engine.Task]("engine.tasks").Put(records, task.ID, task)
		return nil
	}))
	same(t, "noticed", engine.Verify(r.records()) != nil, true)
}

// BenchmarkTasks shows that the cost of a task does not grow with their number.
func BenchmarkTasks(b *testing.B) {
	for _, items := range []int{1_000, 10_000} {
		b.Run(fmt.Sprint(items), func(b *testing.B) {
			r, commits := newRig(b, items), 0
			r.Graph.Nodes[1].MaxParallel = 12
			r.OnChange = func(engine.Status) { commits++ }
			for b.Loop() {
				r.Space.Version++
				_, err := engine.Run(b.Context(), r.Config)
				r.must(err)
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*items), "µs/task")
			b.ReportMetric(float64(b.N*items)/float64(commits), "tasks/commit")
		})
	}
}
