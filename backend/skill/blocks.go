package skill

import (
	"errors"
	"regexp"
	"slices"
	"strings"
)

// End is the last line of every reply. Without it, a reply is not whole.
const End = "===END==="

var (
	// Models like to set a delimiter in bold, as code or as a heading.
	delimiter = regexp.MustCompile("(?m)^[ \t*#`]*={3,} ?([A-Z][A-Z_]*) ?={3,}[ \t*`]*$")
	// Some servers put the opening tag in their template, so that only the closing one arrives.
	thinking   = regexp.MustCompile(`(?s)\A\s*<think>.*?(?:</think>|\z)`)
	thinkClose = regexp.MustCompile(`(?m)^</think>$`)
	// What is left between two blocks when each had a code fence of its own.
	fenceSeam = regexp.MustCompile("\n```[ \t]*\n\\s*```[a-z]*\\z")
)

// Block is the text below a line such as ===FACTS===.
type Block struct {
	Name string
	Text string
}

// Blocks are the blocks of one text, in order.
type Blocks []Block

// Split cuts text at its delimiter lines. What precedes the first is dropped.
func Split(text string) Blocks {
	found := delimiter.FindAllStringSubmatchIndex(text, -1)
	blocks := make(Blocks, len(found))
	for i, at := range found {
		end := len(text)
		if i+1 < len(found) {
			end = found[i+1][0]
		}
		blocks[i] = Block{Name: text[at[2]:at[3]], Text: strings.TrimSpace(text[at[1]:end])}
	}
	return blocks
}

// ParseReply returns the blocks of a whole reply, without the thinking, chatter
// and code fences around them. Its errors are worded for the model's next try.
func ParseReply(reply string) (Blocks, error) {
	reply = withoutThinking(strings.ReplaceAll(reply, "\r\n", "\n"))
	if strings.TrimSpace(reply) == "" {
		return nil, errors.New("the reply is empty")
	}
	blocks := Split(reply)
	isEnd := func(b Block) bool { return b.Name == "END" }
	if len(blocks) > 0 && !isEnd(blocks[len(blocks)-1]) {
		return nil, errors.New("the reply does not close with the line " + End)
	}
	blocks = slices.DeleteFunc(blocks, isEnd)
	if len(blocks) == 0 {
		return nil, errors.New("the reply has none of the blocks of the output format")
	}
	if strings.Contains(reply[:delimiter.FindStringIndex(reply)[0]], "```") {
		for i := range blocks {
			blocks[i].Text = strings.TrimSpace(fenceSeam.ReplaceAllString(blocks[i].Text, ""))
		}
	}
	return blocks, nil
}

func withoutThinking(reply string) string {
	if at := thinkClose.FindStringIndex(reply); at != nil && !strings.Contains(reply[:at[0]], "<think>") {
		return reply[at[1]:]
	}
	return thinking.ReplaceAllString(reply, "")
}

// Text returns the text of all blocks of this name, and whether there is one.
func (b Blocks) Text(name string) (string, bool) {
	var texts []string
	for _, block := range b {
		if block.Name == name {
			texts = append(texts, block.Text)
		}
	}
	return strings.Join(texts, "\n"), texts != nil
}
