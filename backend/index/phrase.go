package index

import (
	"slices"

	bleve "github.com/blevesearch/bleve_index_api"
)

// phrase visits the entries that hold stems in a row. bleve's own phrase search
// takes several times as long, as it gathers all that highlighting would need.
func (p *postings) phrase(field string, stems []string, visit func(entry uint64)) {
	readers := make([]bleve.TermFieldReader, len(stems))
	for i, stem := range stems {
		reader, err := p.view.TermFieldReader(p.ctx, []byte(stem), field, true, false, true)
		if !p.ok(err) {
			return
		}
		defer func() { p.ok(reader.Close()) }()
		readers[i] = reader
	}
	at := make([]bleve.TermFieldDoc, len(stems))
	for entry := uint64(0); ; {
		wanted := entry
		for i, reader := range readers {
			if len(at[i].ID) == 0 || at[i].ID.Value() < entry {
				found, err := reader.Advance(bleve.NewIndexInternalID(nil, entry), at[i].Reset())
				if !p.ok(err) || found == nil {
					return
				}
			}
			entry = at[i].ID.Value()
		}
		if entry == wanted { // no reader went past it
			if inARow(at) {
				visit(entry)
			}
			entry++
		}
	}
}

func inARow(words []bleve.TermFieldDoc) bool {
	return slices.ContainsFunc(words[0].Vectors, func(first *bleve.TermFieldVector) bool {
		position := first.Pos
		for _, next := range words[1:] {
			position++
			if !slices.ContainsFunc(next.Vectors, func(v *bleve.TermFieldVector) bool { return v.Pos == position }) {
				return false
			}
		}
		return true
	})
}
