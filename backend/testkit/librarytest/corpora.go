package librarytest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"leitfaden/backend/guide"
	"leitfaden/backend/library"
	"leitfaden/backend/library/view"
)

// Corpus is a folder of real sources, with what its gold.json expects of a guide.
type Corpus struct {
	Name, Guide string // of the folder; the id of the guide made from it
	Topic, Lang string
	Nuggets     []struct {
		Point string
		Match [][]string
	}
	Questions []struct {
		Q      string
		Nugget int
	}
}

// Corpora makes a guide from each $CORPORA/NAME/sources, or skips the test.
func Corpora(t testing.TB, lib *library.Library) (corpora []Corpus) {
	t.Helper()
	if os.Getenv("CORPORA") == "" {
		t.Skip("set CORPORA to a folder of corpora")
	}
	golds, _ := filepath.Glob(filepath.Join(os.Getenv("CORPORA"), "*", "gold.json"))
	if len(golds) == 0 {
		t.Fatal("CORPORA holds no */gold.json")
	}
	for _, gold := range golds {
		folder := filepath.Dir(gold)
		corpus := Corpus{Name: filepath.Base(folder)}
		content, err := os.ReadFile(gold)
		if err == nil {
			err = json.Unmarshal(content, &corpus)
		}
		if err != nil {
			t.Fatal(err)
		}
		sources := guide.Input{Location: filepath.Join(folder, "sources"), Primary: true}
		corpus.Guide = Make(t, lib, view.Request{Topic: corpus.Topic, Lang: corpus.Lang, NoWeb: true, Inputs: []guide.Input{sources}}).ID
		corpora = append(corpora, corpus)
	}
	return corpora
}
