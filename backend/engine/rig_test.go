package engine_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"go.uber.org/goleak"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/graph"
	"leitfaden/backend/store"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const kitchen = `format: 1
stages: [shop, cook, serve]
defaults: {max_parallel: 4, max_attempts: 3}
nodes:
  - {id: list, stage: shop, kind: system, worker: list}
  - {id: buy, stage: shop, kind: llm, worker: buy}
  - {id: pack, stage: shop, kind: system, worker: pack, barrier: true}
  - {id: till, stage: shop, kind: gate, worker: till}
  - {id: boil, stage: cook, kind: llm, worker: boil}
  - {id: taste, stage: cook, kind: gate, worker: taste}
  - {id: plate, stage: serve, kind: system, worker: plate}
edges:
  - {from: list, to: buy}
  - {from: buy, to: pack}
  - {from: pack, to: till}
  - {from: till, to: boil}
  - {from: boil, to: taste}
  - {from: taste, to: plate}
  - {from: taste, to: boil, kind: repair, rounds: 3}
  - {from: taste, to: list, kind: return, rounds: 1}
`

var (
	space  = store.Space{Owner: "dinner", Version: 2}
	basket = store.NewTable[string]("basket")
	packed = store.NewCell[int]("packed")
)

// rig is a run on a real store: list fans out to buy, and pack counts the basket.
type rig struct {
	engine.Config
	t testing.TB
}

func newRig(t testing.TB, items int) *rig {
	r := &rig{t: t, Space: space, Start: engine.Next{Node: "list", Item: "all"}, Build: "test"}
	r.open(filepath.Join(t.TempDir(), "store"))
	r.Workers = map[string]engine.Worker{
		"list": func(_ context.Context, job *engine.Job) error {
			for i := range items {
				job.Send(engine.Next{Node: "buy", Item: strconv.Itoa(i), Class: engine.Medium, Input: i})
			}
			return nil
		},
		"buy": buy,
		"pack": func(_ context.Context, job *engine.Job) error {
			packed.Put(job, len(basket.All(job)))
			return nil
		},
		"till": sendTo("boil"), "boil": sendTo(), "taste": sendTo("plate"), "plate": sendTo(),
	}
	var err error
	known := graph.Known{Workers: []string{"list", "buy", "pack", "till", "boil", "taste", "plate"}}
	if r.Graph, err = graph.Parse("kitchen.yaml", []byte(kitchen), known); err != nil {
		t.Fatal(err)
	}
	return r
}

func buy(_ context.Context, job *engine.Job) error {
	var n int
	err := job.Decode(&n)
	basket.Put(job, strconv.Itoa(n), string(job.Class))
	job.Send(engine.Next{Node: "pack", Item: "all"})
	return err
}

func sendTo(nodes ...string) engine.Worker {
	return func(_ context.Context, job *engine.Job) error {
		for _, node := range nodes {
			job.Send(engine.Next{Node: node, Item: "all"})
		}
		return nil
	}
}

// afterBuying lets one item end otherwise, with its result already in the job.
func (r *rig) afterBuying(item string, then engine.Worker) {
	r.Workers["buy"] = func(ctx context.Context, job *engine.Job) error {
		if err := buy(ctx, job); err != nil || job.Item != item {
			return err
		}
		return then(ctx, job)
	}
}

func (r *rig) open(path string) {
	db, err := store.Open(path)
	r.must(err)
	r.t.Cleanup(func() { r.must(db.Close()) })
	r.DB = db
}

func (r *rig) copyTo(path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = r.DB.WriteTo(file)
	return errors.Join(err, file.Close())
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) records() *store.Records { return r.DB.Reader(r.Space) }

// run runs until the run ends, and checks how it ended and the store's invariants.
func (r *rig) run(ctx context.Context, state engine.State, code fault.Code) engine.Status {
	r.t.Helper()
	status, err := engine.Run(ctx, r.Config)
	r.must(err)
	r.must(engine.Verify(r.records()))
	if status.State != state || status.Code != code {
		r.t.Fatalf("the run is %s (%s: %s), want %s (%s)", status.State, status.Code, status.Message, state, code)
	}
	return status
}

func (r *rig) finish() engine.Status {
	r.t.Helper()
	return r.run(r.t.Context(), engine.Done, "")
}

func same[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
