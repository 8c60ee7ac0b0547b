// Package graph reads and checks a pipeline: nodes in stages, a gate at the end
// of each stage, edges that lead on, and edges from gates that lead back.
package graph

import "slices"

// NodeKind says what does a node's work.
type NodeKind string

// The kinds of node.
const (
	System NodeKind = "system"
	LLM    NodeKind = "llm"
	Gate   NodeKind = "gate"
)

// EdgeKind says which way an edge leads.
type EdgeKind string

// The kinds of edge.
const (
	Normal EdgeKind = "normal"
	Repair EdgeKind = "repair" // back within the gate's stage; a retry renews its rounds
	Return EdgeKind = "return" // back for more material; its rounds are never renewed
)

// Graph is a checked pipeline, with its defaults filled in.
type Graph struct {
	Stages []string `json:"stages"`
	Nodes  []Node   `json:"nodes"`
	Edges  []Edge   `json:"edges"`

	file string
}

// Node is one kind of task.
type Node struct {
	ID          string   `json:"id" yaml:"id"`
	Stage       string   `json:"stage" yaml:"stage"`
	Kind        NodeKind `json:"kind" yaml:"kind"`
	Worker      string   `json:"worker" yaml:"worker"`
	Skills      []string `json:"skills" yaml:"skills"`
	MaxParallel int      `json:"maxParallel" yaml:"max_parallel"`
	MaxAttempts int      `json:"maxAttempts" yaml:"max_attempts"`
	Barrier     bool     `json:"barrier" yaml:"barrier"` // waits until all upstream work is done

	line int
}

// Edge allows one node to send tasks to another.
type Edge struct {
	From   string   `json:"from" yaml:"from"`
	To     string   `json:"to" yaml:"to"`
	Kind   EdgeKind `json:"kind" yaml:"kind"`
	Rounds int      `json:"rounds" yaml:"rounds"` // how many firings may take an edge back

	line int
}

// Back reports whether the edge leads back.
func (e Edge) Back() bool { return e.Kind != Normal }

// Node returns the node with an id.
func (g *Graph) Node(id string) (Node, bool) {
	return find(g.Nodes, func(n Node) bool { return n.ID == id })
}

// Edge returns the edge between two nodes.
func (g *Graph) Edge(from, to string) (Edge, bool) {
	return find(g.Edges, func(e Edge) bool { return e.From == from && e.To == to })
}

// GateOf returns the gate of a stage. Only the last stage may have none.
func (g *Graph) GateOf(stage string) (Node, bool) {
	return find(g.Nodes, func(n Node) bool { return n.Stage == stage && n.Kind == Gate })
}

// Rank returns the place of a stage in the run, or -1.
func (g *Graph) Rank(stage string) int { return slices.Index(g.Stages, stage) }

// Upstream returns the nodes from which normal edges lead to a node, however far.
func (g *Graph) Upstream(id string) []string {
	var found []string
	for queue := []string{id}; len(queue) > 0; queue = queue[1:] {
		for _, edge := range g.Edges {
			if !edge.Back() && edge.To == queue[0] && !slices.Contains(found, edge.From) {
				found, queue = append(found, edge.From), append(queue, edge.From)
			}
		}
	}
	return found
}

func find[T any](list []T, matches func(T) bool) (found T, ok bool) {
	if i := slices.IndexFunc(list, matches); i >= 0 {
		return list[i], true
	}
	return found, false
}
