package render

import (
	"github.com/yuin/goldmark/v2/ast"
	mdtext "github.com/yuin/goldmark/v2/text"
)

var kindOwn = ast.NewNodeKind("Leitfaden")

// ownNode is the base of the nodes that this package adds to goldmark's tree.
type ownNode struct{ ast.BaseInline }

func (*ownNode) Kind() ast.NodeKind          { return kindOwn }
func (n *ownNode) Dump([]byte) *ast.NodeDump { return ast.NewNodeDump(n, nil) }

// newNode readies a node for the tree, where it must know itself.
func newNode[N interface {
	Init(ast.Node)
	ast.Node
}](node N) N {
	node.Init(node)
	return node
}

func isInline(node ast.Node) bool {
	_, ok := node.(ast.InlineNode)
	return ok
}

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

type codeNode struct {
	ownNode
	value  mdtext.Value
	inCell bool
}

type breakNode struct {
	ownNode
	at   int
	hard bool
}
