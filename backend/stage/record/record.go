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
	Relations = store.NewLastingTable[Relation]("relations")
	// Witnessed holds the answer to each search for a witness, misses included.
	Witnessed = store.NewLastingTable[int]("witnessed")
	// Waivers holds the user's reasons for letting findings pass, by finding id.
	Waivers = store.NewLastingTable[string]("waivers")
	// Published is the newest version that has passed its gates.
	Published = store.NewLastingCell[int]("published")
)

// The corpus stage.
var (
	Sources  = store.NewTable[guide.Source]("sources") // all that were read
	InUse    = store.NewCell[[]string]("in-use")       // their ids, without copies and strays
	Notes    = store.NewTable[guide.Note]("notes")     // by kind
	Readings = store.NewTable[Reading]("readings")     // by source and offset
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
	Drafts  = store.NewTable[Draft]("drafts") // sections, and takeaways under their chapter's id
	Intros  = store.NewTable[string]("intros")
	Book    = store.NewCell[guide.Book]("book")
)

// Reading is what one passage gave.
type Reading struct {
	Source   string
	Passage  text.Passage
	Mentions []guide.Mention
}

// Relation is the verdict on two facts.
type Relation struct {
	A, B string
	Is   guide.Relation
}

// Selection is what became of a point.
type Selection struct {
	Offered []string // facts
	Kept    []string // those in the guide; the rest are left out
	Rereads int      // how often its evidence was read again
	Waiver  string   // why the guide does without it
}

// Draft is a text on its way through the checks. Each verdict is bound to the
// text that it was made on.
type Draft struct {
	Text     string
	Note     string   // the user's wish that it was written to
	Earlier  []string // ids of its former texts, one for each fix
	Faults   string   // the kinds of finding that the last fix was for
	Linted   string
	Reviewed string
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

// Document returns one source with its snapshot.
func Document(r store.Reader, id string) guide.Document {
	source := Sources.Get(r, id)
	return guide.Document{Source: source, Text: Snapshots.Get(r, source.Snapshot)}
}
