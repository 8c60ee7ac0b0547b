package study

type holder struct {
	part   *Part
	weight float64
}

// indexParts lists under each term the parts on the topic in which it has weight.
func (s *Study) indexParts() {
	const shortest = 20 // words
	s.byTerm = map[string][]holder{}
	for _, part := range s.Parts {
		if part.Words >= shortest && !part.Apparatus && part.Relevance >= OnTopic {
			for _, w := range part.Vector {
				s.byTerm[w.Term] = append(s.byTerm[w.Term], holder{part, w.Value})
			}
		}
	}
}

// Alike returns the likeness of each part on the topic that shares a telling term with a vector.
func (s *Study) Alike(vector Vector) map[*Part]float64 {
	const mostHolders = 200
	alike := map[*Part]float64{}
	for _, w := range vector {
		if holders := s.byTerm[w.Term]; len(holders) <= mostHolders {
			for _, h := range holders {
				alike[h.part] += w.Value * h.weight
			}
		}
	}
	return alike
}
