package cover

import (
	"math"
	"slices"

	"leitfaden/backend/writer/builtin/study"
)

// concept is two terms that stand in one sentence, or one term twice over.
type concept struct {
	terms   [2]int32
	holders []int // candidates
	count   int   // sentences
	weight  float64
	left    float64 // of its weight, after what the picks cover
}

// vocabulary numbers the terms and counts the sentences that use them.
type vocabulary struct {
	ids       map[string]int32
	counts    []int
	sentences int
}

func (v *vocabulary) read(sentence []string) []int32 {
	v.sentences++
	var ids []int32
	for _, term := range sentence {
		id, known := v.ids[term]
		if !known {
			id = int32(len(v.counts)) //nolint:gosec // a corpus has far fewer terms
			v.ids[term], v.counts = id, append(v.counts, 0)
		}
		if !slices.Contains(ids[max(0, len(ids)-4*reach):], id) {
			ids = append(ids, id)
			v.counts[id]++
		}
	}
	return ids
}

// reach is how many terms apart the two of a concept may stand.
const reach = 8

// conceptsOf finds and weighs the concepts, and gives each candidate those that have weight.
func conceptsOf(s *study.Study, pool []candidate, sole bool) []concept {
	words := vocabulary{ids: map[string]int32{}}
	sentences := make([][][]int32, len(pool))
	for i := range pool {
		for _, sentence := range pool[i].sentences {
			sentences[i] = append(sentences[i], words.read(sentence))
		}
	}
	var concepts []concept
	ids := map[[2]int32]int{}
	for i := range pool {
		for _, sentence := range sentences[i] {
			sentence = slices.DeleteFunc(sentence, func(term int32) bool { return words.counts[term] < 2 })
			for at, a := range sentence {
				for _, b := range sentence[at:min(len(sentence), at+1+reach)] {
					pair := [2]int32{min(a, b), max(a, b)}
					id, known := ids[pair]
					if !known {
						id = len(concepts)
						ids[pair], concepts = id, append(concepts, concept{terms: pair})
					}
					concepts[id].meet(i)
				}
			}
		}
	}
	salience := salienceOf(s, words)
	for id := range concepts {
		c := &concepts[id]
		a, b := c.terms[0], c.terms[1]
		affinity := math.Log(float64(c.count) * float64(words.sentences) / float64(words.counts[a]*words.counts[b]))
		if a == b {
			c.weight = study.T("uni", 1.5) * c.support(pool, sole) * affinity * math.Pow(salience[a], study.T("unisal", 1))
		} else if affinity > 0.5 {
			c.weight = c.support(pool, sole) * min(affinity, study.T("pmicap", 4)) * math.Sqrt(salience[a]*salience[b])
		}
	}
	concepts = append(concepts, subjectsOf(s, pool, sole)...)
	for id := range concepts {
		c := &concepts[id]
		c.left = c.weight
		for _, holder := range c.holders {
			if c.weight > 0 {
				pool[holder].concepts = append(pool[holder].concepts, id)
			}
		}
	}
	return concepts
}

func (c *concept) meet(holder int) {
	c.count++
	if len(c.holders) == 0 || c.holders[len(c.holders)-1] != holder {
		c.holders = append(c.holders, holder)
	}
}

// support counts the publishers beyond the first who state a concept where they
// write on the topic. What has to be covered anyway supports itself, the more so
// the more often it comes up.
func (c *concept) support(pool []candidate, sole bool) float64 {
	var publishers []string
	var relevance []float64
	own := 0.0
	for _, holder := range c.holders {
		part := pool[holder].part
		if sole || part.Document.Primary {
			own += part.Relevance
		}
		at := slices.Index(publishers, part.Document.Publisher)
		if at < 0 {
			at, publishers, relevance = len(publishers), append(publishers, part.Document.Publisher), append(relevance, 0)
		}
		relevance[at] = max(relevance[at], part.Relevance)
	}
	support := -slices.Max(relevance) + study.T("own", 0.4)*max(0, min(own, 3)-study.T("own1", 0.8))
	for _, share := range relevance {
		support += share
	}
	return math.Pow(max(0, support), study.T("suppow", 0.7))
}

// salienceOf weighs each term by the publishers that use it in a heading, in bold or as code.
func salienceOf(s *study.Study, words vocabulary) []float64 {
	type use struct {
		term      int32
		publisher string
	}
	salience := slices.Repeat([]float64{1}, len(words.counts))
	counted := map[use]float64{}
	for _, part := range s.Parts {
		terms := study.Terms(part.Title, part.Document.Lang)
		for _, stress := range part.Stressed {
			terms = append(terms, study.Terms(stress.Phrase, part.Document.Lang)...)
		}
		for _, term := range s.WithHalves(terms) {
			id, known := words.ids[term]
			if by := (use{id, part.Document.Publisher}); known && part.Relevance > counted[by] {
				salience[id] += study.T("sal", 2) * (part.Relevance - counted[by])
				counted[by] = part.Relevance
			}
		}
	}
	return salience
}
