package engine_test

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/graph"
	"leitfaden/backend/safety"
	"leitfaden/backend/store"
)

const seeds = 40

func randomGraph(t *testing.T, random *rand.Rand) *graph.Graph {
	var stages, ids, tasks []string
	var nodes, edges strings.Builder
	add := func(id, stage, kind string) {
		ids = append(ids, id)
		fmt.Fprintf(&nodes, "- {id: %s, stage: %s, kind: %s, worker: %[1]s, barrier: %[4]v, max_parallel: %d, max_attempts: %d}\n",
			id, stage, kind, random.IntN(3) == 0, 1+random.IntN(8), 1+random.IntN(3))
	}
	link := func(from, to, more string) { fmt.Fprintf(&edges, "- {from: %s, to: %s%s}\n", from, to, more) }
	for s := range 1 + random.IntN(3) {
		stage, gate, first := fmt.Sprint("s", s), fmt.Sprint("g", s), len(tasks)
		stages = append(stages, stage)
		for n := range 1 + random.IntN(4) {
			id := fmt.Sprint("n", s, "_", n)
			add(id, stage, "system")
			for i, earlier := range tasks[first:] {
				if i == n-1 || random.IntN(3) == 0 {
					link(earlier, id, "")
				}
			}
			tasks = append(tasks, id)
		}
		add(gate, stage, "gate")
		if s > 0 {
			link(fmt.Sprint("g", s-1), tasks[first], "")
			link(gate, tasks[random.IntN(first)], ", kind: return, rounds: 1")
		}
		link(gate, tasks[first+random.IntN(len(tasks)-first)], fmt.Sprint(", kind: repair, rounds: ", 1+random.IntN(3)))
	}
	text := fmt.Sprintf("format: 1\nstages: [%s]\nnodes:\n%sedges:\n%s", strings.Join(stages, ", "), &nodes, &edges)
	g, err := graph.Parse("random.yaml", []byte(text), graph.Known{Workers: ids})
	if err != nil {
		t.Fatal(err, text)
	}
	return g
}

// randomRig's workers decide by their task alone, so every finished run must
// leave the same results. Each writes what it did, and the barriers and gates
// what they saw. mishap runs last and may spoil the attempt.
func randomRig(t *testing.T, seed uint64, mishap engine.Worker) *rig {
	r := newRig(t, 0)
	r.Graph, r.Start = randomGraph(t, rand.New(rand.NewPCG(seed, 0))), engine.Next{Node: "n0_0", Item: "0"}
	for _, node := range r.Graph.Nodes {
		r.Workers[node.Worker] = func(ctx context.Context, job *engine.Job) error {
			task := fmt.Sprint(node.ID, "/", job.Item, "/", job.Round)
			hash := fnv.New64()
			hash.Write([]byte(task))
			sendAtRandom(job, r.Graph, node, rand.New(rand.NewPCG(seed, hash.Sum64())))
			seen := 0
			if node.Kind == graph.Gate {
				seen = len(basket.All(job))
			} else if node.Barrier {
				for _, upstream := range r.Graph.Upstream(node.ID) {
					seen += len(basket.Under(job, upstream+"/"))
				}
			}
			basket.Put(job, task, fmt.Sprint(seen))
			return mishap(ctx, job)
		}
	}
	return r
}

func sendAtRandom(job *engine.Job, g *graph.Graph, node graph.Node, random *rand.Rand) {
	if node.Kind == graph.Gate && job.Round < 4 && random.IntN(2) == 0 {
		job.Block(engine.Blocker{Key: fmt.Sprint(random.IntN(2)), Code: "flaw", Message: "a flaw"})
	}
	for _, edge := range g.Edges {
		if edge.From != node.ID || edge.Back() && (!job.CanSendBack(edge.To) || job.Round > 3 || random.IntN(2) == 0) {
			continue
		}
		for range 1 + random.IntN(6) {
			job.Send(engine.Next{Node: edge.To, Item: fmt.Sprint(random.IntN(9))})
		}
	}
}

// runToTheEnd resumes after every halt and returns the results.
func runToTheEnd(r *rig, newContext func() context.Context, afterHalt func(engine.Status)) map[string]string {
	for range 1000 {
		status, err := engine.Run(newContext(), r.Config)
		r.must(err)
		r.must(engine.Verify(r.records()))
		if status.State == engine.Done {
			return basket.Map(r.records())
		}
		if status.State == engine.Running || status.Code == "" || status.Message == "" {
			r.t.Fatalf("the run ended without a reason: %+v", status)
		}
		afterHalt(status)
	}
	r.t.Fatal("the run does not end")
	return nil
}

