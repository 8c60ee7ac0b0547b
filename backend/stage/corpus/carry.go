package corpus

import (
	"slices"
	"sort"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/reading"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/text"
)

// errand is a passage to read. A model words all of a passage anew if any of it
// changes, which would rewrite every section that draws on it. So what was read
// in unchanged blocks stays, and a new reading counts only for the others.
type errand struct {
	reading.Place
	Kept []guide.Mention `json:",omitempty"`
	Open []text.Span     `json:",omitempty"`
}

func (e errand) settled() bool { return len(e.Kept) > 0 && len(e.Open) == 0 }

// errands cuts a document into passages, with what the last version read in them.
func (s *Stage) errands(job *engine.Job, document guide.Document, size int) (errands []errand) {
	for _, place := range reading.Places(document, size) {
		errands = append(errands, errand{Place: place})
	}
	before, had := record.Sources.Find(job.Previous, document.ID)
	if !had || s.Brief.Writer != guide.ModelWriter || before.Primary != document.Primary || runTerms.Get(job.Previous) != s.terms() {
		return errands
	}
	at := func(offset int) *errand {
		return &errands[max(0, sort.Search(len(errands), func(i int) bool { return errands[i].Start > offset })-1)]
	}
	edit := text.EditOf(record.Snapshots.Get(job, before.Snapshot), document.Text)
	open := edit.New
	for _, mention := range slices.Concat(record.Readings.Under(job.Previous, document.ID+"/")...) {
		kept, orphans := moved(mention, edit)
		if open = append(open, orphans...); kept == nil {
			continue
		}
		home := at(kept.Evidence.Start)
		for i := range kept.Facts {
			if kept.Facts[i].Passage = home.Span; kept.Facts[i].Anchors != nil {
				kept.Facts[i].Passage = at(kept.Facts[i].Offset()).Span
			}
		}
		home.Kept = append(home.Kept, *kept)
	}
	for _, span := range open {
		for offset := span.Start; offset < span.End; offset = at(offset).End { // passages cover the text
			at(offset).Open = append(at(offset).Open, span)
		}
	}
	return errands
}

// moved returns a mention at its new place, without the facts that an edit has
// touched, or nil. orphans are the untouched quotes of what is lost.
func moved(mention guide.Mention, edit text.Edit) (kept *guide.Mention, orphans []text.Span) {
	var stands bool
	mention.Evidence.Span, stands = edit.Moved(mention.Evidence.Span)
	var facts []guide.Fact
	for _, fact := range mention.Facts {
		var spans []text.Span
		for i, anchor := range fact.Anchors {
			if span, ok := edit.Moved(anchor.Span); ok {
				fact.Anchors[i].Span, spans = span, append(spans, span)
			}
		}
		if stands && len(spans) == len(fact.Anchors) {
			facts = append(facts, fact)
		} else {
			orphans = append(orphans, spans...)
		}
	}
	if mention.Facts = facts; !stands {
		return nil, orphans
	}
	return &mention, orphans
}

// join adds to what is kept those parts of a new reading that quote open text.
func (e errand) join(fresh []guide.Mention) []guide.Mention {
	if len(e.Kept) == 0 {
		return fresh
	}
	open := func(anchor guide.Anchor) bool {
		return slices.ContainsFunc(e.Open, func(span text.Span) bool { return anchor.Overlap(span) > 0 })
	}
	mentions := e.Kept
	for _, mention := range fresh {
		onOpenText := open(mention.Evidence)
		mention.Facts = slices.DeleteFunc(mention.Facts, func(fact guide.Fact) bool {
			return !slices.ContainsFunc(fact.Anchors, open) && (fact.Anchors != nil || !onOpenText)
		})
		switch same := slices.IndexFunc(mentions, func(m guide.Mention) bool { return m.ID == mention.ID }); {
		case same >= 0:
			mentions[same].Facts = append(mentions[same].Facts, mention.Facts...)
		case onOpenText || len(mention.Facts) > 0:
			mentions = append(mentions, mention)
		}
	}
	return mentions
}
