package llm

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"leitfaden/backend/fault"
	"leitfaden/backend/skill"
)

// flight is one prompt that has a lane and tokens reserved.
type flight struct {
	*question
	prompt   skill.Prompt
	epoch    int
	reserved reservation
	twin     bool
}

// landing is how a flight ended. An error means that it could not be booked.
type landing struct {
	exchange
	err error
}

// attempt makes one call, and its twin if it falls silent.
func (r *Run) attempt(ctx context.Context, q *question) (exchange, error) {
	f := flight{question: q, prompt: r.prompt(q)}
	size := len(f.prompt.System) + len(f.prompt.User)
	var err error
	if f.epoch, err = r.client.throttle.enter(ctx); err != nil {
		return exchange{}, err
	}
	defer r.client.throttle.leave()
	output, tooLong := r.client.window.fit(q.server, size)
	if err := cmp.Or(r.stopped(), ctx.Err()); err != nil || tooLong != nil {
		return exchange{failure: tooLong}, err
	}
	if f.reserved, err = r.budget.reserve(ctx, worstCase(size, output)); OverBudget(err) {
		return exchange{}, r.stop(err)
	} else if err != nil {
		return exchange{}, err
	}
	if err := r.stopped(); err != nil {
		r.budget.settle(f.reserved, 0)
		return exchange{}, err
	}
	result := r.race(ctx, f)
	if result.failure != nil && result.failure.code == CutOff && f.reserved.output < output {
		return exchange{}, r.stop(r.budget.exhausted())
	}
	return result.exchange, result.err
}

// race returns the first valid reply of a call and its twin, once both are booked.
func (r *Run) race(ctx context.Context, f flight) landing {
	patience := r.client.config.HedgeAfter
	if patience == 0 {
		return r.fly(ctx, f, nil)
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	silence := time.NewTimer(patience)
	defer silence.Stop()
	landings := make(chan landing)
	go func() { landings <- r.fly(ctx, f, func() { silence.Reset(patience) }) }()
	select {
	case only := <-landings:
		return only
	case <-silence.C:
	}
	if r.stopped() != nil || !r.budget.tryReserve(f.reserved) {
		return <-landings
	}
	twin := f
	twin.twin = true
	go func() { landings <- r.fly(ctx, twin, nil) }()
	first := <-landings
	if first.failure == nil {
		cancel()
	}
	second := <-landings
	if first.failure != nil && second.failure == nil {
		first, second = second, first
	}
	first.err = cmp.Or(first.err, second.err)
	if first.err == nil && second.failure == nil { // both are valid: the journal must keep the one that is used
		first.err = r.journal.Remember(context.WithoutCancel(ctx), f.key, first.text)
	}
	return first
}

// fly sends the prompt, judges the reply, settles the budget and books the call.
func (r *Run) fly(ctx context.Context, f flight, heard func()) landing {
	started := time.Now()
	result := r.client.send(ctx, f.server, f.prompt, f.reserved.output, heard)
	call := Call{
		Model: f.server.Model, Role: f.prompt.Role, Skills: f.prompt.Skills, SkillHash: f.prompt.Hash,
		Status: StatusOK, Twin: f.twin, Wait: started.Sub(f.since), Duration: time.Since(started),
		Usage: result.usage, System: f.prompt.System, User: f.prompt.User, Reply: result.text,
	}
	if result.sent && !result.refused {
		call.Usage.Input = cmp.Or(call.Usage.Input, (len(call.System)+len(call.User))/bytesPerToken)
		call.Usage.Output = cmp.Or(call.Usage.Output, min(f.reserved.output, len(result.text)/bytesPerToken))
	}
	// Settling comes last, so that a run that ends over budget has booked everything.
	defer r.budget.settle(f.reserved, call.Usage.Total())
	result.failure = r.judge(f, result)
	r.observe(result.failure)

	ctx = context.WithoutCancel(ctx)
	if failed := result.failure; failed != nil {
		if failed.limited {
			r.client.throttle.limited(f.epoch)
		}
		if err := failed.err(r.client.host); Pauses(err) && failed.code != Unavailable {
			_ = r.stop(err) // before the lane goes to the next call
		}
		if failed.code == interrupted && !result.sent {
			return landing{exchange: result}
		}
		call.Status, call.Error = failed.status(), failed.detail
		return landing{result, r.journal.Book(ctx, call)}
	}
	r.client.throttle.succeeded()
	call.Answers = f.key
	return landing{result, r.journal.Book(ctx, call)}
}

// judge adds the failures that a server does not report.
func (r *Run) judge(f flight, result exchange) *failure {
	prompt, failed := f.prompt.System+f.prompt.User, result.failure
	switch {
	case failed != nil && failed.code == TooLong:
		r.client.window.shrink(len(prompt) * 3 / 4)
		return failed
	case failed != nil && failed.code != CutOff:
		return failed
	case !r.client.miniMax && truncated(prompt, result.usage.Input):
		r.client.window.shrink(min(len(prompt)*3/4, result.usage.Input*bytesPerToken))
		return &failure{code: TooLong, detail: fmt.Sprintf("the server silently cut it to %d tokens", result.usage.Input)}
	case failed != nil:
		return failed
	}
	if err := fault.Catch(func() error { return f.validate(result.text) }); err != nil {
		return &failure{code: Unparsable, detail: shorten(err.Error())}
	}
	return nil
}
