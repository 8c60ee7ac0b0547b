package cover

import (
	"maps"
	"math"
	"slices"

	"leitfaden/backend/writer/builtin/study"
)

// counterpartsOf returns a concept for each part that other publishers have one like: what
// they all give a heading deserves a section. Only the part's first words cover it.
func (s *selection) counterpartsOf() (concepts []concept) {
	const weight, akin = 15_000, 0.25
	const usualPart, longPart = 200, 600 // words
	for i := range s.pool {
		part := s.pool[i].part
		if !s.pool[i].atTop || part.Relevance < study.OnTopic {
			continue
		}
		likest := map[string]float64{}
		for other, likeness := range s.corpus.Alike(part.Vector) {
			if publisher := other.Document.Publisher; publisher != part.Document.Publisher {
				likest[publisher] = max(likest[publisher], likeness-akin)
			}
		}
		var agreement float64
		for _, likeness := range slices.Sorted(maps.Values(likest)) {
			agreement += likeness
		}
		concepts = append(concepts, concept{holders: []int{i}, weight: weight * agreement * math.Sqrt(float64(min(part.Words, longPart))/usualPart)})
	}
	return concepts
}
