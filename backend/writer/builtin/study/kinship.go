package study

// bareKinship says how much each part uses the terms that mark the relevant parts of other documents.
func (s *Study) bareKinship(relevance []float64) []float64 {
	relevant, total := 1e-9, 1e-9
	for i, part := range s.Parts {
		relevant, total = relevant+relevance[i]*part.size(), total+part.size()
	}
	add := func(profile Blend, i int) {
		profile.Add(s.Parts[i].Vector, s.Parts[i].size()*(relevance[i]/relevant-0.8/total))
	}
	profile := Blend{}
	for i := range s.Parts {
		add(profile, i)
	}
	kinship, first := make([]float64, len(relevance)), 0
	for _, document := range s.Documents {
		// A document does not vouch for itself, unless it is nearly all there is.
		own, share := Blend{}, 0.0
		for i, part := range document.Parts {
			add(own, first+i)
			share += part.size() / total
		}
		for i, part := range document.Parts {
			for _, w := range part.Vector {
				kinship[first+i] += w.Value * (profile[w.Term] - (1-share*share)*own[w.Term])
			}
		}
		first += len(document.Parts)
	}
	return kinship
}

// kinship says the same from 0 to 1, of each part with its surroundings.
func (s *Study) kinship(relevance []float64) []float64 {
	kinship := s.inContext(s.bareKinship(relevance), 800)
	usual := max(s.quantile(kinship, 0.75), 0.7*s.quantile(kinship, 0.97))
	for i := range kinship {
		kinship[i] = max(0, min(1, kinship[i]/max(usual, 1e-9)))
	}
	return kinship
}
