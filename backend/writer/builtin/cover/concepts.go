package cover

import (
	"math"
	"slices"

	"leitfaden/backend/writer/builtin/study"
)

// concept is something to cover: two terms in one sentence, a single term, or a subject.
type concept struct {
	terms   [2]int // the same twice unless it is a pair
	holders []int  // candidates
	count   int    // sentences
	weight  float64
	left    float64 // of its weight, after what the picks cover
}

func (c *concept) isPair() bool { return c.terms[0] != c.terms[1] }

func (c *concept) meet(holder int) {
	c.count++
	if len(c.holders) == 0 || c.holders[len(c.holders)-1] != holder {
		c.holders = append(c.holders, holder)
	}
}

// reach is how many terms apart the two of a pair may stand.
const reach = 5

// vocabulary numbers the terms and counts the sentences that use them.
type vocabulary struct {
	ids       map[string]int
	counts    []int
	sentences int
}

func (v *vocabulary) read(sentence []string) (ids []int) {
	v.sentences++
	for _, term := range sentence {
		id, known := v.ids[term]
		if !known {
			id = len(v.counts)
			v.ids[term], v.counts = id, append(v.counts, 0)
		}
		if !slices.Contains(ids[max(0, len(ids)-4*reach):], id) {
			ids = append(ids, id)
			v.counts[id]++
		}
	}
	return ids
}

// weighConcepts finds the concepts, and gives each candidate those that have weight.
func (s *selection) weighConcepts() {
	const leastAffinity, mostAffinity = 0.5, 3 // of a pair: its pointwise mutual information
	const singleTerm = 6
	words := s.findConcepts()
	salience := salienceOf(s.corpus, words)
	for id := range s.concepts {
		c := &s.concepts[id]
		a, b := c.terms[0], c.terms[1]
		affinity := math.Log(float64(c.count) * float64(words.sentences+1) / float64(words.counts[a]*words.counts[b]))
		switch {
		case !c.isPair():
			c.weight = singleTerm * s.support(c) * affinity * salience[a]
		case affinity > leastAffinity:
			c.weight = s.support(c) * min(affinity, mostAffinity) * math.Pow(salience[a]*salience[b], 0.8)
		}
	}
	s.concepts = append(slices.DeleteFunc(s.concepts, func(c concept) bool { return c.weight == 0 }), slices.Concat(s.subjectsOf(), s.counterpartsOf())...)
	for id := range s.concepts {
		c := &s.concepts[id]
		c.left = c.weight
		for _, holder := range c.holders {
			s.pool[holder].concepts = append(s.pool[holder].concepts, id)
		}
	}
}

func (s *selection) findConcepts() vocabulary {
	words := vocabulary{ids: map[string]int{}}
	sentences := make([][][]int, len(s.pool))
	for i := range s.pool {
		for _, sentence := range s.pool[i].sentences {
			sentences[i] = append(sentences[i], words.read(sentence))
		}
	}
	for _, own := range sentences {
		for n := range own {
			own[n] = slices.DeleteFunc(own[n], func(term int) bool { return words.counts[term] < 2 && !s.roomy })
		}
	}
	ids, key := map[int]int{}, func(a, b int) int { return min(a, b)*len(words.counts) + max(a, b) }
	rare := rarePairs(sentences, key)
	eachPair(sentences, func(holder, a, b int) {
		if a != b && rare(key(a, b)) {
			return
		}
		id, known := ids[key(a, b)]
		if !known {
			id = len(s.concepts)
			ids[key(a, b)], s.concepts = id, append(s.concepts, concept{terms: [2]int{a, b}})
		}
		s.concepts[id].meet(holder)
	})
	return words
}

// rarePairs tells the pairs that a very large corpus has too seldom to be worth
// their memory. It counts by hash, so a few of them pass.
func rarePairs(sentences [][][]int, key func(a, b int) int) func(key int) bool {
	const pairsPerStep, counters = 3_000_000, 16_777_259 // a prime
	total := 0
	eachPair(sentences, func(_, _, _ int) { total++ })
	if total < pairsPerStep {
		return func(int) bool { return false }
	}
	counts := make([]uint8, counters)
	eachPair(sentences, func(_, a, b int) {
		if count := &counts[key(a, b)%counters]; *count < math.MaxUint8 {
			*count++
		}
	})
	return func(key int) bool { return int(counts[key%counters]) <= total/pairsPerStep }
}

// eachPair visits each term with itself and with those within reach.
func eachPair(sentences [][][]int, visit func(holder, a, b int)) {
	for holder, own := range sentences {
		for _, sentence := range own {
			for at, a := range sentence {
				for _, b := range sentence[at:min(len(sentence), at+1+reach)] {
					visit(holder, a, b)
				}
			}
		}
	}
}

// support grows with the publishers beyond the first who state a concept where
// they write on the topic. What needs no witness supports itself, the more so the
// more of its parts bring it up.
func (s *selection) support(c *concept) float64 {
	const ownShare, mostOwn = 0.4, 4
	var publishers []string
	var relevance []float64
	var last *study.Part
	own := 0.0
	for _, holder := range c.holders {
		part := s.pool[holder].part
		if part == last {
			continue
		}
		if last = part; (s.roomy || s.needsNoWitness(&s.pool[holder])) && part.Relevance >= study.OnTopic {
			own++
		}
		at := slices.Index(publishers, part.Document.Publisher)
		if at < 0 {
			at, publishers, relevance = len(publishers), append(publishers, part.Document.Publisher), append(relevance, 0)
		}
		relevance[at] = max(relevance[at], part.Relevance)
	}
	support := ownShare * max(0, min(own, mostOwn)-0.5)
	slices.Sort(relevance)
	for _, share := range relevance[:max(0, len(relevance)-1)] {
		support += share
	}
	return support
}

// salienceOf weighs each term by the publishers that use it in a heading, in bold or as code.
func salienceOf(corpus *study.Study, words vocabulary) []float64 {
	const perPublisher = 10
	type use struct {
		term      int
		publisher string
	}
	salience := slices.Repeat([]float64{1}, len(words.counts))
	counted := map[use]float64{}
	for _, part := range corpus.Parts {
		terms := study.Terms(part.Title, part.Document.Lang)
		for _, stress := range part.Stressed {
			terms = append(terms, study.Terms(stress.Phrase, part.Document.Lang)...)
		}
		for _, term := range corpus.WithHalves(terms) {
			id, known := words.ids[term]
			if by := (use{id, part.Document.Publisher}); known && part.Relevance > counted[by] {
				salience[id] += perPublisher * (part.Relevance - counted[by])
				counted[by] = part.Relevance
			}
		}
	}
	return salience
}
