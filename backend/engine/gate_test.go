package engine_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"leitfaden/backend/engine"
	"leitfaden/backend/safety"
)

// tasting makes a gate that finds one key a round and repairs it while it may.
func tasting(keys ...string) engine.Worker {
	return func(ctx context.Context, job *engine.Job) error {
		if job.Round < len(keys) {
			job.Block(engine.Blocker{Key: keys[job.Round], Code: "bland", Message: "it lacks " + keys[job.Round]})
			if job.CanSendBack("boil") {
				job.Send(engine.Next{Node: "boil", Item: "all"})
			}
		}
		return sendTo("plate")(ctx, job)
	}
}

func TestAGateRepairsUntilItPasses(t *testing.T) {
	r := newRig(t, 1)
	r.Workers["taste"] = tasting("salt", "pepper")
	status := r.finish()
	same(t, "boiled", status.Nodes["boil"].Done, 3)
	same(t, "plated", status.Nodes["plate"].Done, 1)
	same(t, "rounds", status.Gates["taste"].Round, 3)
}

func TestAGateThatGetsNowherePausesAndTriesAfreshOnResume(t *testing.T) {
	for trend, keys := range map[safety.Trend][]string{
		safety.Standstill:  {"salt", "salt"},
		safety.Oscillation: {"salt", "water", "salt"},
		safety.Moving:      {"a", "b", "c", "salt"}, // out of rounds
	} {
		r := newRig(t, 1)
		r.Workers["taste"] = tasting(append(keys, "salt")...)
		status := r.run(t.Context(), engine.Paused, "bland")
		same(t, "message", status.Message, "it lacks salt")
		same(t, "state", status.Gates["taste"].State, engine.GateBlocked)
		same(t, "trend", status.Gates["taste"].Trend, trend)
		same(t, "boil", status.Nodes["boil"], engine.NodeStatus{Done: len(keys)})
		same(t, "plate", status.Nodes["plate"], engine.NodeStatus{})

		status = r.finish()
		same(t, "retries", status.Gates["taste"].Retries, 1)
		same(t, "boiled", status.Nodes["boil"].Done, len(keys)+1)
	}
}

func TestABlockedGateKeepsItsChangesAndSumsUpItsBlockers(t *testing.T) {
	r := newRig(t, 1)
	r.Workers["taste"] = func(_ context.Context, job *engine.Job) error {
		basket.Put(job, "note", "kept")
		for i := range 5 - 5*job.Retries {
			job.Block(engine.Blocker{Key: fmt.Sprint(i), Code: "bland", Message: fmt.Sprint("pot ", i)})
		}
		return nil
	}
	same(t, "message", r.run(t.Context(), engine.Paused, "bland").Message, "pot 0; pot 1; pot 2; and 2 more")
	same(t, "note", basket.Get(r.records(), "note"), "kept")
	r.finish()
}

func TestAHaltInAGateIsNoRetry(t *testing.T) {
	r := newRig(t, 1)
	r.Workers["taste"] = func(context.Context, *engine.Job) error { return engine.Pause(context.Canceled) }
	r.run(t.Context(), engine.Paused, "internal")
	r.Workers["taste"] = tasting()
	gate := r.finish().Gates["taste"]
	same(t, "rounds and retries", [2]int{gate.Round, gate.Retries}, [2]int{1, 0})
}

func TestAReturnPassesTheEarlierGateAgainBeforeLaterWorkRuns(t *testing.T) {
	r := newRig(t, 1)
	r.Workers["taste"] = func(ctx context.Context, job *engine.Job) error {
		if job.CanSendBack("list") {
			return sendTo("boil", "list")(ctx, job)
		}
		return sendTo("plate")(ctx, job)
	}
	r.finish()
	var order []string
	for _, entry := range engine.Ledger(r.records()) {
		if entry.Task != "" && entry.To == engine.Running {
			order = append(order, entry.Node)
		}
	}
	same(t, "order", strings.Join(order, " "), "list buy pack till boil taste list buy pack till boil boil taste plate")
}

func TestAResumeDoesNotRenewAReturnEdge(t *testing.T) {
	r := newRig(t, 1)
	r.Workers["taste"] = sendTo("list")
	for range 2 {
		same(t, "lists", r.run(t.Context(), engine.Paused, engine.RoundsSpent).Nodes["list"].Done, 2)
	}
}