// chaos spoils a limited number of attempts, in every way that a run must survive.
type chaos struct {
	sync.Mutex
	random *rand.Rand
	left   int
	outage int // attempts that will still fail alike
	cancel context.CancelFunc
}

func (c *chaos) strike(ctx context.Context, job *engine.Job) error {
	c.Lock()
	defer c.Unlock()
	if c.outage > 0 {
		c.outage--
		return fmt.Errorf("no answer for item %s", job.Item)
	}
	if c.left == 0 || c.random.IntN(5) > 0 {
		return ctx.Err()
	}
	c.left--
	switch c.random.IntN(7) {
	case 0:
		c.outage = 12
	case 1:
		panic("broken")
	case 2:
		c.cancel()
	case 3:
		return engine.Halt(engine.OverBudget, fault.New("broke", "no money left"))
	case 4:
		job.Send(engine.Next{Node: "nowhere"})
	case 5:
		return engine.Record(ctx, engine.Call{InputTokens: 1}, nil)
	default:
		return errors.New("unlucky")
	}
	return nil
}

func TestRandomFailuresEndWithAReasonAndNeverChangeTheResult(t *testing.T) {
	reasons := map[fault.Code]bool{}
	for seed := range uint64(seeds) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			want := runToTheEnd(randomRig(t, seed, sendTo()), t.Context, func(engine.Status) {})
			c := &chaos{random: rand.New(rand.NewPCG(seed, 1)), left: 12}
			r := randomRig(t, seed, c.strike)
			newContext := func() (ctx context.Context) {
				ctx, c.cancel = context.WithCancel(t.Context())
				return ctx
			}
			got := runToTheEnd(r, newContext, func(status engine.Status) {
				reasons[status.Code] = true
				checkBreaker(t, engine.Ledger(r.records()))
			})
			if !maps.Equal(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
	for _, code := range []fault.Code{safety.BreakerOpen, safety.Illegal, engine.TasksFailed, engine.Interrupted, "broke", "flaw"} {
		same(t, "some run ended with "+string(code), reasons[code], true)
	}
}

// checkBreaker tells from the ledger alone when the breaker had to open, and
// that from then on tasks only reopened.
func checkBreaker(t *testing.T, entries []engine.Entry) {
	var open, halting bool
	var outage []string
	for _, entry := range entries {
		switch {
		case entry.Call != nil:
		case entry.Task == "":
			same(t, "the breaker paused the run", !open || entry.To == engine.Paused, true)
			open, halting, outage = false, false, nil
		case open:
			if entry.From != engine.Running || entry.To != engine.Open {
				t.Errorf("a change with the breaker open: %+v", entry)
			}
		case entry.From != engine.Running:
		case entry.Code == safety.Illegal, entry.Code == safety.BreakerOpen:
			open = true
		case !strings.HasPrefix(entry.Message, "no answer"):
			halting, outage = halting || entry.Code == "broke", nil
		case !halting && !slices.Contains(outage, entry.Task):
			outage = append(outage, entry.Task)
			// After a cancel, failures no longer count; the run's last entry tells.
			open = len(outage) == safety.BreakerLimit && endsWith(entries[entry.Seq:], safety.BreakerOpen)
		}
	}
}

func endsWith(entries []engine.Entry, code fault.Code) bool {
	return entries[slices.IndexFunc(entries, func(e engine.Entry) bool { return e.Task == "" })].Code == code
}

func TestACrashAfterAnyCommitRepeatsOnlyWorkInFlight(t *testing.T) {
	for seed := range uint64(seeds) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			var attempts atomic.Int64
			r := randomRig(t, seed, func(context.Context, *engine.Job) error { attempts.Add(1); return nil })
			left, random, commits := filepath.Join(t.TempDir(), "store"), rand.New(rand.NewPCG(seed, 2)), 0
			r.OnChange = func(engine.Status) {
				// Reservoir sampling: each commit is as likely as any to be the last copied.
				if commits++; random.IntN(commits) == 0 {
					r.must(r.copyTo(left))
				}
			}
			want := runToTheEnd(r, t.Context, func(engine.Status) {})

			r.OnChange = nil
			r.open(left)
			r.must(r.DB.View(space, func(records *store.Records) error { return engine.Verify(records) }))
			toDo := attempts.Swap(0)
			for _, node := range engine.StatusOf(r.records()).Nodes {
				toDo -= int64(node.Done)
			}
			if got := runToTheEnd(r, t.Context, func(engine.Status) {}); !maps.Equal(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
			same(t, "attempts after the crash", attempts.Load(), toDo)
		})
	}
}
