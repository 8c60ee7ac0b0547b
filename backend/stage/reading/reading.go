// Package reading hands passages to a writer, and ties what it read back to the
// snapshot.
package reading

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

// Place names a passage of a source.
type Place struct {
	Source string
	text.Passage
}

// Places cuts a document into passages.
func Places(document guide.Document, maxBytes int) (places []Place) {
	for _, passage := range text.Passages(document.Text, maxBytes) {
		places = append(places, Place{document.ID, passage})
	}
	return places
}

// Key sorts places by source and offset.
func (p Place) Key() string { return fmt.Sprintf("%s/%09d", p.Source, p.Start) }

// Label names the place for people.
func (p Place) Label(source guide.Source) string {
	if len(p.Headings) == 0 {
		return source.Title
	}
	return source.Title + " › " + p.Headings[len(p.Headings)-1]
}

// Sheet is a passage that is being read.
type Sheet struct {
	writer.Passage
	place Place
}

// Open fetches the passage at a place.
func Open(r store.Reader, place Place) Sheet {
	source := record.Sources.Get(r, place.Source)
	passage := writer.Passage{Source: source, Headings: place.Headings, Text: record.Excerpt(r, source, place.Span)}
	if place.Opening.Len() > 0 {
		passage.Opening = record.Excerpt(r, source, place.Opening)
	}
	return Sheet{passage, place}
}

// Mention ties a reading to the snapshot. Evidence that is not there yields an
// anchor that does not hold, for the gate to find.
func (s Sheet) Mention(read writer.Reading) guide.Mention {
	mention := guide.Mention{Title: text.OneLine(read.Title), Main: read.Main, Facts: s.Facts(read.Facts)}
	anchors := s.anchors(read.Evidence)
	for _, fact := range mention.Facts {
		if len(anchors) == 0 && read.Evidence.Quote == "" {
			anchors = fact.Anchors
		}
	}
	mention.Evidence = guide.Anchor{Source: s.Source.ID, Quote: read.Evidence.Quote}
	if len(anchors) > 0 {
		mention.Evidence = slices.MaxFunc(anchors, func(a, b guide.Anchor) int { return cmp.Compare(a.Len(), b.Len()) })
	}
	mention.Headings = s.place.HeadingsAt(mention.Evidence.Start)
	mention.ID = guide.ID(s.Source.ID, mention.Title, mention.Evidence.Quote)
	return mention
}

// Facts ties statements to the snapshot. Evidence that is not there yields a
// fact without anchors.
func (s Sheet) Facts(statements []writer.Statement) (facts []guide.Fact) {
	for _, statement := range statements {
		if strings.TrimSpace(statement.Text) == "" {
			continue
		}
		fact := guide.Fact{
			Title: text.OneLine(statement.Title), Text: statement.Text,
			Source: s.Source.ID, Passage: s.place.Span, Anchors: s.anchors(statement.Evidence),
		}
		fact.ID = guide.ID(fact.Source, fact.Text, fact.Quotes())
		fact.Headings = s.place.HeadingsAt(fact.Offset())
		facts = append(facts, fact)
	}
	return facts
}

func (s Sheet) anchors(evidence writer.Evidence) []guide.Anchor {
	spans := evidence.Spans
	if len(spans) == 0 && evidence.Quote != "" {
		if span, found := text.Locate(evidence.Quote, s.Text); found {
			spans = []text.Span{span}
		}
	}
	return Anchors(s.Source.ID, s.Text, s.place.Start, spans)
}

// Anchors quotes spans of a passage that starts at offset in its snapshot.
// Neighbours become one quote.
func Anchors(source, passage string, offset int, spans []text.Span) (anchors []guide.Anchor) {
	spans = slices.DeleteFunc(slices.Clone(spans), func(span text.Span) bool { return !span.Within(passage) })
	slices.SortFunc(spans, func(a, b text.Span) int { return cmp.Compare(a.Start, b.Start) })
	for i := 0; i < len(spans); {
		run := spans[i]
		for i++; i < len(spans) && strings.TrimSpace(passage[run.End:max(run.End, spans[i].Start)]) == ""; i++ {
			run.End = max(run.End, spans[i].End)
		}
		anchors = append(anchors, guide.Anchor{Source: source, Span: run.Shift(offset), Quote: run.Of(passage)})
	}
	return anchors
}

// Forgive turns a writer's refusal of this passage into a finding, and returns
// any other error.
func (s Sheet) Forgive(job record.Job, node string, err error) error {
	if fault.CodeOf(err) != writer.Refused {
		return err
	}
	record.Report(job, guide.Finding{
		Node: node, Kind: guide.UnreadPassage, Item: guide.ID(s.place.Key()),
		Subject: s.place.Label(s.Source), Detail: err.Error(), Severity: guide.Notice,
	})
	return nil
}
