package study

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strings"
	"unicode"

	"leitfaden/backend/text"
)

// Terms returns the stems of a text's content words, in order. Flags, paths and
// hyphenated names stay whole.
func Terms(markdown, lang string) []string {
	var terms []string
	for token := range strings.FieldsFuncSeq(markdown, endsToken) {
		token = strings.TrimRight(token, "./-_")
		if strings.ContainsAny(token, "./-_") && (lang != "de" || !isCompound(token)) {
			if strings.ContainsFunc(token, unicode.IsLetter) && len(token) > len("e.g") || token[0] == '-' {
				terms = append(terms, strings.ToLower(token))
			}
			continue
		}
		for _, word := range text.Words(token) {
			if len(word) > 1 && !text.IsStopWord(word, lang) {
				terms = append(terms, text.Stem(word, lang))
			}
		}
	}
	return terms
}

func endsToken(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsNumber(r) && r != '.' && r != '/' && r != '-' && r != '_'
}

// isCompound reports whether a capital follows a hyphen, as where nouns are joined.
func isCompound(token string) bool {
	_, tail, _ := strings.Cut(token, "-")
	return len(tail) > 2 && strings.IndexFunc(tail, unicode.IsUpper) == 0
}

// Vector weighs terms. It is sorted by term, so that sums come out the same each time.
type Vector []Weight

// Weight is a term's share in a vector.
type Weight struct {
	Term  string
	Value float64
}

// strongestTerms bounds the work of comparing vectors.
const strongestTerms = 80

// unit returns the strongest weights as a vector of length 1.
func unit(weights map[string]float64) Vector {
	vector := make(Vector, 0, len(weights))
	for term, value := range weights {
		vector = append(vector, Weight{term, value})
	}
	slices.SortFunc(vector, func(a, b Weight) int { return cmp.Or(cmp.Compare(b.Value, a.Value), cmp.Compare(a.Term, b.Term)) })
	vector = slices.Clone(vector[:min(len(vector), strongestTerms)])
	slices.SortFunc(vector, func(a, b Weight) int { return cmp.Compare(a.Term, b.Term) })
	length := math.Sqrt(vector.Dot(vector))
	for i := range vector {
		vector[i].Value /= length
	}
	return vector
}

// Dot returns the cosine of two vectors.
func (v Vector) Dot(other Vector) float64 {
	var sum float64
	for i, j := 0, 0; i < len(v) && j < len(other); {
		switch strings.Compare(v[i].Term, other[j].Term) {
		case 0:
			sum += v[i].Value * other[j].Value
			i, j = i+1, j+1
		case -1:
			i++
		default:
			j++
		}
	}
	return sum
}

// Blend is a weighted sum of vectors in the making.
type Blend map[string]float64

// Add adds a vector, and returns the blend.
func (b Blend) Add(v Vector, share float64) Blend {
	for _, weight := range v {
		b[weight.Term] += share * weight.Value
	}
	return b
}

// Vector returns the sum.
func (b Blend) Vector() Vector { return unit(b) }

// Vector weighs terms by how often they occur there, and how rarely in the corpus.
func (s *Study) Vector(terms []string) Vector { return s.weigh(counted(terms)) }

func (s *Study) weigh(counts map[string]float64) Vector {
	weights := maps.Clone(counts)
	for term, count := range counts {
		if halves, compound := s.halves[term]; compound {
			weights[halves[0]] += count
			weights[halves[1]] += count
		}
	}
	for term, count := range weights {
		weights[term] = (1 + math.Log(count)) * s.Rarity(term)
		if s.holders[term] < 2 {
			weights[term] /= 2 // it links to nothing
		}
	}
	return unit(weights)
}

// Rarity returns a term's inverse frequency among the parts.
func (s *Study) Rarity(term string) float64 {
	return math.Log(float64(len(s.Parts)+2) / float64(max(1, s.holders[term])+1))
}

func counted(terms []string) map[string]float64 {
	counts := map[string]float64{}
	for _, term := range terms {
		counts[term]++
	}
	return counts
}

const several = "\x00"

// Shared reports whether more than one publisher uses a term.
func (s *Study) Shared(term string) bool { return s.publisher[term] == several }

// Names says from 0 to 1 how much of what is particular in a part's title some terms have.
func (s *Study) Names(part *Part, terms []string) float64 {
	var named, whole float64
	for _, term := range part.Gist {
		if whole += s.Rarity(term); slices.ContainsFunc(terms, func(other string) bool { return Root(other) == Root(term) }) {
			named += s.Rarity(term)
		}
	}
	if whole == 0 {
		return 1
	}
	return named / whole
}

// Root shortens a term so far that a noun and its verb are the same.
func Root(term string) string { return term[:min(len(term), 7)] }

// Unique reports whether only one part has a term.
func (s *Study) Unique(term string) bool { return s.holders[term] == 1 }
