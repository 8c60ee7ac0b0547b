package outline

import (
	"math"
	"slices"

	"leitfaden/backend/writer/builtin/study"
)

// likenesses returns how alike each two sections are, beyond what all have in
// common. It goes by all that the sources say there and nearby: a few picks are
// too little. The guide's length bounds the number of sections, whatever the corpus.
func (ts *Themes) likenesses(sections []*section) [][]float64 {
	const smallNeighbourhood = 2000 // words
	const nearby = 0.75
	vectors := make([]study.Vector, len(sections))
	for i, sec := range sections {
		blend := study.Blend{}.Add(vectorOf(sec.passages), 1).Add(sec.vector, 1)
		for _, p := range sec.passages {
			share := float64(p.words) / float64(wordsIn(sec.passages))
			if parent := p.part.Parent; parent != nil && ts.below[parent] != nil {
				// A small neighbourhood says more than a whole book.
				share *= min(1, math.Sqrt(smallNeighbourhood/float64(ts.below[parent].words+1)))
				blend.Add(ts.below[parent].vector, nearby*share)
				if t := ts.of[parent]; t != nil && !t.broad {
					blend.Add(ts.study.Vector(t.terms), share/2)
				}
			}
		}
		vectors[i] = blend.Vector()
		sec.context = vectors[i]
	}
	like, means, mean := make([][]float64, len(sections)), make([]float64, len(sections)), 0.0
	for i := range sections {
		like[i] = make([]float64, len(sections))
		for j := range sections {
			like[i][j] = vectors[i].Dot(vectors[j])
			means[i] += like[i][j] / float64(len(sections))
		}
		mean += means[i] / float64(len(sections))
	}
	for i := range sections {
		for j := range sections {
			like[i][j] += mean - means[i] - means[j]
		}
	}
	return like
}

// cluster joins the sections into so many groups, always the two that lose the
// least by it (Ward's method). It returns each section's group.
func cluster(like [][]float64, weights []float64, count int) [][]int {
	groups, sums, mass := make([][]int, len(like)), make([][]float64, len(like)), slices.Clone(weights)
	for i := range like {
		groups[i], sums[i] = []int{i}, make([]float64, len(like))
		for j := range like {
			sums[i][j] = weights[i] * weights[j] * like[i][j]
		}
	}
	for left := len(groups); left > count; left-- {
		a, b, least := 0, 0, math.Inf(1)
		for i := range groups {
			for j := range i {
				if groups[i] == nil || groups[j] == nil {
					continue
				}
				if loss := sums[i][i]/mass[i] + sums[j][j]/mass[j] - (sums[i][i]+2*sums[i][j]+sums[j][j])/(mass[i]+mass[j]); loss < least {
					a, b, least = j, i, loss
				}
			}
		}
		own := sums[a][a] + 2*sums[a][b] + sums[b][b]
		for i := range groups {
			sums[a][i] += sums[b][i]
			sums[i][a] = sums[a][i]
		}
		sums[a][a], mass[a], groups[a], groups[b] = own, mass[a]+mass[b], append(groups[a], groups[b]...), nil
	}
	return slices.DeleteFunc(groups, func(group []int) bool { return group == nil })
}
