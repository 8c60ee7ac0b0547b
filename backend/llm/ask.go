package llm

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"time"

	"leitfaden/backend/skill"
)

const (
	infrastructureRetries = 3
	replyRetries          = 2
	// A server's Retry-After is obeyed up to this many times the retry base.
	longestWait = 15
	// wasCutOff is stored in place of a reply, so that a resume goes straight to the halves.
	wasCutOff = "(cut off)"
)

// Request is one question to the model.
type Request struct {
	Prompt skill.Prompt
	// Seat tells the members of a panel apart, so that no cache turns one vote into two.
	Seat int
	// Divisible says that the caller answers TooLong by splitting its input.
	// Otherwise a prompt that does not fit pauses the run.
	Divisible bool
	// SplitsCutOff says the same of CutOff. Otherwise the model is asked to be briefer.
	SplitsCutOff bool
}

// Ask returns what parse makes of the first valid reply, from the journal if
// it is there. An error from parse marks the reply as unparsable and is shown
// to the model in the next try. Parse may be called more than once at a time.
func Ask[T any](ctx context.Context, run *Run, request Request, parse func(skill.Blocks) (T, error)) (T, error) {
	read := func(reply string) (value T, err error) {
		blocks, err := skill.ParseReply(reply)
		if err != nil {
			return value, err
		}
		return parse(blocks)
	}
	reply, err := run.ask(ctx, request, func(reply string) error {
		_, err := read(reply)
		return err
	})
	if err != nil {
		var none T
		return none, err
	}
	return read(reply)
}

// question is a request on its way to an answer.
type question struct {
	Request
	server   Server
	key      string
	validate func(reply string) error
	// complaint is what was wrong with the last reply.
	complaint           string
	outages, badReplies int
	// since is when the wait for the next call began.
	since time.Time
}

func (r *Run) ask(ctx context.Context, request Request, validate func(string) error) (string, error) {
	if request.Seat > 0 {
		request.Prompt.User += fmt.Sprintf("\n\n(You hold seat %d of a panel and work on your own.)", request.Seat+1)
	}
	q := &question{Request: request, server: r.client.probe(ctx), validate: validate, since: time.Now()}
	// The model's name is left out: changing the model after a pause keeps what was paid for.
	q.key = fmt.Sprintf("%x", sha256.Sum256([]byte(q.Prompt.System+"\x00"+q.Prompt.User)))
	switch reply, err := r.journal.Recall(ctx, q.key); {
	case err != nil || reply != "" && validate(reply) == nil:
		return reply, err
	case reply == wasCutOff && q.SplitsCutOff:
		return "", r.fail(&failure{code: CutOff, detail: "in an earlier call"})
	}
	for {
		result, err := r.attempt(ctx, q)
		if err != nil || result.failure == nil {
			return result.text, err
		}
		q.since = time.Now()
		if err := r.prepareRetry(ctx, q, result.failure); err != nil {
			return "", cmp.Or(r.stopped(), err)
		}
	}
}

// prompt is what the next call sends.
func (r *Run) prompt(q *question) skill.Prompt {
	prompt := q.Prompt
	if tries := r.countTry(q.key, 0); tries > 0 {
		prompt.User += fmt.Sprintf("\n\n(Try %d. The last reply could not be used: %s. Keep exactly to the output format.)",
			tries+1, cmp.Or(q.complaint, "it missed the format"))
	}
	return prompt
}

// prepareRetry waits or rewords as the failure requires, or gives up with an error.
func (r *Run) prepareRetry(ctx context.Context, q *question, f *failure) error {
	switch {
	case f.code == interrupted:
		return ctx.Err()
	case f.maybeTooLong && q.outages > 0 && q.SplitsCutOff:
		return r.fail(f.as(CutOff))
	case f.code == Unavailable && q.outages < infrastructureRetries:
		q.outages++
		return r.backOff(ctx, q.outages, f.retryAfter)
	case f.code == CutOff && q.SplitsCutOff:
		return cmp.Or(r.journal.Remember(ctx, q.key, wasCutOff), r.fail(f))
	case f.code == TooLong && !q.Divisible:
		return r.fail(f.as(SmallContext))
	case f.code == Rejected && aboutOptions.MatchString(f.detail) && q.outages == 0:
		q.outages++
		r.client.plain.Store(true)
		return nil
	case f.code == Unparsable || f.code == CutOff:
		r.countTry(q.key, 1)
		if q.complaint = f.detail; f.code == CutOff {
			q.complaint = "it was cut off, so be briefer"
		}
		if q.badReplies++; q.badReplies <= replyRetries {
			return nil
		}
		return r.fail(f.as(Unparsable))
	default:
		return r.fail(f)
	}
}

func (r *Run) backOff(ctx context.Context, outages int, asked time.Duration) error {
	base := r.client.config.RetryBase
	wait := max(base<<(outages-1), min(asked, longestWait*base))
	timer := time.NewTimer(wait + rand.N(wait/4+1)) //nolint:gosec // jitter is no secret
	defer timer.Stop()
	select {
	case <-timer.C:
		return nil
	case <-r.halted:
		return r.stopped()
	case <-ctx.Done():
		return ctx.Err()
	}
}
