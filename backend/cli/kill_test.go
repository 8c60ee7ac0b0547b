//go:build unix

package cli_test

import (
	"flag"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"leitfaden/backend/engine"
	"leitfaden/backend/store"
	standin "leitfaden/backend/testkit/model"
)

var (
	kills       = flag.Int("kills", 4, "moments at which to kill a run, for each writer")
	killTopic   = flag.String("kill-topic", "", "a German topic to use instead of the example's")
	killSources = flag.String("kill-sources", "", "the absolute path of its sources")
)

const lanes = 12

// victim is a run that may be killed.
type victim struct {
	*shell
	model *standin.Server
	args  []string
}

func newVictim(t *testing.T, withModel bool) victim {
	v := victim{shell: newShell(t), args: create()}
	if *killTopic != "" {
		v.args = []string{"create", *killTopic, "--no-web", "--reference", *killSources}
	}
	if withModel {
		v.model = v.withModel()
	}
	return v
}

func (v victim) calls() int {
	if v.model == nil {
		return 0
	}
	return len(v.model.Prompts(""))
}

type exported struct{ Chapters, Checklist any }

func (v victim) guide(id string) exported {
	return decode[exported](v.t, v.run("export", id, "--format", "json", "--out", "-"))
}

// inspect checks the file's pages and the engine's invariants.
func (v victim) inspect(id string) engine.Status {
	path := filepath.Join(v.home, "library.db")
	bolt, err := bbolt.Open(path, 0o600, &bbolt.Options{ReadOnly: true})
	if err != nil {
		v.t.Fatal(err)
	}
	_ = bolt.View(func(tx *bbolt.Tx) error {
		for err := range tx.Check() {
			v.t.Error(err)
		}
		return nil
	})
	_ = bolt.Close()
	db, err := store.Open(path)
	if err != nil {
		v.t.Fatal(err)
	}
	defer func() { _ = db.Close() }()
	records := db.Reader(store.Space{Owner: id, Version: 1})
	if err := engine.Verify(records); err != nil {
		v.t.Error(err)
	}
	return engine.StatusOf(records)
}

// killAfter returns the id of the guide, or "" if the run died before it had one.
func (v victim) killAfter(delay time.Duration) string {
	p := v.start(v.args...)
	time.Sleep(delay)
	_ = p.Process.Kill()
	_ = p.Wait()
	for _, listed := range v.list() {
		return listed.ID
	}
	return ""
}

func TestARunKilledAtAnyMomentResumesToTheSameGuide(t *testing.T) {
	for name, withModel := range map[string]bool{"built-in": false, "stand-in": true} {
		t.Run(name, func(t *testing.T) {
			steady, began := newVictim(t, withModel), time.Now()
			id := steady.run(steady.args...)
			span, want := time.Since(began), steady.guide(id)
			random, stages := rand.New(rand.NewPCG(1, 2)), map[string]int{}
			// Moments before the run and after it are checked too, but do not count.
			for hits, tries := 0, 0; hits < *kills && tries < 10**kills; tries++ {
				t.Run("kill", func(t *testing.T) {
					v := newVictim(t, withModel)
					v.dir = steady.dir // ids derive from the paths
					id := v.killAfter(time.Duration(random.Float64() * float64(span)))
					if id == "" {
						return
					}
					killed := v.inspect(id)
					if killed.State == engine.Paused || killed.State == engine.Running {
						stages[killed.Stage]++
						hits++
					}
					v.run("resume", id)
					if !reflect.DeepEqual(v.guide(id), want) {
						t.Errorf("killed in stage %q, the guide differs", killed.Stage)
					}
					if booked := v.inspect(id).Usage.Calls; booked != steady.calls() || v.calls() > booked+lanes {
						t.Errorf("%d calls made and %d booked, against %d without a kill", v.calls(), booked, steady.calls())
					}
				})
			}
			t.Logf("kills by stage: %v", stages)
		})
	}
}
