package render

import (
	"slices"
	"sort"
	"strings"

	"github.com/yuin/goldmark/ast"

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
		reference := &referenceNode{Reference: note(d.claims[i]), after: outsideLinks(end)}
		parent := reference.after.Parent()
		switch {
		case previous != nil && previous.after == reference.after:
			previous.Parent().InsertAfter(previous.Parent(), previous, reference)
		case end.Type() == ast.TypeBlock:
			line := ast.NewParagraph()
			line.AppendChild(line, reference)
			parent.InsertAfter(parent, end, line)
		default:
			parent.InsertAfter(parent, reference.after, reference)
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
	switch {
	case block.IsRaw():
		for i := range block.Lines().Len() {
			if claim := d.claimOfLine(block, i); claim != noClaim {
				ends[claim] = block
			}
		}
	case block.HasChildren() && block.FirstChild().Type() == ast.TypeInline:
		d.split(block)
		d.wrap(block, ends)
	default:
		for _, child := range children(block) {
			d.markBlocks(child, ends)
		}
	}
}

// split cuts text where claims begin and end, and makes nodes of line breaks.
func (d document) split(parent ast.Node) {
	for _, node := range children(parent) {
		words, ok := node.(*ast.Text)
		if !ok {
			if node.Kind() != ast.KindCodeSpan {
				d.split(node)
			}
			continue
		}
		if words.SoftLineBreak() || words.HardLineBreak() {
			parent.InsertAfter(parent, words, &breakNode{at: words.Segment.Stop, hard: words.HardLineBreak()})
		}
		for cut := d.nextEdge(words.Segment.Start); cut < words.Segment.Stop; cut = d.nextEdge(cut) {
			head := ast.NewTextSegment(words.Segment.WithStop(cut))
			head.SetRaw(words.IsRaw())
			parent.InsertBefore(parent, words, head)
			words.Segment = words.Segment.WithStart(cut)
		}
		if words.Segment.IsEmpty() {
			parent.RemoveChild(parent, words)
		}
	}
}

// wrap puts each run of siblings that belong to one claim into a claimNode.
func (d document) wrap(parent ast.Node, ends []ast.Node) {
	var open *claimNode
	for _, node := range children(parent) {
		claim := d.claimOf(node)
		if claim == severalClaims {
			d.wrap(node, ends)
		}
		if claim < 0 {
			open = nil
			continue
		}
		if open == nil || open.claim != claim {
			open = &claimNode{claim: claim}
			parent.InsertBefore(parent, node, open)
			ends[claim] = open
		}
		open.AppendChild(open, node)
	}
}

func (d document) claimOf(node ast.Node) int {
	switch node := node.(type) {
	case *ast.Text:
		return d.claimIn(node.Segment.Start, node.Segment.Stop)
	case *breakNode:
		return d.claimIn(node.at, node.at+1)
	}
	claim := noClaim
	for i, child := range children(node) {
		switch own := d.claimOf(child); {
		case i == 0, node.Kind() == ast.KindCodeSpan && claim == noClaim:
			claim = own
		case own != claim && node.Kind() != ast.KindCodeSpan:
			return severalClaims
		}
	}
	return claim
}

func (d document) claimOfLine(code ast.Node, i int) int {
	line := code.Lines().At(i)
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
