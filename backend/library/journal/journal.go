// Package journal keeps a guide's model calls: each in the engine's ledger with
// its prompt and reply, and the valid replies for all later versions.
package journal

import (
	"context"
	"strings"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/llm"
	"leitfaden/backend/store"
)

// Exchange is what was said in one call.
type Exchange struct{ Prompt, Reply, Error string }

var (
	exchanges = store.NewTable[Exchange]("journal.exchanges")
	replies   = store.NewLastingTable[string]("journal.replies")
)

// Journal is the llm.Journal of one version.
type Journal struct {
	DB    *store.DB
	Space store.Space
}

// Book adds a call to the ledger of the task that ctx belongs to.
func (Journal) Book(ctx context.Context, call llm.Call) error {
	exchange := Exchange{Prompt: strings.TrimSpace(call.System + "\n\n" + call.User), Reply: call.Reply, Error: call.Error}
	key := guide.ID(exchange.Prompt, exchange.Reply, exchange.Error)
	var keep store.Changes
	exchanges.Put(&keep, key, exchange)
	if call.Answers != "" {
		replies.Put(&keep, call.Answers, call.Reply)
	}
	return engine.Record(ctx, engine.Call{
		Skills: call.Skills, SkillsHash: call.SkillHash, Model: call.Model, Role: call.Role, Status: string(call.Status),
		Wait: call.Wait, Duration: call.Duration, Key: key,
		InputTokens: call.Usage.Input, OutputTokens: call.Usage.Output, CachedTokens: call.Usage.Cached,
	}, &keep)
}

// Recall returns the reply that was remembered under key, or "".
func (j Journal) Recall(_ context.Context, key string) (string, error) {
	records := j.DB.Reader(j.Space)
	return replies.Get(records, key), records.Err()
}

// Remember keeps a valid reply, so that it is never paid for again.
func (j Journal) Remember(_ context.Context, key, reply string) error {
	return j.DB.Update(j.Space, func(records *store.Records) error {
		replies.Put(records, key, reply)
		return nil
	})
}

// ExchangeOf returns what was said in a call of the ledger.
func ExchangeOf(r store.Reader, call engine.Call) Exchange { return exchanges.Get(r, call.Key) }
