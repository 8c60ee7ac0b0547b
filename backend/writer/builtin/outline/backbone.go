package outline

import (
	"slices"

	"leitfaden/backend/writer/builtin/study"
)

// ownOutlines returns the outlines that the sources have: the main headings of
// each document, and the titles of each publisher's documents.
func ownOutlines(possible []*chapter, s *study.Study) (outlines [][]*chapter) {
	const fewestChapters = 3
	byPart := map[*study.Part]*chapter{}
	for _, c := range possible {
		byPart[c.part] = c
	}
	position := map[any]int{}
	for _, part := range s.Parts {
		var owner any = part.Parent
		if part.Parent == nil {
			owner = seriesOf(part.Document)
		} else if part.Parent.Parent != nil {
			continue
		}
		if _, begun := position[owner]; !begun {
			position[owner], outlines = len(outlines), append(outlines, nil)
		}
		if c := byPart[part]; c != nil && c.holdsOthers {
			outlines[position[owner]] = append(outlines[position[owner]], c)
		}
	}
	return slices.DeleteFunc(outlines, func(outline []*chapter) bool { return len(outline) < fewestChapters || len(outline) > 2*mostChapters })
}

// filledIn gives each section to the chapter whose title it fits best.
func filledIn(outline []*chapter, sections int) [][]int {
	groups := make([][]int, len(outline))
	for i := range sections {
		best := 0
		for g, c := range outline {
			if c.fits[i]+c.under[i] > outline[best].fits[i]+outline[best].under[i] {
				best = g
			}
		}
		groups[best] = append(groups[best], i)
	}
	return groups
}

// fitOf says how well the sections fit their chapters' titles.
func fitOf(chapters []*chapter, groups [][]int, weights []float64) (fit float64) {
	for g, group := range groups {
		for _, i := range group {
			fit += weights[i] * chapters[g].fits[i]
		}
	}
	return fit
}

// balanced reports whether no chapter would be a book, and most would be more than one section.
func balanced(groups [][]int, sections []*section) bool {
	const longestChapter = 4 * usualChapter
	thin := 0
	for _, group := range groups {
		words := 0
		for _, i := range group {
			words += wordsIn(sections[i].passages)
		}
		if words > longestChapter {
			return false
		}
		if len(group) < 2 {
			thin++
		}
	}
	return 2*thin <= len(groups)
}
