package index_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"leitfaden/backend/index"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func built(t *testing.T, s *shelf) (dir string) {
	dir = filepath.Join(t.TempDir(), "index")
	x := index.New(dir, s)
	must(t, x.Sync(t.Context()))
	must(t, x.Close())
	s.reads = 0
	return dir
}

func TestOnlyChangedGuidesAreRead(t *testing.T) {
	s := library()
	dir := built(t, s)
	next := bookOf("sailing", "en", "Wind: A gust heels the boat.")
	next.Version = 2
	s.put(next)

	x := open(t, dir, s)
	if got := sections(search(t, x, "gust bowline moon")); got != "Wind, Tying in" || s.reads != 1 {
		t.Errorf("found %q after %d reads", got, s.reads)
	}
	next.Title = "At sea"
	s.put(next)
	must(t, x.Sync(t.Context()))
	if hits := search(t, x, "gust"); len(hits) != 1 || hits[0].Guide != "At sea" {
		t.Errorf("%+v", hits)
	}
}

func TestDeletedGuideLeavesNoWords(t *testing.T) {
	s := library()
	dir := built(t, s)
	holds := func() (found bool) {
		files, _ := filepath.Glob(filepath.Join(dir, "*.zap"))
		for _, file := range files {
			content, _ := os.ReadFile(file)
			found = found || bytes.Contains(content, []byte("Chalk"))
		}
		return found
	}
	if !holds() {
		t.Fatal("the word was never there")
	}
	x := open(t, dir, s)
	must(t, x.Sync(t.Context()))
	delete(s.books, "climbing")
	must(t, x.Sync(t.Context()))
	if got := sections(search(t, x, "bowline")); got != "Knots" {
		t.Error(got)
	}
	must(t, x.Close())
	if holds() {
		t.Error("the deleted guide is still on disk")
	}
}

func TestDamageHeals(t *testing.T) {
	rewrite := func(change func([]byte) []byte) func(string) error {
		return func(file string) error {
			content, _ := os.ReadFile(file)
			return os.WriteFile(file, change(content), 0o600)
		}
	}
	for name, harm := range map[string]func(string) error{
		"deleted": os.Remove,
		"emptied": rewrite(func([]byte) []byte { return nil }),
		"halved":  rewrite(func(b []byte) []byte { return b[:len(b)/2] }),
		"garbage": rewrite(func(b []byte) []byte { return bytes.Repeat([]byte{0xa7}, len(b)) }),
		"middle":  rewrite(func(b []byte) []byte { copy(b[len(b)/50:], bytes.Repeat([]byte{0xa7}, len(b)/2)); return b }),
		"a word":  rewrite(func(b []byte) []byte { return bytes.ReplaceAll(b, []byte("Knots"), []byte("Knits")) }),
	} {
		for _, pattern := range []string{"*.zap", "root.bolt", "*"} {
			t.Run(name+" "+pattern, func(t *testing.T) {
				s := library()
				dir := built(t, s)
				files, _ := filepath.Glob(filepath.Join(dir, pattern))
				for _, file := range files {
					must(t, harm(file))
				}
				if got := sections(search(t, open(t, dir, s), "bowline")); got != "Knots, Tying in" || len(files) == 0 {
					t.Errorf("found %q after harming %v", got, files)
				}
			})
		}
	}
}

func TestDeletedWhileOpen(t *testing.T) {
	s := library()
	dir := built(t, s)
	x := open(t, dir, s)
	must(t, x.Sync(t.Context()))
	must(t, os.RemoveAll(dir))
	s.put(bookOf("baking", "en", "Dough: Yeast raises it."))
	must(t, x.Sync(t.Context()))
	if hits := search(t, x, "yeast moon"); len(hits) != 2 {
		t.Error(sections(hits))
	}
}

func TestSearchingWhileSyncing(t *testing.T) {
	s := library()
	x := open(t, t.TempDir(), s)
	var group sync.WaitGroup
	for i := range 8 {
		group.Go(func() {
			s.put(bookOf(fmt.Sprint("guide", i), "en", "Dough: Yeast raises it."))
			if hits, err := x.Search(t.Context(), "moon", 5); err != nil || len(hits) != 1 {
				t.Error(hits, err)
			}
			if err := x.Sync(t.Context()); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if hits := search(t, x, "yeast"); len(hits) != 8 {
		t.Error(len(hits))
	}
}
