package text

import (
	"regexp"
	"strings"
)

// BlockKind says what a block is.
type BlockKind int

// The kinds of block.
const (
	HeadingBlock BlockKind = iota
	ParagraphBlock
	ListBlock
	TableBlock
	FenceBlock
)

// Block is a heading, paragraph, list, table or code fence, in whole lines. A
// fence or a further paragraph within a list item is a block of its own.
type Block struct {
	Span
	Kind  BlockKind
	Level int // of a heading
}

var (
	headingMark = regexp.MustCompile(`^(#{1,6})(?:[ \t]+|$)`)
	itemMark    = regexp.MustCompile(`^(?:[-*+]|\d{1,3}[.)])[ \t]+`)
)

// Blocks divides Markdown into its blocks.
func Blocks(markdown string) []Block {
	var blocks []Block
	fence, gap := "", true
	for _, line := range lines(markdown, Span{0, len(markdown)}) {
		content := unquoted(line.Of(markdown))
		switch {
		case fence != "":
			blocks[len(blocks)-1].End = line.End
			if strings.HasPrefix(content, fence) && strings.Trim(content, fence[:1]+" \t") == "" {
				fence = ""
			}
		case content == "":
			gap = true
		default:
			block := blockAt(markdown, line)
			if len(blocks) > 0 && blocks[len(blocks)-1].takes(block.Kind, gap) {
				blocks[len(blocks)-1].End = line.End
			} else {
				blocks = append(blocks, block)
			}
			fence, gap = openingFence(content), false
		}
	}
	return blocks
}

// takes reports whether a line of that kind continues the block.
func (b Block) takes(line BlockKind, afterGap bool) bool {
	switch b.Kind {
	case ListBlock:
		return line == ListBlock || line == ParagraphBlock && !afterGap
	case ParagraphBlock, TableBlock:
		return line == b.Kind && !afterGap
	default:
		return false
	}
}

func blockAt(markdown string, line Span) Block {
	content := unquoted(line.Of(markdown))
	switch {
	case markdown[line.Start] == '#' && headingMark.MatchString(content):
		return Block{line, HeadingBlock, len(content) - len(strings.TrimLeft(content, "#"))}
	case openingFence(content) != "":
		return Block{Span: line, Kind: FenceBlock}
	case content[0] == '|':
		return Block{Span: line, Kind: TableBlock}
	case itemMark.MatchString(content):
		return Block{Span: line, Kind: ListBlock}
	default:
		return Block{Span: line, Kind: ParagraphBlock}
	}
}

// openingFence returns the run of backticks or tildes with which a line opens code.
func openingFence(content string) string {
	content = content[len(itemMark.FindString(content)):]
	if !strings.HasPrefix(content, "```") && !strings.HasPrefix(content, "~~~") {
		return ""
	}
	info := strings.TrimLeft(content, content[:1])
	if content[0] == '`' && strings.Contains(info, "`") {
		return ""
	}
	return content[:len(content)-len(info)]
}

// unquoted returns a line without its indentation and the marks of a block quote.
func unquoted(line string) string { return strings.TrimLeft(line, " \t>") }

// lines returns the lines of a span, without their line breaks.
func lines(s string, within Span) []Span {
	var spans []Span
	start := within.Start
	for line := range strings.Lines(within.Of(s)) {
		spans = append(spans, Span{start, start + len(strings.TrimRight(line, "\r\n"))})
		start += len(line)
	}
	return spans
}

// HeadingText returns the words of a heading line.
func HeadingText(line string) string {
	return strings.TrimSpace(line[len(headingMark.FindString(line)):])
}
