package outline

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"

	"leitfaden/backend/writer/builtin/excerpt"
	"leitfaden/backend/writer/builtin/study"
)

var digits = regexp.MustCompile(`\d+`)

// place is where a passage stands in a work: a document, or all numbered documents of a publisher.
type place struct {
	work     string
	position float64 // from 0 to 1
}

// seriesOf names the documents that may be parts of one work: a publisher's, or the user's own.
func seriesOf(document *study.Document) string {
	if document.Primary && document.Local {
		return ""
	}
	return document.Publisher
}

// places returns a function that gives a passage's place.
func places(s *study.Study) func(*passage) place {
	numbers := map[*study.Document][]int{}
	for _, document := range s.Documents {
		numbering := excerpt.Number(document.Parts[0].Heading)
		if numbering == "" && document.Primary && document.Local {
			numbering = filepath.Base(document.Location)
		}
		for _, word := range digits.FindAllString(numbering, -1) {
			if number, err := strconv.Atoi(word); err == nil {
				numbers[document] = append(numbers[document], number)
			}
		}
	}
	workOf := func(document *study.Document) string {
		if numbers[document] != nil {
			return seriesOf(document)
		}
		return document.ID
	}
	offsets, lengths := map[*study.Document]int{}, map[string]int{}
	for _, document := range slices.SortedStableFunc(slices.Values(s.Documents), func(a, b *study.Document) int { return slices.Compare(numbers[a], numbers[b]) }) {
		offsets[document] = lengths[workOf(document)]
		lengths[workOf(document)] += len(document.Text)
	}
	return func(p *passage) place {
		work := workOf(p.part.Document)
		return place{work, float64(offsets[p.part.Document]+p.start) / float64(lengths[work])}
	}
}
