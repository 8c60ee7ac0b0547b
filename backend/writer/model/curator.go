package model

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"leitfaden/backend/guide"
	"leitfaden/backend/skill"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

const (
	factsAnAssignment = 60
	// Beyond this many points, a call sees only those that resemble its facts.
	pointsShownWhole = 250
	nominatedPerFact = 4
	offersACall      = 40
	mostFactsShown   = 24
	mostFactsAPoint  = 8
)

// ComparePairs has two judges agree before two facts count as the same, or as in conflict.
func (w *Writer) ComparePairs(ctx context.Context, pairs []writer.Pair) ([]guide.Relation, error) {
	judge := verdicts("merge-verdict",
		func(pairs []writer.Pair) skill.Values {
			return skill.Values{"pairs": showPairs(pairs, func(p writer.Pair) (string, string) { return p.A.Text, p.B.Text })}
		},
		func(_ writer.Pair, line string) (guide.Relation, error) {
			word, _, err := readWord(line, string(guide.Same), string(guide.Related), string(guide.Conflict))
			return guide.Relation(word), err
		})
	return unanimous(ctx, w, judge, pairs, func(r guide.Relation) guide.Relation {
		if r == guide.Related {
			return ""
		}
		return r
	})
}

func showPairs[P any](pairs []P, sides func(P) (a, b string)) string {
	return joined(pairs, "\n", func(n int, pair P) string {
		a, b := sides(pair)
		return fmt.Sprintf("%dA: %s\n%dB: %s", n, text.OneLine(a), n, text.OneLine(b))
	})
}

// AssignFacts asks which point each fact serves.
func (w *Writer) AssignFacts(ctx context.Context, points []guide.Point, facts []guide.Fact) ([]string, error) {
	index := text.NewIndex(mapped(points, func(p guide.Point) []string { return text.Stems(p.Title, w.brief.Lang) }))
	return inParallel(slices.Collect(slices.Chunk(facts, factsAnAssignment)), func(facts []guide.Fact) ([]string, error) {
		shown := points
		if len(points) > pointsShownWhole {
			shown = w.nominate(index, points, facts)
		}
		return verdicts("fact-mapping",
			func(facts []guide.Fact) skill.Values {
				return skill.Values{"points": numbered(shown, func(p guide.Point) string { return p.Title }), "facts": numbered(facts, factText)}
			},
			func(_ guide.Fact, line string) (string, error) {
				choice, err := readChoice(line, len(shown))
				if choice == 0 {
					return "", err
				}
				return shown[choice-1].ID, nil
			}).ask(ctx, w, facts)
	})
}

func (w *Writer) nominate(index *text.Index, points []guide.Point, facts []guide.Fact) []guide.Point {
	var places []int
	for _, fact := range facts {
		for _, match := range index.Best(text.Stems(fact.Title+" "+fact.Text, w.brief.Lang), nominatedPerFact) {
			places = append(places, match.Doc)
		}
	}
	slices.Sort(places)
	return mapped(slices.Compact(places), func(i int) guide.Point { return points[i] })
}

// ChooseFacts asks only about points that have more than one fact.
func (w *Writer) ChooseFacts(ctx context.Context, offers []writer.Offer) ([][]string, error) {
	var open []writer.Offer
	for _, offer := range offers {
		if len(offer.Facts) > 1 {
			open = append(open, writer.Offer{Point: offer.Point, Facts: sample(offer.Facts, mostFactsShown)})
		}
	}
	judge := verdicts("fact-choice",
		func(offers []writer.Offer) skill.Values {
			return skill.Values{"points": headed("Point", offers, func(o writer.Offer) string {
				return fmt.Sprintf("%s (limit %d)\n%s", text.OneLine(o.Point.Title), factLimit(o.Point), numbered(o.Facts, factText))
			})}
		}, readKept)
	judge.declined = func(o writer.Offer) [][]string { return [][]string{{o.Facts[0].ID}} }
	chosen, err := judge.askAll(ctx, w, open, offersACall)
	if err != nil {
		return nil, err
	}
	return mapped(offers, func(offer writer.Offer) (kept []string) {
		if len(offer.Facts) <= 1 {
			return mapped(offer.Facts, factID)
		}
		kept, chosen = chosen[0], chosen[1:]
		return kept
	}), nil
}

// factLimit gives a point as much room as the sources give it attention.
func factLimit(point guide.Point) int {
	limit := max(1, len(point.Mentions)) + 1
	if point.Main {
		limit++
	}
	return min(limit, mostFactsAPoint)
}

func readKept(offer writer.Offer, line string) ([]string, error) {
	numbers, err := readNumbers(line, len(offer.Facts))
	if err != nil {
		return nil, err
	}
	if slices.Contains(numbers, 0) {
		return nil, errors.New("at least one fact must be kept")
	}
	// One over the limit is let pass: both sides of a conflict may need it.
	numbers = numbers[:min(len(numbers), factLimit(offer.Point)+1)]
	return mapped(numbers, func(n int) string { return offer.Facts[n-1].ID }), nil
}

// WaiveGap has two judges agree before the guide does without a point.
func (w *Writer) WaiveGap(ctx context.Context, point guide.Point) (waived bool, reason string, err error) {
	type waiver struct {
		granted bool
		reason  string
	}
	judge := verdicts("gap-waiver",
		func([]guide.Point) skill.Values {
			quotes := joined(sample(point.Witnesses, 4), "\n", func(_ int, a guide.Anchor) string { return quoted(a.Quote) })
			return skill.Values{"point": text.OneLine(point.Title) + "\n" + quotes}
		},
		func(_ guide.Point, line string) (waiver, error) {
			word, reason, err := readWord(line, "yes", "no")
			if err == nil && word == "yes" && len(text.Words(reason)) < 2 {
				err = errors.New("the reason is missing")
			}
			return waiver{word == "yes", reason}, err
		})
	votes, err := unanimous(ctx, w, judge, []guide.Point{point}, func(v waiver) bool { return v.granted })
	if err != nil {
		return false, "", err
	}
	return votes[0].granted, votes[0].reason, nil
}
