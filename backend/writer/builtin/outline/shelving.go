package outline

import (
	"math"
	"slices"
)

const (
	usualChapter = 1150 // words
	mostChapters = 20
	stranger     = 0.18 // a section that belongs less than this is out of place
)

// shelving weighs choices of chapters. The guide's length bounds its work, whatever the corpus.
type shelving struct {
	words []float64 // by section
	usual float64   // words of a chapter
	most  int       // chapters
}

func shelvingOf(sections []*section) (s shelving) {
	var total float64
	for _, sec := range sections {
		words := float64(wordsIn(sec.passages))
		s.words, total = append(s.words, words), total+words
	}
	count := max(1, min(max(total/usualChapter, math.Sqrt(float64(len(sections)))), mostChapters))
	s.usual, s.most = total/count, int(math.Round(count))
	return s
}

// choose adds, drops and swaps chapters for as long as that gains something.
func (s shelving) choose(possible []*chapter) (chosen []*chapter) {
	for worth, gained := 0.0, true; gained; {
		gained = false
		best := chosen
		try := func(choice []*chapter) {
			if w := s.worth(choice); w > worth+1 {
				best, worth, gained = choice, w, true
			}
		}
		tryEachWith := func(others []*chapter) {
			for _, c := range possible {
				if !slices.ContainsFunc(others, c.twinOf) {
					try(append(slices.Clip(others), c))
				}
			}
		}
		if len(chosen) < s.most {
			tryEachWith(chosen)
		}
		for i := 0; i < len(chosen) && !gained; i++ {
			others := slices.Concat(chosen[:i], chosen[i+1:])
			try(others)
			tryEachWith(others)
		}
		chosen = best
	}
	return chosen
}

// worth counts the words that are at home. A chapter that is very long or short
// counts less, one with a single section nothing, and each has its price.
func (s shelving) worth(chapters []*chapter) (worth float64) {
	const long, short, price = 2, 0.5, 0.04 // shares of a usual chapter
	tallies := make([]struct{ gain, words, sections float64 }, len(chapters))
	for i, words := range s.words {
		if home := homeOf(i, chapters, stranger); home >= 0 {
			t := &tallies[home]
			t.gain, t.words, t.sections = t.gain+words*(chapters[home].belongs[i]-stranger), t.words+words, t.sections+1
		}
	}
	for _, t := range tallies {
		if worth -= price * s.usual; t.sections > 1 {
			worth += t.gain * min(1, math.Pow(long*s.usual/t.words, 0.7), t.words/(short*s.usual))
		}
	}
	return worth
}

// homeless counts the words of the sections that are strangers everywhere.
func (s shelving) homeless(chapters []*chapter) (total float64) {
	for i, words := range s.words {
		if homeOf(i, chapters, stranger) < 0 {
			total += words
		}
	}
	return total
}

// homeOf returns the chapter that a section belongs to most, or -1 if that is no more than least.
func homeOf(section int, chapters []*chapter, least float64) int {
	home := -1
	for i, c := range chapters {
		if c.belongs[section] > least {
			home, least = i, c.belongs[section]
		}
	}
	return home
}
