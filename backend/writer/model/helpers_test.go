package model

import (
	"context"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"leitfaden/backend/guide"
	"leitfaden/backend/llm"
	"leitfaden/backend/skill"
	standin "leitfaden/backend/testkit/model"
	"leitfaden/backend/writer"
	"leitfaden/skills"
)

type forgetful struct{}

func (forgetful) Book(context.Context, llm.Call) error           { return nil }
func (forgetful) Recall(context.Context, string) (string, error) { return "", nil }
func (forgetful) Remember(context.Context, string, string) error { return nil }

func newWriter(t *testing.T, config llm.Config) (*Writer, *standin.Server) {
	t.Helper()
	model := standin.New()
	server := httptest.NewServer(model)
	t.Cleanup(server.Close)
	config.URL, config.RetryBase = server.URL, time.Microsecond
	client, err := llm.New(config)
	if err != nil {
		t.Fatal(err)
	}
	set, err := skill.Load(skills.FS)
	if err != nil {
		t.Fatal(err)
	}
	return New(client.NewRun(forgetful{}, 0, 0), set, guide.Brief{Topic: "Tea", Lang: "en", Depth: guide.Standard}), model
}

// always makes a task reply with one block.
func always(name string, lines ...string) standin.Override {
	return func(standin.Prompt, standin.Reply) standin.Reply {
		return standin.Reply{Text: standin.Block(name, lines...)}
	}
}

// bySeat gives each seat of a panel its verdicts; other seats reply with chatter.
func bySeat(verdicts map[int]string) standin.Override {
	return func(p standin.Prompt, _ standin.Reply) standin.Reply {
		if lines, seated := verdicts[p.Seat]; seated {
			return standin.Reply{Text: standin.Block("VERDICTS", lines)}
		}
		return standin.Reply{Text: "Gladly!"}
	}
}

func cutOff(own standin.Reply) standin.Reply {
	return standin.Reply{Text: own.Text[:len(own.Text)/2], StopReason: "max_tokens"}
}

func moderating(word string) standin.Override {
	return func(p standin.Prompt, own standin.Reply) standin.Reply {
		if strings.Contains(p.User, word) {
			return standin.Reply{Status: 500, Text: "input new_sensitive (1026)"}
		}
		return own
	}
}

func factsFrom(sentences ...string) []guide.Fact {
	return mapped(sentences, func(s string) guide.Fact {
		return guide.Fact{ID: guide.ID(s), Title: "Tea", Text: s, Source: "s", Anchors: []guide.Anchor{{Source: "s", Quote: s}}}
	})
}

func teaSection() writer.Assignment {
	return writer.Assignment{Chapter: "Brewing", Title: "Green tea", Facts: factsFrom(
		"Green tea steeps for 2 minutes in a covered pot.",
		"The water must not boil, or the leaves turn bitter.",
		"A second infusion tastes milder than the first one.",
		"Loose leaves keep their aroma in an airtight tin.",
	)}
}
