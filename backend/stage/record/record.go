// Package record declares the tables that the stages share.
package record

import (
	"cmp"
	"slices"

	"leitfaden/backend/guide"
	"leitfaden/backend/store"
	"leitfaden/backend/text"
)

// What all versions of a guide share.
var (
	Snapshots = store.NewLastingTable[string]("snapshots") // by Source.Snapshot
	Raw       = store.NewLastingTable[[]byte]("raw")       // by Source.Raw
	// Relations holds the verdict on each pair of facts that was judged.
	Relations = store.NewLastingTable[guide.Relation]("relations")
	// Witnessed holds the answer to each search for a witness, misses included.
	Witnessed = store.NewLastingTable[int]("witnessed")
	// Waivers holds the user's reasons for letting findings pass, by finding id.
	Waivers = store.NewLastingTable[string]("waivers")
)

// The corpus stage.
var (
	Sources  = store.NewTable[guide.Source]("sources")     // all that were read
	InUse    = store.NewCell[[]string]("in-use")           // their ids, without copies and strays
	Notes    = store.NewTable[guide.Note]("notes")         // by kind
	Readings = store.NewTable[[]guide.Mention]("readings") // by source and offset
	Points   = store.NewTable[guide.Point]("points")
)

// The inventory stage.
var (
	Facts      = store.NewTable[guide.Fact]("facts") // anchored and merged
	Selections = store.NewTable[Selection]("selections")
)

// The structure, writing and assembly stages.
var (
	Goals   = store.NewCell[[]guide.Goal]("goals")
	Outline = store.NewCell[guide.Outline]("outline")
	Plans   = store.NewTable[Plan]("plans")   // sections, and takeaways under their chapter's id
	Drafts  = store.NewTable[Draft]("drafts") // by the same ids
	Intros  = store.NewTable[string]("intros")
	Book    = store.NewCell[guide.Book]("book")
)

// Selection is what became of a point.
type Selection struct {
	Offered []string // facts
	Kept    []string // those in the guide; the rest are left out
	Rereads int      // how often its evidence was read again
	Needed  bool     // the panel has refused to waive it
	Waiver  string   // why the guide does without it
}

// Plan is what is to be written under one id.
type Plan struct {
	guide.Section
	Chapter   string // its title
	Position  int
	Known     []guide.Section // related earlier sections
	Takeaways bool
}

// Draft is a text on its way through the checks. Each verdict is bound to the
// text that it was made on.
type Draft struct {
	Text     string
	Note     string   // the user's wish that it was written to
	Earlier  []string // ids of its former texts, one for each fix
	Fixes    int      // how many of its fixes are spent
	Faults   string   // the kinds of finding that the last fix was for
	Linted   string
	Reviewed string
	Disputed string
}

// TextID identifies the draft's present text.
func (d Draft) TextID() string { return guide.ID(d.Text) }

// Checklist returns the confirmed points in the order of their sources.
func Checklist(r store.Reader) []guide.Point {
	return slices.DeleteFunc(AllPoints(r), func(p guide.Point) bool { return p.Status != guide.Confirmed })
}

// AllPoints returns the points in the order of their sources.
func AllPoints(r store.Reader) []guide.Point {
	points, sources := Points.All(r), Sources.Map(r)
	slices.SortStableFunc(points, func(a, b guide.Point) int {
		if len(a.Witnesses) == 0 || len(b.Witnesses) == 0 {
			return cmp.Compare(len(b.Witnesses), len(a.Witnesses))
		}
		x, y := a.Witnesses[0], b.Witnesses[0]
		return cmp.Or(cmp.Compare(sources[x.Source].Location, sources[y.Source].Location), cmp.Compare(x.Start, y.Start))
	})
	return points
}

// Mentions returns what was read in the corpus, in its order, each mention once.
func Mentions(r store.Reader, corpus guide.Corpus) (mentions []guide.Mention) {
	seen := map[string]bool{}
	for _, document := range corpus {
		Readings.Scan(r, document.ID+"/", func(_ string, reading []guide.Mention) bool {
			for _, mention := range reading {
				if !seen[mention.ID] {
					seen[mention.ID] = true
					mentions = append(mentions, sharing(mention, document.Text))
				}
			}
			return true
		})
	}
	return mentions
}

// sharing drops a mention's copies of text. Those of a corpus take several times its memory.
func sharing(m guide.Mention, snapshot string) guide.Mention {
	share := func(own *string, same string) {
		if *own == same {
			*own = same
		}
	}
	if m.Evidence.Within(snapshot) {
		share(&m.Evidence.Quote, m.Evidence.Of(snapshot))
	}
	for i := range m.Facts {
		fact := &m.Facts[i]
		share(&fact.Title, m.Title)
		share(&fact.Text, m.Evidence.Quote)
		for n := range fact.Anchors {
			share(&fact.Anchors[n].Quote, m.Evidence.Quote)
		}
		if slices.Equal(fact.Headings, m.Headings) {
			fact.Headings = m.Headings
		}
	}
	return m
}

// Corpus returns the sources in use, with their snapshots.
func Corpus(r store.Reader) guide.Corpus {
	var corpus guide.Corpus
	for _, id := range InUse.Get(r) {
		corpus = append(corpus, Document(r, id))
	}
	slices.SortFunc(corpus, func(a, b guide.Document) int { return cmp.Compare(a.Location, b.Location) })
	return corpus
}

// Excerpt returns a span of a source's snapshot.
func Excerpt(r store.Reader, source guide.Source, span text.Span) string {
	return store.Cut(Snapshots, r, source.Snapshot, span.Start, span.End)
}

// Document returns one source with its snapshot.
func Document(r store.Reader, id string) guide.Document {
	source := Sources.Get(r, id)
	return guide.Document{Source: source, Text: Snapshots.Get(r, source.Snapshot)}
}
