package text

import "strings"

// UnitKind says what a unit is.
type UnitKind int

// The kinds of unit.
const (
	Heading UnitKind = iota
	Sentence
	Item
	Row
	Code
)

// Unit is the smallest part of a text that is cited. A heading, an item and a
// row include their marks.
type Unit struct {
	Span
	Kind  UnitKind
	Block int // index of its paragraph, list, table or fence among Blocks
	Level int // of a heading from 1; for an item, its indentation
}

// Units returns the headings, sentences, list items, table rows and fences, in order.
func Units(markdown string) []Unit {
	var units []Unit
	for i, block := range Blocks(markdown) {
		for _, unit := range block.Units(markdown) {
			unit.Block = i
			units = append(units, unit)
		}
	}
	return units
}

// Units returns the units of one block of markdown, without their Block.
func (b Block) Units(markdown string) []Unit {
	var units []Unit
	switch b.Kind {
	case HeadingBlock:
		return []Unit{{Span: b.Span, Kind: Heading, Level: b.Level}}
	case FenceBlock:
		return []Unit{{Span: b.Span, Kind: Code}}
	case ListBlock:
		return items(markdown, b.Span)
	case ParagraphBlock:
		for _, sentence := range Sentences(markdown, contentOf(markdown, b.Span)) {
			units = append(units, Unit{Span: sentence, Kind: Sentence})
		}
	case TableBlock:
		for _, line := range lines(markdown, b.Span) {
			if strings.Trim(line.Of(markdown), "|-: \t>") != "" {
				units = append(units, Unit{Span: contentOf(markdown, line), Kind: Row})
			}
		}
	}
	return units
}

func items(markdown string, list Span) []Unit {
	var units []Unit
	for _, line := range lines(markdown, list) {
		content := contentOf(markdown, line)
		switch {
		case content.Len() == 0:
		case len(units) == 0 || itemMark.MatchString(markdown[content.Start:line.End]):
			units = append(units, Unit{Span: content, Kind: Item, Level: content.Start - line.Start})
		default:
			units[len(units)-1].End = content.End
		}
	}
	return units
}

// contentOf narrows a span to what is neither white space nor a leading quote mark.
func contentOf(markdown string, span Span) Span {
	content := unquoted(span.Of(markdown))
	start := span.End - len(content)
	return Span{start, start + len(strings.TrimRight(content, " \t"))}
}
