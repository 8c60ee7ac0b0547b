package skill_test

import (
	"slices"
	"strings"
	"testing"

	"leitfaden/backend/skill"
)

const plainReply = "===ONE===\nfirst\n===TWO===\nsecond\n===END==="

func wrappedReplies() map[string]string {
	return map[string]string{
		"plain":             plainReply,
		"chatter":           "\n\nSure! Here it is:\n" + plainReply + "\nAnything else?",
		"one fence":         "```text\n" + plainReply + "\n```",
		"a fence each":      "```\n===ONE===\nfirst\n```\n\n```\n===TWO===\nsecond\n===END===\n```",
		"an end each":       "===ONE===\nfirst\n===END===\n===TWO===\nsecond\n===END===",
		"thinking":          "<think>A draft:\n===ONE===\nwrong\n===END===\n</think>\n" + plainReply,
		"unopened thinking": "A draft:\n===ONE===\nwrong\n</think>\n" + plainReply,
		"decorated":         "**===ONE===**\nfirst\n## === TWO ===\nsecond\n`===END===`",
		"CRLF":              strings.ReplaceAll(plainReply, "\n", "\r\n"),
	}
}

func TestBlocksAreFoundWhateverSurroundsThem(t *testing.T) {
	want := skill.Blocks{{Name: "ONE", Text: "first"}, {Name: "TWO", Text: "second"}}
	for name, reply := range wrappedReplies() {
		if got, err := skill.ParseReply(reply); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestCodeWithinABlockIsKept(t *testing.T) {
	const text = "Reasoning stands in `<think>` tags:\n```\n<think>\n</think>\n```"
	blocks, err := skill.ParseReply("===TEXT===\n" + text + "\n===END===")
	if got, _ := blocks.Text("TEXT"); err != nil || got != text {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestNoPartOfAReplyPassesForAWholeOne(t *testing.T) {
	for end := range len(plainReply) {
		if blocks, err := skill.ParseReply(plainReply[:end]); err == nil {
			t.Errorf("%q was accepted as %q", plainReply[:end], blocks)
		}
	}
	if blocks, err := skill.ParseReply("<think>\n" + plainReply); err == nil {
		t.Errorf("thinking that never ended was accepted as %q", blocks)
	}
}

func FuzzParseReply(f *testing.F) {
	for _, reply := range wrappedReplies() {
		f.Add(reply)
	}
	f.Fuzz(func(t *testing.T, reply string) {
		blocks, err := skill.ParseReply(reply)
		if (err == nil) != (len(blocks) > 0) || err == nil && !strings.Contains(reply, "END") {
			t.Errorf("got %q, %v", blocks, err)
		}
	})
}
