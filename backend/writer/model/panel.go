package model

import (
	"context"

	"leitfaden/backend/llm"
)

const (
	// substitute is the seat that votes in place of a judge who gave no verdict.
	substitute    = 3
	majorityOf    = 3
	verdictsACall = 30
)

// vote has one seat judge all items.
func vote[I, V any](ctx context.Context, w *Writer, judge batch[I, V], items []I, seat int) ([]V, error) {
	judge.seat = seat
	votes, err := judge.askAll(ctx, w, items, verdictsACall)
	if llm.ConcernsItem(err) {
		judge.seat += substitute
		return judge.askAll(ctx, w, items, verdictsACall)
	}
	return votes, err
}

// unanimous asks a second judge about the items on which the first makes a
// motion, and lets the second's verdict stand for those. The zero value is no
// motion, and two different motions decide nothing.
func unanimous[I, V any, M comparable](ctx context.Context, w *Writer, judge batch[I, V], items []I, motion func(V) M) ([]V, error) {
	var none M
	votes, err := vote(ctx, w, judge, items, 0)
	if err != nil {
		return nil, err
	}
	var approved []I
	var places []int
	for i, v := range votes {
		if motion(v) != none {
			approved, places = append(approved, items[i]), append(places, i)
		}
	}
	second, err := vote(ctx, w, judge, approved, 1)
	if err != nil {
		return nil, err
	}
	for i, v := range second {
		if motion(v) != none && motion(v) != motion(votes[places[i]]) {
			v = *new(V)
		}
		votes[places[i]] = v
	}
	return votes, nil
}

// majority asks the third of three judges only if the first two differ.
func majority[I any](ctx context.Context, w *Writer, judge batch[I, bool], item I) (bool, error) {
	seat := func(seat int) ([]bool, error) { return vote(ctx, w, judge, []I{item}, seat) }
	votes, err := inParallel([]int{0, 1}, seat)
	if err == nil && votes[0] != votes[1] {
		votes, err = seat(majorityOf - 1)
	}
	return err == nil && votes[0], err
}
