package model

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"leitfaden/backend/text"
)

const (
	sameStatement = 0.6
	bearsOut      = 0.45
)

var factLimit = regexp.MustCompile(`\(limit (\d+)\)$`)

func chooseQuotes(p Prompt) string {
	return verdicts(items(p.Input("QUESTIONS")), func(question item) string {
		wanted, quotes := p.stems(question.title), entries(question.body)
		score := func(i int) float64 {
			if p.Task == "anchor-fix" && !keepsNumbers(question.title, quotes[i]) {
				return 0
			}
			return share(wanted, p.stems(quotes[i]))
		}
		if best := ranked(len(quotes), score); len(best) > 0 && score(best[0]) >= bearsOut {
			return strconv.Itoa(best[0] + 1)
		}
		return "0"
	})
}

func keepsNumbers(claim, quote string) bool {
	numbers := text.Numbers(claim)
	return len(numbers) == 0 || share(numbers, text.Numbers(quote)) == 1
}

func pairs(p Prompt) [][]string { return slices.Collect(slices.Chunk(entries(p.Input("PAIRS")), 2)) }

func comparePairs(p Prompt) string {
	return verdicts(pairs(p), func(pair []string) string {
		a, b := pair[0], pair[1]
		switch {
		case text.Jaccard(p.stems(a), p.stems(b)) < sameStatement:
			return "related"
		case text.Negations(a) != text.Negations(b) || !keepsNumbers(a, b) && !keepsNumbers(b, a):
			return "conflict"
		default:
			return "same"
		}
	})
}

func judgeRepeats(p Prompt) string {
	return verdicts(pairs(p), func(pair []string) string {
		return yesIf(!isReminder(pair[1]) && share(p.stems(pair[1]), p.stems(pair[0])) >= bearsOut)
	})
}

func yesIf(holds bool) string {
	if holds {
		return "yes"
	}
	return "no"
}

func assignFacts(p Prompt) string {
	points := p.stemsOfEach(entries(p.Input("POINTS")))
	index := text.NewIndex(points)
	return verdicts(entries(p.Input("FACTS")), func(fact string) string {
		stems := p.stems(fact)
		for _, match := range index.Best(stems, 1) {
			if share(points[match.Doc], stems) >= 0.25 {
				return strconv.Itoa(match.Doc + 1)
			}
		}
		return "0"
	})
}

// chooseFacts keeps the facts that say most of what the others say too.
func chooseFacts(p Prompt) string {
	return verdicts(items(p.Input("POINTS")), func(point item) string {
		sets := p.stemsOfEach(entries(point.body))
		counts := frequencies(sets)
		var kept []int
		for len(kept) < min(len(sets), numberAfter(factLimit, point.title)) {
			best := ranked(len(sets), func(i int) (score float64) {
				if slices.Contains(kept, i) {
					return -1
				}
				for _, stem := range sets[i] {
					score += counts[stem]
				}
				return score / math.Sqrt(float64(len(sets[i]))+4)
			})[0]
			for _, stem := range sets[best] {
				counts[stem] /= 3
			}
			kept = append(kept, best)
		}
		return numberList(kept)
	})
}

func waiveGap(p Prompt) string {
	title, quotes, _ := strings.Cut(p.Input("POINT"), "\n")
	if share(p.stems(title), p.stems(quotes)) >= bearsOut {
		return Block("VERDICTS", "1: no, "+p.inLanguage("die Zitate behandeln den Punkt.", "the quotes deal with the point."))
	}
	return Block("VERDICTS", "1: yes, "+p.inLanguage("die Zitate sagen dazu nichts.", "the quotes say nothing about it."))
}

func quiz(p Prompt) string {
	return verdicts(items(p.Input("QUESTIONS")), func(question item) string {
		return yesIf(share(p.stems(question.title), p.stems(question.body)) > 0)
	})
}
