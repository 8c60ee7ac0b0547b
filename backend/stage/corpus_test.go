package stage_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/testkit/web"
	"leitfaden/backend/writer"
)

func TestAGuideQuotesItsSources(t *testing.T) {
	s := newWorkshop(t, club, shop)
	book := s.finish(&plain{})
	if len(book.Chapters) != 3 || book.Coverage() != 1 || book.Draft || book.Version != 1 {
		t.Fatalf("got %+v", book)
	}
	for _, section := range sectionsOf(book) {
		if len(section.Citations) != 2 {
			t.Errorf("%s has %d citations, want one from each publisher", section.Title, len(section.Citations))
		}
		for _, c := range section.Citations {
			snapshot := record.Snapshots.Get(s.records(), book.Sources[c.Source-1].Snapshot)
			if c.Anchor.Of(snapshot) != c.Quote || c.Claim.Of(section.Markdown) != c.Text {
				t.Errorf("%+v does not stand where it says", c)
			}
		}
	}
}

func TestAPointNeedsTwoPublishersOrAPrimarySource(t *testing.T) {
	const tails = "\n## Tails\n\nA ribbon at the back calms a restless flyer.\n"
	t.Run("one witness", func(t *testing.T) {
		book := newWorkshop(t, club+tails, shop).finish(&plain{})
		if statusOf(book, "Tails") != guide.Unconfirmed || holds(book, "ribbon") {
			t.Errorf("got %+v", book.Checklist)
		}
	})
	t.Run("a copy is no witness", func(t *testing.T) {
		s := newWorkshop(t, club+tails, shop, club+tails)
		if book := s.finish(&plain{}); statusOf(book, "Tails") != guide.Unconfirmed {
			t.Errorf("got %+v", book.Checklist)
		}
		s.wantFinding(guide.DuplicateSource, guide.FindingOpen)
	})
	t.Run("a witness in passing", func(t *testing.T) {
		book := newWorkshop(t, club+tails, shop+"\nTails are sold by the metre.\n").finish(&plain{})
		if statusOf(book, "Tails") != guide.Covered {
			t.Errorf("got %+v", book.Checklist)
		}
	})
	t.Run("primary", func(t *testing.T) {
		s := newWorkshop(t, club+tails, shop)
		s.brief.Inputs[0].Primary = true
		if book := s.finish(&plain{}); statusOf(book, "Tails") != guide.Covered {
			t.Errorf("got %+v", book.Checklist)
		}
	})
	t.Run("a single publisher", func(t *testing.T) {
		book := newWorkshop(t, club).finish(&plain{})
		if book.Coverage() != 1 || !slices.Contains(book.Notes, guide.Note{Kind: guide.NoteSinglePublisher, Detail: "a.md"}) {
			t.Errorf("got %+v", book.Notes)
		}
	})
}

// misreader changes what is read.
type misreader struct {
	plain
	change func(writer.Passage, []writer.Reading) ([]writer.Reading, error)
}

func (w *misreader) ReadPoints(ctx context.Context, passage writer.Passage) ([]writer.Reading, error) {
	readings, _ := w.plain.ReadPoints(ctx, passage)
	return w.change(passage, readings)
}

func TestAFalseQuoteBlocksTheCorpusGate(t *testing.T) {
	s := newWorkshop(t, club, shop)
	book := s.finish(&misreader{change: func(_ writer.Passage, readings []writer.Reading) ([]writer.Reading, error) {
		return append(readings, writer.Reading{Title: "Magic", Evidence: writer.Evidence{Quote: "Every flyer is lifted by a tiny invisible dragon."}}), nil
	}})
	s.wantTaken("gate_corpus", "agree_points", 1)
	s.wantFinding(guide.FalseQuote, guide.FindingFixed)
	if statusOf(book, "Magic") != "" {
		t.Error("the invented point is on the checklist")
	}
}

func TestARefusedPassageCostsOnlyItself(t *testing.T) {
	s := newWorkshop(t, club, shop, "# Kites at war\n\n## Blades\n\nSome fighters glue glass to their string.\n")
	book := s.finish(&misreader{change: func(passage writer.Passage, readings []writer.Reading) ([]writer.Reading, error) {
		if strings.Contains(passage.Text, "glass") {
			return nil, fault.New(writer.Refused, "moderated")
		}
		return readings, nil
	}})
	s.wantFinding(guide.UnreadPassage, guide.FindingOpen)
	if len(book.Chapters) != 3 {
		t.Errorf("got %d chapters", len(book.Chapters))
	}
}

func TestWithoutSourcesOnTheTopicThereIsNoGuide(t *testing.T) {
	t.Run("none", func(t *testing.T) { newWorkshop(t).halt(&plain{}, engine.Failed, guide.NoSources) })
	t.Run("on something else", func(t *testing.T) {
		s, w := newWorkshop(t, club, shop), &plain{}
		s.brief.Topic = "Sourdough"
		s.halt(w, engine.Failed, guide.OffTopic)
		if read := w.forget()["ReadPoints"]; len(read) > 0 || !strings.Contains(s.status.Message, "Sourdough") {
			t.Errorf("read %q, and said %q", read, s.status.Message)
		}
	})
}

func TestTheBuiltinWriterSaysAtOnceThatItCannotTranslate(t *testing.T) {
	s, w := newWorkshop(t, club, shop), &plain{}
	s.brief.Writer, s.brief.Lang = guide.BuiltinWriter, "de"
	s.halt(w, engine.Paused, guide.OtherLanguage)
	if asked := w.forget(); len(asked) > 0 {
		t.Errorf("asked %v first", asked)
	}
	s.version, s.brief.KeepLanguage = 2, true
	if book := s.finish(w); !slices.Contains(book.Notes, guide.Note{Kind: guide.NoteOtherLanguage}) {
		t.Errorf("got %+v", book.Notes)
	}
}

// goOnline publishes sources on the stand-in web, each on a site of its own.
func (s *workshop) goOnline(sources ...string) {
	s.brief.NoWeb, s.brief.Inputs = false, nil
	for i, source := range sources {
		s.web.Publish(web.Page{URL: "http://" + string(rune('a'+i)) + ".invalid/kites.md", Body: []byte(strings.Replace(source, "## ", praise[i]+"\n\n## ", 1))})
	}
}

// A page that was found has to dwell on the topic.
var praise = []string{
	strings.Repeat("Our members love kites, and on most weekends you will see their kites over the meadow. ", 8),
	strings.Repeat("We have sold kites for many years, and all of the kites are tested before they leave us. ", 8),
	strings.Repeat("This is a page about kites that was written by people who have built kites all their lives. ", 8),
}

func TestTheReturnEdgeBringsNewLenses(t *testing.T) {
	s, w := newWorkshop(t), &plain{}
	s.goOnline(club, shop)
	s.finish(w)
	s.wantTaken("gate_corpus", "plan", 1)
	if lenses := strings.ToLower(strings.Join(w.forget()["PlanQueries"], " ")); !strings.Contains(lenses, "overview") || !strings.Contains(lenses, "safety") {
		t.Errorf("the lenses were %q, want the first ones and the sources' headings", lenses)
	}
}

type panicking struct{ plain }

func (*panicking) FindWitnesses(context.Context, []writer.Question) ([]int, error) { panic("lost") }

func TestAPanicInAWorkersGoroutinePausesTheRun(t *testing.T) {
	s := newWorkshop(t, club+"\n## Tails\n\nA ribbon calms a restless flyer.\n", shop+"\nTails are sold by the metre.\n")
	s.halt(&panicking{}, engine.Paused, engine.TasksFailed)
	s.finish(&plain{})
}
