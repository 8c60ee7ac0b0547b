package index

import (
	"context"
	"errors"

	bleve "github.com/blevesearch/bleve_index_api"
)

// postings reads a view of the index. It keeps its first error, and finds
// nothing from then on.
type postings struct {
	ctx  context.Context
	view bleve.IndexReader
	err  error
}

func (p *postings) ok(err error) bool {
	if p.err == nil {
		p.err = err
	}
	return p.err == nil
}

// count returns the number of entries that hold a term.
func (p *postings) count(field, term string) int {
	reader, err := p.view.TermFieldReader(p.ctx, []byte(term), field, false, false, false)
	if !p.ok(err) {
		return 0
	}
	defer func() { p.ok(reader.Close()) }()
	return int(reader.Count())
}

// weighed visits the entries that hold a term: how often, among how many words.
func (p *postings) weighed(field, term string, visit func(entry uint64, times, length float64)) {
	p.walk(field, term, true, func(found *bleve.TermFieldDoc) {
		visit(found.ID.Value(), float64(found.Freq), 1/(found.Norm*found.Norm))
	})
}

// each visits the entries that hold a term.
func (p *postings) each(field, term string, visit func(entry uint64)) {
	p.walk(field, term, false, func(found *bleve.TermFieldDoc) { visit(found.ID.Value()) })
}

func (p *postings) walk(field, term string, counted bool, visit func(*bleve.TermFieldDoc)) {
	reader, err := p.view.TermFieldReader(p.ctx, []byte(term), field, counted, counted, false)
	if !p.ok(err) {
		return
	}
	var reused bleve.TermFieldDoc
	for {
		found, err := reader.Next(reused.Reset())
		if found == nil || err != nil {
			p.ok(errors.Join(err, reader.Close()))
			return
		}
		visit(found)
	}
}

// nearest returns the most frequent term within so many edits, or "".
func (p *postings) nearest(field, term string, edits int) string {
	fuzzy, ok := p.view.(bleve.IndexReaderFuzzy)
	if !ok {
		return ""
	}
	dictionary, err := fuzzy.FieldDictFuzzy(field, term, edits, "")
	if !p.ok(err) {
		return ""
	}
	best, most := "", 0
	for {
		found, err := dictionary.Next()
		if found == nil || err != nil {
			p.ok(errors.Join(err, dictionary.Close()))
			return best
		}
		if holders := p.count(field, found.Term); holders > most {
			best, most = found.Term, holders
		}
	}
}
