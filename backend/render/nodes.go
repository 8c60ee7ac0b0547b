package render

import "github.com/yuin/goldmark/ast"

var kindOwn = ast.NewNodeKind("Leitfaden")

// ownNode is the base of the nodes that this package adds to goldmark's tree.
type ownNode struct{ ast.BaseInline }

func (*ownNode) Kind() ast.NodeKind { return kindOwn }
func (*ownNode) Dump([]byte, int)   {}

// claimNode holds the part of a claim that lies in one block.
type claimNode struct {
	ownNode
	claim int // position in document.claims
}

type referenceNode struct {
	ownNode
	Reference
	after ast.Node
}

type breakNode struct {
	ownNode
	at   int
	hard bool
}
