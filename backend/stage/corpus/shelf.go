package corpus

import (
	"slices"
	"time"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/reading"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
	"leitfaden/backend/text"
)

// staysFresh is how long a new guide takes another's snapshot without asking its site.
const staysFresh = 7 * 24 * time.Hour

// Shelf is what other guides have learned. Only pages that a search found carry
// over: never a file, nor a page that the user named.
type Shelf struct {
	// Guides are the versions that have passed their gates, newest first.
	Guides []store.Reader
	// Model identifies this run's model and prompts. Another's reading is not taken over.
	Model string
}

// terms are all that a reading depends on, beside its passage.
type terms struct {
	Topic, Focus, Lang, Writer, Model string
	Thorough                          bool
}

var (
	runTerms = store.NewCell[terms]("terms")
	// borrowed holds the readings that came from other guides, which may be gone by the next refresh.
	borrowed = store.NewLastingTable[[]guide.Mention]("borrowed-readings")
)

func (s *Stage) terms() terms {
	b := s.Brief
	return terms{b.Topic, b.Focus, b.Lang, b.Writer, s.Shelf.Model, b.Depth == guide.Thorough}
}

// serves reports whether a reading made on these terms holds what one on the
// wanted terms would: the topic is the same or wider, and all else is equal.
func (t terms) serves(wanted terms) bool {
	topic, wantedTopic := text.Words(t.Topic), slices.Sorted(slices.Values(text.Words(wanted.Topic)))
	if t.Focus == "" {
		wanted.Focus = ""
	}
	wanted.Topic = t.Topic
	return t == wanted && len(topic) > 0 && len(lacking(topic, wantedTopic)) == 0
}

// foundIn returns a source that a finished guide found and used.
func foundIn(finished store.Reader, id string) (guide.Source, bool) {
	source, ok := record.Sources.Find(finished, id)
	return source, ok && !source.Given && !source.Local && slices.Contains(record.InUse.Get(finished), id)
}

// snapshot returns the newest snapshot that another guide has of a page.
func (shelf Shelf) snapshot(location string) (snapshot, bool) {
	for _, finished := range shelf.Guides {
		if source, ok := foundIn(finished, guide.ID(location)); ok {
			snap := snapshot{Document: record.Document(finished, source.ID), raw: record.Raw.Get(finished, source.Raw), shelved: true}
			return snap, snap.Text != "" && snap.raw != nil
		}
	}
	return snapshot{}, false
}

// subject returns what another guide settled on the same question.
func (shelf Shelf) subject(asked string) (subject, bool) {
	for _, finished := range shelf.Guides {
		if subj := runSubject.Get(finished); subj.Asked == asked {
			return subj, true
		}
	}
	return subject{}, false
}

// fromShelf returns the pages of other guides that are about the subject.
func (s *Stage) fromShelf(subj subject) (locations []string) {
	seen := map[string]bool{}
	for _, finished := range s.Shelf.Guides {
		// Without an article of its own, a subject cannot tell a namesake from itself.
		if theirs := runSubject.Get(finished); theirs.Asked == "" || theirs.Meaning != "" && subj.Title == "" {
			continue
		}
		for _, id := range record.InUse.Get(finished) {
			source, ok := foundIn(finished, id)
			if key := s.pageKey(source.Location); ok && !seen[key] {
				seen[key] = true
				if s.checkFound(subj, record.Document(finished, id)) == nil {
					locations = append(locations, source.Location)
				}
			}
		}
	}
	return spread(locations, s.quota().first)
}

// borrowReading returns what a finished guide's model read in the same passage,
// which saves the call. Its facts then pass this guide's checks like any others.
func (s *Stage) borrowReading(job *engine.Job, source guide.Source, place reading.Place) ([]guide.Mention, bool) {
	if source.Given || s.Brief.Writer != guide.ModelWriter {
		return nil, false
	}
	key := guide.ID(source.Snapshot, place.Key(), s.asked(), s.Shelf.Model, string(s.Brief.Depth))
	if mentions, ok := borrowed.Find(job, key); ok {
		return mentions, true
	}
	// What this guide has read itself, it keeps.
	if record.Sources.Get(job.Previous, source.ID).Snapshot == source.Snapshot && runTerms.Get(job.Previous) == s.terms() {
		return nil, false
	}
	for _, finished := range s.Shelf.Guides {
		theirs, ok := foundIn(finished, source.ID)
		if !ok || theirs.Snapshot != source.Snapshot || theirs.Primary != source.Primary || !runTerms.Get(finished).serves(s.terms()) {
			continue
		}
		if mentions := record.Readings.Get(finished, place.Key()); len(mentions) > 0 {
			borrowed.Put(job, key, mentions)
			return mentions, true
		}
	}
	return nil, false
}
