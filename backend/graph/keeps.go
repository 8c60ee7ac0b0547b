package graph

import "slices"

// Keeps checks that a changed pipeline keeps what the workers of the original
// rely on: its stages, its nodes with their workers and barriers, and its edges.
// Since no edge leaves a stage but through its gate, no gate can be bypassed.
func (g *Graph) Keeps(original *Graph) error {
	if !slices.Equal(g.Stages, original.Stages) {
		return g.refuse(1, "the stages must stay %v", original.Stages)
	}
	for _, was := range original.Nodes {
		node, kept := g.Node(was.ID)
		switch {
		case !kept:
			return g.refuse(1, "the %s node %q cannot be removed", was.Kind, was.ID)
		case node.Stage != was.Stage, node.Kind != was.Kind, node.Worker != was.Worker:
			return g.refuse(node.line, "node %q must keep stage %s, kind %s and worker %s", was.ID, was.Stage, was.Kind, was.Worker)
		case was.Barrier && !node.Barrier:
			return g.refuse(node.line, "node %q must stay a barrier: it needs all earlier results", was.ID)
		}
	}
	for _, was := range original.Edges {
		edge, kept := g.Edge(was.From, was.To)
		from, _ := g.Node(was.From)
		switch {
		case !kept:
			return g.refuse(from.line, "the edge from %q to %q cannot be removed: work is sent along it", was.From, was.To)
		case edge.Kind != was.Kind:
			return g.refuse(edge.line, "the edge from %q to %q must keep kind %s", was.From, was.To, was.Kind)
		}
	}
	return nil
}
