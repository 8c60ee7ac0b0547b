package graph

import (
	"regexp"
	"slices"
)

// maxSetting bounds max_parallel, max_attempts and rounds.
const maxSetting = 100

var validName = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

func (g *Graph) check(known Known, stagesLine int) error {
	for i, node := range g.Nodes {
		if err := g.checkNode(node, g.Nodes[:i], known); err != nil {
			return err
		}
	}
	if err := g.checkStages(stagesLine); err != nil {
		return err
	}
	for i, edge := range g.Edges {
		if err := g.checkEdge(edge, &Graph{Edges: g.Edges[:i]}); err != nil {
			return err
		}
	}
	return nil
}

func (g *Graph) checkStages(line int) error {
	if len(g.Stages) == 0 {
		return g.refuse(line, "there are no stages")
	}
	for i, stage := range g.Stages {
		_, gated := g.GateOf(stage)
		switch {
		case g.Rank(stage) != i:
			return g.refuse(line, "stage %q is listed twice", stage)
		case !slices.ContainsFunc(g.Nodes, func(n Node) bool { return n.Stage == stage }):
			return g.refuse(line, "stage %q has no node", stage)
		case !gated && i < len(g.Stages)-1:
			return g.refuse(line, "stage %q has no gate", stage)
		}
	}
	return nil
}

func (g *Graph) checkNode(node Node, earlier []Node, known Known) error {
	gate, _ := g.GateOf(node.Stage)
	switch {
	case !validName.MatchString(node.ID):
		return g.refuse(node.line, "node id %q must be a small letter, then small letters, digits or _", node.ID)
	case slices.ContainsFunc(earlier, func(n Node) bool { return n.ID == node.ID }):
		return g.refuse(node.line, "node %q is listed twice", node.ID)
	case g.Rank(node.Stage) < 0:
		return g.refuse(node.line, "node %q names the unknown stage %q", node.ID, node.Stage)
	case node.Kind != System && node.Kind != LLM && node.Kind != Gate:
		return g.refuse(node.line, "the kind of node %q must be system, llm or gate, not %q", node.ID, node.Kind)
	case node.Kind == Gate && gate.ID != node.ID:
		return g.refuse(node.line, "stage %q already has the gate %q", node.Stage, gate.ID)
	case !slices.Contains(known.Workers, node.Worker):
		return g.refuse(node.line, "node %q names the unknown worker %q", node.ID, node.Worker)
	case !inRange(node.MaxParallel), !inRange(node.MaxAttempts):
		return g.refuse(node.line, "max_parallel and max_attempts of node %q must be from 1 to %d", node.ID, maxSetting)
	}
	for _, skill := range node.Skills {
		if !slices.Contains(known.Skills, skill) {
			return g.refuse(node.line, "node %q names the unknown skill %q", node.ID, skill)
		}
	}
	return nil
}

// checkEdge looks for cycles among the earlier edges only, so that it blames
// the edge that closes one.
func (g *Graph) checkEdge(edge Edge, earlier *Graph) error {
	for _, id := range []string{edge.From, edge.To} {
		if _, ok := g.Node(id); !ok {
			return g.refuse(edge.line, "the edge names the unknown node %q", id)
		}
	}
	if _, twice := earlier.Edge(edge.From, edge.To); twice {
		return g.refuse(edge.line, "the edge from %q to %q is listed twice", edge.From, edge.To)
	}
	from, _ := g.Node(edge.From)
	to, _ := g.Node(edge.To)
	ahead := g.Rank(to.Stage) - g.Rank(from.Stage)
	switch {
	case edge.Kind == Repair, edge.Kind == Return:
		return g.checkBackEdge(edge, from, to, ahead)
	case edge.Kind != Normal:
		return g.refuse(edge.line, "the kind of an edge must be normal, repair or return, not %q", edge.Kind)
	case edge.Rounds != 0:
		return g.refuse(edge.line, "only a repair or return edge has rounds")
	case from.ID == to.ID, slices.Contains(earlier.Upstream(from.ID), to.ID):
		return g.refuse(edge.line, "the edge from %q to %q closes a cycle; only a repair or return edge may lead back", from.ID, to.ID)
	case from.Kind == Gate && ahead != 1:
		return g.refuse(edge.line, "a normal edge from the gate %q must lead into the next stage", from.ID)
	case from.Kind != Gate && ahead != 0:
		return g.refuse(edge.line, "the edge from %q to %q leaves stage %q without passing its gate", from.ID, to.ID, from.Stage)
	}
	return nil
}

func (g *Graph) checkBackEdge(edge Edge, from, to Node, ahead int) error {
	switch {
	case from.Kind != Gate:
		return g.refuse(edge.line, "a %s edge must start at a gate, and %q is none", edge.Kind, from.ID)
	case to.Kind == Gate:
		return g.refuse(edge.line, "a %s edge cannot end at the gate %q", edge.Kind, to.ID)
	case edge.Kind == Repair && ahead != 0:
		return g.refuse(edge.line, "a repair edge must stay in stage %q", from.Stage)
	case ahead > 0:
		return g.refuse(edge.line, "a return edge cannot lead to the later stage %q", to.Stage)
	case !inRange(edge.Rounds):
		return g.refuse(edge.line, "a %s edge needs rounds from 1 to %d", edge.Kind, maxSetting)
	}
	return nil
}

func inRange(setting int) bool { return setting >= 1 && setting <= maxSetting }
