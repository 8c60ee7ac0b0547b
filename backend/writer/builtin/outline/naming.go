package outline

import (
	"cmp"
	"math"
	"slices"
)

// clustered tries a few numbers of chapters around count, and returns those whose titles suit best.
func clustered(like [][]float64, possible []*chapter, weights []float64, count int, strict bool) (best []*chapter, bestGroups [][]int) {
	const leeway = 2
	// A heading that holds several chapters' worth of its own would be a catch-all.
	possible = slices.DeleteFunc(slices.Clone(possible), func(c *chapter) bool {
		var own, all float64
		for i, weight := range weights {
			own, all = own+weight*c.under[i], all+weight
		}
		return own == 0 || own > 2*all/float64(count)
	})
	bestScore := 0.0
	for n := max(1, count-leeway); n <= count+leeway; n++ {
		var chapters []*chapter
		groups := cluster(like, weights, n)
		for range 2 {
			if chapters, groups = name(groups, possible, weights, strict); len(chapters) > 0 {
				groups = regroup(chapters, groups, like, weights)
			}
		}
		score := 0.0
		for g, group := range groups {
			if len(group) > 1 {
				score += chapters[g].suits(group, weights, strict) * massOf(group, weights)
			}
		}
		// More chapters always fit a little better.
		if score /= math.Pow(float64(len(chapters)), 0.2); score > bestScore {
			best, bestGroups, bestScore = chapters, groups, score
		}
	}
	return best, bestGroups
}

func massOf(group []int, weights []float64) (mass float64) {
	for _, i := range group {
		mass += weights[i]
	}
	return mass
}

// name gives each group a heading, the best matches first, and leaves out those that get none.
func name(groups [][]int, possible []*chapter, weights []float64, strict bool) (chapters []*chapter, named [][]int) {
	const runnerUp = 0.65
	type match struct {
		group   int
		chapter *chapter
		score   float64
	}
	var matches []match
	for i, group := range groups {
		for _, c := range possible {
			if len(group) > 1 {
				matches = append(matches, match{i, c, c.suits(group, weights, strict)})
			}
		}
	}
	slices.SortStableFunc(matches, func(a, b match) int { return cmp.Compare(b.score, a.score) })
	done, top := map[int]bool{}, map[int]float64{}
	for _, m := range matches {
		// A group that only another's title suits belongs to that other.
		top[m.group] = max(top[m.group], m.score)
		if m.score > runnerUp*top[m.group] && !done[m.group] && !slices.ContainsFunc(chapters, m.chapter.twinOf) {
			done[m.group], chapters, named = true, append(chapters, m.chapter), append(named, groups[m.group])
		}
	}
	return chapters, named
}

// suits says how well a heading names a group: it should fit all of it, and its own text should not be elsewhere.
func (c *chapter) suits(group []int, weights []float64, strict bool) float64 {
	const leastCovered = 0.3
	var fit, mass, inside, covered, own float64
	for _, i := range group {
		fit, mass, inside = fit+weights[i]*math.Sqrt(max(0, c.fits[i])), mass+weights[i], inside+weights[i]*c.under[i]
		covered += weights[i] * max(c.under[i], c.naming[i])
	}
	for i, under := range c.under {
		own += weights[i] * under
	}
	if strict && (covered < leastCovered*mass || 2*inside < own) {
		return 0
	}
	return c.breadth * fit / mass * (1 + covered/mass) * math.Cbrt((inside+weights[group[0]])/(own+weights[group[0]]))
}

// regroup gives each section to the chapter whose title and other sections it is most like.
func regroup(chapters []*chapter, groups [][]int, like [][]float64, weights []float64) [][]int {
	const byTitle = 0.7
	regrouped := make([][]int, len(groups))
	for i := range like {
		best, bestFit := 0, math.Inf(-1)
		for g, group := range groups {
			var sum, mass float64
			for _, member := range group {
				if member != i {
					sum, mass = sum+weights[member]*like[i][member], mass+weights[member]
				}
			}
			if fit := sum/mass + byTitle*chapters[g].fits[i]; fit > bestFit {
				best, bestFit = g, fit
			}
		}
		regrouped[best] = append(regrouped[best], i)
	}
	return regrouped
}
