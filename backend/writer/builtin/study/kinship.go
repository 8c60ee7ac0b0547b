package study

// sample is some of the corpus: its terms and words, as they stand and by their relevance.
type sample struct {
	terms, relevantTerms Blend
	words, relevantWords float64
}

func newSample() *sample { return &sample{terms: Blend{}, relevantTerms: Blend{}} }

func (m *sample) add(part *Part, relevance float64) {
	m.terms.Add(part.Vector, part.size())
	m.relevantTerms.Add(part.Vector, relevance*part.size())
	m.words, m.relevantWords = m.words+part.size(), m.relevantWords+relevance*part.size()
}

// bareKinship says how much each part uses the terms that mark the relevant parts of other documents.
// Those of its own publisher count half: they share a house style, whatever they are about.
func (s *Study) bareKinship(relevance []float64) []float64 {
	kinship := s.kinshipBeyond(relevance, func(p *Part) string { return p.Document.ID })
	for i, foreign := range s.kinshipBeyond(relevance, func(p *Part) string { return p.Document.Publisher }) {
		kinship[i] = (kinship[i] + foreign) / 2
	}
	return kinship
}

// kinshipBeyond compares each part with the relevant text outside its group.
func (s *Study) kinshipBeyond(relevance []float64, group func(*Part) string) []float64 {
	const background, trace = 0.8, 1e-9
	all, samples := newSample(), map[string]*sample{}
	for i, part := range s.Parts {
		if samples[group(part)] == nil {
			samples[group(part)] = newSample()
		}
		all.add(part, relevance[i])
		samples[group(part)].add(part, relevance[i])
	}
	kinship := make([]float64, len(relevance))
	for i, part := range s.Parts {
		// A group does not vouch for itself, unless it is nearly all there is.
		own := samples[group(part)]
		share := own.words / max(trace, all.words)
		out := 1 - share*share
		words, relevantWords := max(trace, all.words-out*own.words), max(trace, all.relevantWords-out*own.relevantWords)
		for _, w := range part.Vector {
			marking := (all.relevantTerms[w.Term] - out*own.relevantTerms[w.Term]) / relevantWords
			kinship[i] += w.Value * (marking - background*(all.terms[w.Term]-out*own.terms[w.Term])/words)
		}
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
