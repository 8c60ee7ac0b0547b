package study

import (
	"cmp"
	"maps"
	"slices"
)

// inSourcesWords returns the subjects as the sources speak of them. A manual may name its
// field in the preface alone: if no title has the topic, and even the parts that name it
// are chiefly about other things, then those things are what the topic stands for.
func (s *Study) inSourcesWords(subjects [][]keyword, inTitle func(*Part) bool) [][]keyword {
	const chief, standIns = 5, 3
	if slices.ContainsFunc(s.Parts, inTitle) {
		return subjects
	}
	uses, titled := map[string]float64{}, map[string]bool{}
	for i, naming := range s.namingAny(subjects) {
		for term, count := range s.Parts[i].counts {
			uses[term] += naming * naming * count
		}
		for _, term := range Terms(s.Parts[i].Title, s.Parts[i].Document.Lang) {
			titled[term] = true
		}
	}
	terms := slices.SortedFunc(maps.Keys(uses), func(a, b string) int { return cmp.Or(cmp.Compare(uses[b], uses[a]), cmp.Compare(a, b)) })
	if len(terms) < chief || slices.ContainsFunc(slices.Concat(subjects...), func(k keyword) bool { return slices.ContainsFunc(terms[:chief], k.has) }) {
		return subjects
	}
	terms = slices.DeleteFunc(terms, func(term string) bool { return !titled[term] || !s.Shared(term) })
	spoken := slices.Clone(subjects)
	for _, term := range terms[:min(len(terms), standIns)] {
		spoken = append(spoken, []keyword{s.keyword(term, term)})
	}
	return spoken
}
