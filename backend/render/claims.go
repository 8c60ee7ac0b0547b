package render

import (
	"slices"
	"sort"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	mdtext "github.com/yuin/goldmark/v2/text"

	"leitfaden/backend/guide"
	"leitfaden/backend/text"
)

// Claim is a stretch of text with the citations that back it.
type Claim struct {
	Index     int // of its first citation
	Span      text.Span
	Citations []guide.Citation
}

// Claims groups a text's citations by claim, in reading order.
func Claims(citations []guide.Citation) (claims []Claim) {
	for i, citation := range citations {
		if len(claims) == 0 || claims[len(claims)-1].Span != citation.Claim {
			claims = append(claims, Claim{Index: i, Span: citation.Claim})
		}
		last := &claims[len(claims)-1]
		last.Citations = append(last.Citations, citation)
	}
	slices.SortStableFunc(claims, func(a, b Claim) int { return a.Span.Start - b.Span.Start })
	return claims
}

// What stands for a position in document.claims where a node has no single one.
const (
	noClaim       = -1
	severalClaims = -2
)

// mark wraps the text of each claim in claimNodes, and puts references after them.
func (d *document) mark(claims []Claim, note func(Claim) Reference) {
	d.keep(claims)
	ends := make([]ast.Node, len(d.claims))
	d.markBlocks(d.root, ends)
	if note == nil {
		return
	}
	var previous *referenceNode
	for i, end := range ends {
		if end == nil {
			continue
		}
		reference := newNode(&referenceNode{Reference: note(d.claims[i]), after: outsideLinks(end)})
		parent := reference.after.Parent()
		switch {
		case previous != nil && previous.after == reference.after:
			previous.Parent().InsertAfter(previous, reference)
		case !isInline(end):
			line := ast.NewParagraph()
			line.AppendChild(reference)
			parent.InsertAfter(end, line)
		default:
			parent.InsertAfter(reference.after, reference)
		}
		previous = reference
	}
}

// keep takes the claims that lie in the text, each with its closing punctuation.
func (d *document) keep(claims []Claim) {
	done := 0
	for i, claim := range claims {
		limit := len(d.source)
		if i+1 < len(claims) {
			limit = min(limit, claims[i+1].Span.Start)
		}
		claim.Span.Start = max(claim.Span.Start, done)
		if claim.Span.Len() <= 0 || claim.Span.End > len(d.source) {
			continue
		}
		for claim.Span.End < limit && strings.IndexByte(".,;:!?", d.source[claim.Span.End]) >= 0 {
			claim.Span.End++
		}
		d.claims, done = append(d.claims, claim), claim.Span.End
	}
}

// outsideLinks returns the link that holds node, or else node: links cannot nest.
func outsideLinks(node ast.Node) ast.Node {
	for outer := node; outer != nil; outer = outer.Parent() {
		if outer.Kind() == ast.KindLink {
			return outer
		}
	}
	return node
}

// markBlocks notes in ends the last node of each claim.
func (d document) markBlocks(block ast.Node, ends []ast.Node) {
	switch code, isCode := block.(*ast.CodeBlock); {
	case isCode:
		for i := range code.Value.Segments() {
			if claim := d.claimOfLine(code, i); claim != noClaim {
				ends[claim] = block
			}
		}
	case isInline(block.FirstChild()):
		d.split(block)
		d.wrap(block, ends)
	default:
		for child := range block.Children() {
			d.markBlocks(child, ends)
		}
	}
}

// split cuts text where claims begin and end, and makes nodes of line breaks.
func (d document) split(parent ast.Node) {
	for node := range parent.Children() {
		words, ok := node.(*ast.Text)
		if !ok {
			d.split(node)
			continue
		}
		rest := words.Value.Index()
		if words.SoftLineBreak() || words.HardLineBreak() {
			parent.InsertAfter(words, newNode(&breakNode{at: rest.Stop, hard: words.HardLineBreak()}))
		}
		for cut := d.nextEdge(rest.Start); cut < rest.Stop; cut = d.nextEdge(cut) {
			parent.InsertBefore(words, ast.NewText(words.Value.WithStop(cut)))
			words.Value = d.from(words.Value, cut)
		}
		if rest.IsEmpty() {
			parent.RemoveChild(words)
		}
	}
}

// from returns the end of a text. What reads as it is written, like a web
// address, goes on to do so.
func (d document) from(words mdtext.SingleLineValue, start int) mdtext.SingleLineValue {
	rest := mdtext.NewIndex(start, words.Index().Stop)
	if words.Value(d.source) == words.Str(d.source) {
		return mdtext.NewSingleLineValue(rest, mdtext.IdentityDecoder)
	}
	return mdtext.NewSingleLineValue(rest, mdtext.NewDecoder())
}

// wrap puts each run of siblings that belong to one claim into a claimNode.
func (d document) wrap(parent ast.Node, ends []ast.Node) {
	var open *claimNode
	for node := range parent.Children() {
		claim := d.claimOf(node)
		if claim == severalClaims {
			d.wrap(node, ends)
		}
		if claim < 0 {
			open = nil
			continue
		}
		if open == nil || open.claim != claim {
			open = newNode(&claimNode{claim: claim})
			parent.InsertBefore(node, open)
			ends[claim] = open
		}
		open.AppendChild(node)
	}
}

func (d document) claimOf(node ast.Node) int {
	switch node := node.(type) {
	case *ast.Text:
		return d.claimIn(node.Value.Index().Start, node.Value.Index().Stop)
	case *codeNode:
		return d.claimOfCode(node)
	case *breakNode:
		return d.claimIn(node.at, node.at+1)
	}
	claim := noClaim
	for child := range node.Children() {
		if own := d.claimOf(child); child == node.FirstChild() {
			claim = own
		} else if own != claim {
			return severalClaims
		}
	}
	return claim
}

// claimOfCode returns the first claim that overlaps inline code, which is never cut.
func (d document) claimOfCode(span *codeNode) int {
	for _, line := range span.value.Indices() {
		if claim := d.claimIn(line.Start, line.Stop); claim != noClaim {
			return claim
		}
	}
	return noClaim
}

func (d document) claimOfLine(code *ast.CodeBlock, i int) int {
	line := code.Value.Segments()[i]
	return d.claimIn(line.Start, line.Stop)
}

// claimIn returns the first claim that overlaps a range.
func (d document) claimIn(start, end int) int {
	if i := d.firstPast(start); i < len(d.claims) && d.claims[i].Span.Start < end {
		return i
	}
	return noClaim
}

// nextEdge returns the first start or end of a claim after offset.
func (d document) nextEdge(offset int) int {
	switch i := d.firstPast(offset); {
	case i == len(d.claims):
		return len(d.source)
	case d.claims[i].Span.Start > offset:
		return d.claims[i].Span.Start
	default:
		return d.claims[i].Span.End
	}
}

func (d document) firstPast(offset int) int {
	return sort.Search(len(d.claims), func(i int) bool { return d.claims[i].Span.End > offset })
}
