package graph_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"leitfaden/backend/fault"
	"leitfaden/backend/graph"
)

const sample = `format: 1
stages: [bake, serve]
defaults: {max_parallel: 4, max_attempts: 3}
nodes:
  - {id: mix, stage: bake, kind: llm, worker: mix, skills: [stir]}
  - {id: oven, stage: bake, kind: system, worker: oven, barrier: true, max_parallel: 2}
  - {id: taste, stage: bake, kind: gate, worker: taste}
  - {id: plate, stage: serve, kind: system, worker: plate}
edges:
  - {from: mix, to: oven}
  - {from: oven, to: taste}
  - {from: taste, to: plate}
  - {from: taste, to: mix, kind: repair, rounds: 2}
`

func parse(text string) (*graph.Graph, error) {
	return graph.Parse("p.yaml", []byte(text), graph.Known{Workers: []string{"mix", "oven", "taste", "plate"}, Skills: []string{"stir"}})
}

func mustParse(t *testing.T, text string) *graph.Graph {
	t.Helper()
	g, err := parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func edit(old, changed string) string { return strings.Replace(sample, old, changed, 1) }
func withEdge(edge string) string     { return sample + "  - " + edge + "\n" }

func wantRefusal(t *testing.T, err error, line, reason string) {
	t.Helper()
	if fault.CodeOf(err) != graph.Broken || !strings.HasPrefix(err.Error(), "p.yaml:"+line+": ") || !strings.Contains(err.Error(), reason) {
		t.Errorf("got %v, want line %s and %q", err, line, reason)
	}
}

func TestParseFillsInDefaults(t *testing.T) {
	for _, text := range []string{sample, "\uFEFF" + strings.ReplaceAll(sample, "\n", "\r\n"), "---\n" + sample, sample + "---\n"} {
		g := mustParse(t, text)
		oven, _ := g.Node("oven")
		edge, _ := g.Edge("mix", "oven")
		if oven.MaxParallel != 2 || oven.MaxAttempts != 3 || !oven.Barrier || edge.Kind != graph.Normal {
			t.Errorf("got %+v and %+v", oven, edge)
		}
		if got := g.Upstream("taste"); !slices.Equal(got, []string{"oven", "mix"}) {
			t.Errorf("upstream of the gate: %v", got)
		}
	}
}

func TestBrokenPipelinesAreRefusedWithLineAndReason(t *testing.T) {
	for _, c := range []struct{ text, line, reason string }{
		{"", "1", "empty"},
		{"just words", "1", "wrong kind of value"},
		{strings.Repeat("# long\n", 20000), "1", "larger than"},
		{edit("format: 1", "\nformat: 2\nnovelty: 1"), "2", "format must be 1"},
		{edit("format: 1\n", ""), "1", "format must be 1"},
		{edit("  - {id: oven", "\t- {id: oven"), "6", "cannot start any token"},
		{edit("[stir]}", "[stir]"), "5", "expected ',' or '}'"},
		{edit("serve]", "serve"), "2", "expected ',' or ']'"},
		{edit("id: oven", `id: "oven`), "6", "end of stream"},
		{edit("stages:", "stages"), "2", "expected ':'"},
		{edit("  - {id: taste", " - {id: taste"), "7", "expected key"},
		{sample + "---\nformat: 1\n", "14", "second document"},
		{edit("barrier:", "barier:"), "6", `unknown field "barier"`},
		{edit("max_parallel: 2", "max_parallel: many"), "6", "wrong kind of value `many`"},
		{edit("max_parallel: 2", "max_parallel: -1"), "6", "from 1 to 100"},
		{edit("max_parallel: 2", "max_parallel: 0"), "6", "from 1 to 100"},
		{edit("nodes:\n", "nodes:\n  -\n"), "5", "node id"},
		{edit("id: oven", "id: a/b"), "6", "node id"},
		{edit("id: oven", "id: mix"), "6", "listed twice"},
		{edit("stage: serve", "stage: eat"), "8", "unknown stage"},
		{edit("kind: llm", "kind: magic"), "5", "system, llm or gate"},
		{edit("worker: oven", "worker: grill"), "6", "unknown worker"},
		{edit("[stir]", "[shake]"), "5", "unknown skill"},
		{edit("kind: gate", "kind: system"), "2", "has no gate"},
		{edit("kind: llm", "kind: gate"), "7", "already has the gate"},
		{edit("[bake", "[bake, bake"), "2", "listed twice"},
		{edit("serve]", "serve, wash]"), "2", `"serve" has no gate`},
		{edit("[bake", "[shop, bake"), "2", "has no node"},
		{withEdge("{from: mix, to: sink}"), "14", "unknown node"},
		{withEdge("{from: mix, to: oven}"), "14", "listed twice"},
		{withEdge("{from: oven, to: mix}"), "14", "cycle"},
		{withEdge("{from: mix, to: mix}"), "14", "cycle"},
		{withEdge("{from: mix, to: plate}"), "14", "without passing its gate"},
		{withEdge("{from: mix, to: taste, kind: odd}"), "14", "normal, repair or return"},
		{withEdge("{from: mix, to: taste, rounds: 1}"), "14", "has rounds"},
		{withEdge("{from: oven, to: mix, kind: repair, rounds: 1}"), "14", "must start at a gate"},
		{withEdge("{from: taste, to: taste, kind: repair, rounds: 1}"), "14", "cannot end at the gate"},
		{withEdge("{from: taste, to: oven, kind: return}"), "14", "needs rounds"},
		{edit("to: plate", "to: plate, kind: return, rounds: 1"), "12", "later stage"},
		{edit("to: plate", "to: plate, kind: repair, rounds: 1"), "12", "must stay in stage"},
	} {
		_, err := parse(c.text)
		wantRefusal(t, err, c.line, c.reason)
	}
}

func TestAChangeMayTuneButNotWeaken(t *testing.T) {
	original := mustParse(t, sample)
	for _, text := range []string{edit("rounds: 2", "rounds: 5"), edit("max_parallel: 4", "max_parallel: 1"), edit(", skills: [stir]", "")} {
		if err := mustParse(t, text).Keeps(original); err != nil {
			t.Error(err)
		}
	}
	ungated := strings.NewReplacer("[bake, serve]", "[bake]", "stage: serve", "stage: bake", "kind: gate", "kind: system", "  - {from: taste, to: mix, kind: repair, rounds: 2}\n", "")
	for _, c := range []struct{ text, line, reason string }{
		{ungated.Replace(sample), "1", "stages must stay"},
		{edit("worker: taste", "worker: plate"), "7", "worker taste"},
		{strings.NewReplacer("id: taste", "id: nod", "to: taste", "to: nod", "from: taste", "from: nod").Replace(sample), "1", "cannot be removed"},
		{edit("barrier: true, ", ""), "6", "stay a barrier"},
		{edit("  - {from: mix, to: oven}\n", ""), "5", "work is sent along it"},
		{edit("kind: repair", "kind: return"), "13", "keep kind repair"},
	} {
		wantRefusal(t, mustParse(t, c.text).Keeps(original), c.line, c.reason)
	}
}

func TestTheShippedPipelineIsSound(t *testing.T) {
	data, err := os.ReadFile("../../pipeline.yaml")
	if err != nil {
		t.Fatal(err)
	}
	words := regexp.MustCompile(`[\w-]+`).FindAllString(string(data), -1)
	if _, err := graph.Parse("pipeline.yaml", data, graph.Known{Workers: words, Skills: words}); err != nil {
		t.Fatal(err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	f.Add("nodes: [{<<, {a}}]")
	f.Add("format: 1\nnodes: &a [{<<: {id: x}}]\nedges: *a\n")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := parse(text); err != nil && fault.CodeOf(err) != graph.Broken {
			t.Errorf("an error without a place: %v", err)
		}
	})
}
