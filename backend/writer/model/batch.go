package model

import (
	"context"
	"slices"

	"leitfaden/backend/fault"
	"leitfaden/backend/llm"
	"leitfaden/backend/skill"
	"leitfaden/backend/writer"
)

const (
	// mostCuts is how often a batch is halved because its reply was cut off.
	mostCuts = 2
	// batchBytes bounds the input of a call that judges many items.
	batchBytes = 16_000
)

// batch is a task that takes a list, and can therefore be asked in parts.
type batch[I, A any] struct {
	task   string
	seat   int
	values func(items []I) skill.Values
	parse  func(items []I, reply skill.Blocks) ([]A, error)
	// comparative marks a task that sets its items against each other, so that
	// halves give a worse answer. It is split only if it does not fit.
	comparative bool
	// declined answers for the one item that a content filter objects to. Without
	// it, the whole batch is refused.
	declined func(item I) []A
}

// ask makes one call, or more if the prompt or the reply turns out too long.
func (b batch[I, A]) ask(ctx context.Context, w *Writer, items []I) ([]A, error) {
	return b.askAfter(ctx, w, items, 0)
}

func (b batch[I, A]) askAfter(ctx context.Context, w *Writer, items []I, cuts int) ([]A, error) {
	if len(items) == 0 {
		return nil, nil
	}
	c := call{task: b.task, values: b.values(items), seat: b.seat, divisible: len(items) > 1}
	c.splitsCutOff = c.divisible && !b.comparative && cuts < mostCuts
	answers, err := ask(ctx, w, c, func(reply skill.Blocks) ([]A, error) { return b.parse(items, reply) })
	switch code := fault.CodeOf(err); {
	case code == llm.CutOff:
		cuts++
	case code == llm.TooLong:
	case code != writer.Refused || b.declined == nil:
		return answers, err
	case len(items) == 1:
		return b.declined(items[0]), nil
	}
	half := len(items) / 2
	return inParallel([][]I{items[:half], items[half:]}, func(part []I) ([]A, error) { return b.askAfter(ctx, w, part, cuts) })
}

// askAll asks in parallel, in even parts of at most so many items.
func (b batch[I, A]) askAll(ctx context.Context, w *Writer, items []I, most int) ([]A, error) {
	if len(items) == 0 {
		return nil, nil
	}
	largest := 0
	for _, value := range b.values(items) {
		largest = max(largest, len(value))
	}
	calls := max(divideUp(len(items), most), divideUp(largest, batchBytes))
	parts := slices.Collect(slices.Chunk(items, divideUp(len(items), calls)))
	return inParallel(parts, func(part []I) ([]A, error) { return b.ask(ctx, w, part) })
}

// verdicts is the batch whose reply has one numbered line for each item. An
// item that a content filter declines gets the zero verdict.
func verdicts[I, V any](task string, values func([]I) skill.Values, read func(item I, line string) (V, error)) batch[I, V] {
	return batch[I, V]{
		task: task, values: values,
		declined: func(I) []V { return make([]V, 1) },
		parse: func(items []I, reply skill.Blocks) ([]V, error) {
			return readVerdicts(reply, items, func(item I, lines []string) (V, error) { return read(item, lines[len(lines)-1]) })
		},
	}
}

func divideUp(n, by int) int { return (n + by - 1) / by }
