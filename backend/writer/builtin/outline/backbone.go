package outline

import (
	"slices"

	"leitfaden/backend/writer/builtin/study"
)

// backbone returns the best outline that a source has, if it is nearly as good as the
// chosen chapters: one author's chapters fit each other as no mixture does.
func (s shelving) backbone(chosen, possible []*chapter, corpus *study.Study) (best []*chapter) {
	// The less text there is, the less its words can tell against the author.
	toBeat := (0.55 + 0.25*min(1, s.usual/usualChapter)) * s.worth(chosen)
	for _, outline := range ownOutlines(possible, corpus) {
		if worth := s.worth(outline); worth > toBeat && s.homeless(outline) < s.usual {
			best, toBeat = outline, worth
		}
	}
	return best
}

// ownOutlines returns the main headings of each document, and the titles of each publisher's documents.
func ownOutlines(possible []*chapter, corpus *study.Study) (outlines [][]*chapter) {
	const fewestChapters = 3
	byPart, position := map[*study.Part]*chapter{}, map[any]int{}
	for _, c := range possible {
		byPart[c.part] = c
	}
	for _, part := range corpus.Parts {
		var owner any = part.Parent
		if part.Parent == nil {
			owner = seriesOf(part.Document)
		}
		if byPart[part] == nil || !part.HoldsOthers || part.Parent != nil && part.Parent.Parent != nil {
			continue
		}
		if _, begun := position[owner]; !begun {
			position[owner], outlines = len(outlines), append(outlines, nil)
		}
		outlines[position[owner]] = append(outlines[position[owner]], byPart[part])
	}
	return slices.DeleteFunc(outlines, func(outline []*chapter) bool { return len(outline) < fewestChapters || len(outline) > mostChapters })
}
