package stage_test

import (
	"context"
	"slices"
	"strings"
	"testing"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/testkit/web"
	"leitfaden/backend/writer"
)

// judge gives one verdict on every pair that holds a phrase.
type judge struct {
	plain
	phrase  string
	verdict guide.Relation
}

func (w *judge) ComparePairs(_ context.Context, pairs []writer.Pair) ([]guide.Relation, error) {
	return each(pairs, func(p writer.Pair) guide.Relation {
		if strings.Contains(p.A.Text, w.phrase) && strings.Contains(p.B.Text, w.phrase) {
			return w.verdict
		}
		return guide.Related
	})
}

func TestOnlyTrueDuplicatesMerge(t *testing.T) {
	for name, c := range map[string]struct {
		one, other string
		merge      bool
	}{
		"an acronym":      {"Kite Aerial Photography — hangs a camera from the string.", "KAP — takes pictures high above meadows.", true},
		"a subset":        {"Aerial Photography Permit Rules Abroad — ask before you hang a camera up.", "Aerial Photography — takes pictures high above meadows.", false},
		"another number":  {"Height — the legal limit for flying is 100 metres.", "Height — the legal limit for flying is 60 metres.", false},
		"a lost negation": {"Rain — a wet sail does harm the frame.", "Rain — a wet sail does not harm the frame.", false},
	} {
		t.Run(name, func(t *testing.T) {
			// Under different points, so that nothing but title and wording can nominate them.
			s := newWorkshop(t, club+"\n"+c.one+"\n", strings.Replace(shop, "## Lines", c.other+"\n\n## Lines", 1))
			book := s.finish(&judge{phrase: " — ", verdict: guide.Same})
			merged := slices.ContainsFunc(record.Facts.All(s.records()), func(f guide.Fact) bool { return len(f.Anchors) == 2 })
			if merged != c.merge || book.Coverage() != 1 || !holds(book, c.one) || !holds(book, c.other) {
				t.Errorf("merged: %v, want %v, with both quotes in the guide", merged, c.merge)
			}
		})
	}
}

// picky keeps one fact a point, and notes the conflicts that it has to write about.
type picky struct{ judge }

func (w *picky) ChooseFacts(_ context.Context, offers []writer.Offer) ([][]string, error) {
	return each(offers, func(o writer.Offer) []string { return ids(o.Facts[:1]) })
}

func (w *picky) Write(_ context.Context, task writer.Assignment) (string, error) {
	if len(task.Conflicts) > 0 {
		w.note("conflict", task.Title)
	}
	return faithful(task), nil
}

func TestAConflictKeepsBothSidesInOneSection(t *testing.T) {
	s := newWorkshop(t, club, shop+"\nA steady breeze of about 30 kilometres an hour suits them.\n")
	w := &picky{judge{phrase: "breeze", verdict: guide.Conflict}}
	book := s.finish(w)
	if wind := sectionsOf(book)["Wind"].Markdown; !strings.Contains(wind, "15") || !strings.Contains(wind, "30") || holds(book, "Gusty") {
		t.Errorf("got %q", wind)
	}
	if told := w.forget()["conflict"]; !slices.Equal(told, []string{"Wind"}) {
		t.Errorf("the author was told of conflicts in %q", told)
	}
}

func TestARelatedPairIsNeverAskedTwice(t *testing.T) {
	s, w := newWorkshop(t, club, shop), &plain{}
	s.finish(w)
	first := w.forget()["ComparePairs"]
	s.version++
	s.save(0, club+"\nGloves protect the fingers from burns.\n")
	s.finish(w)
	second := w.forget()["ComparePairs"]
	if len(first) == 0 || len(second) == 0 || slices.ContainsFunc(second, func(pair string) bool { return slices.Contains(first, pair) }) {
		t.Errorf("asked %q, then %q", first, second)
	}
}

func TestAWrongAnchorIsMendedOrItsFactLeftOut(t *testing.T) {
	s := newWorkshop(t, club, shop)
	w := &misreader{change: func(_ writer.Passage, readings []writer.Reading) ([]writer.Reading, error) {
		elsewhere := readings[1].Facts[0].Evidence
		readings[0].Evidence, readings[0].Facts[0].Evidence = readings[0].Facts[0].Evidence, elsewhere
		readings[1].Facts = append(readings[1].Facts, writer.Statement{Text: "Spools weigh 9 tonnes.", Evidence: elsewhere})
		return readings, nil
	}}
	book := s.finish(w)
	for _, citation := range sectionsOf(book)["Wind"].Citations {
		if citation.Quote != citation.Text {
			t.Errorf("%q is backed by %q", citation.Text, citation.Quote)
		}
	}
	s.wantFinding(guide.Unanchored, guide.FindingOpen)
	if asked := w.forget()["FindAnchors"]; holds(book, "tonnes") || !holds(book, "breeze") || !slices.Contains(asked, "Spools weigh 9 tonnes.") {
		t.Errorf("asked %q, and wrote %s", asked, chaptersOf(book))
	}
}

// gapped reads no facts on Safety, except those that mention goggles.
type gapped struct {
	misreader
	reread, waive bool
}

func newGapped() *gapped {
	return &gapped{change: func(_ writer.Passage, readings []writer.Reading) ([]writer.Reading, error) {
		for i, read := range readings {
			if read.Title == "Safety" && !strings.Contains(read.Facts[0].Text, "goggles") {
				readings[i].Evidence, readings[i].Facts = read.Facts[0].Evidence, nil
			}
		}
		return readings, nil
	}}
}

func (w *gapped) FillGap(_ context.Context, point guide.Point, _ writer.Passage, _ int) ([]writer.Statement, error) {
	w.note("FillGap", point.Title)
	if !w.reread {
		return nil, nil
	}
	return []writer.Statement{{Text: point.Witnesses[0].Quote, Evidence: writer.Evidence{Quote: point.Witnesses[0].Quote}}}, nil
}

func (w *gapped) WaiveGap(context.Context, guide.Point) (bool, string, error) {
	w.note("WaiveGap", "")
	return w.waive, "only hinted at", nil
}

func TestAGapIsClosedByRereading(t *testing.T) {
	s, w := newWorkshop(t, club, shop), newGapped()
	w.reread = true
	first := s.finish(w)
	if statusOf(first, "Safety") != guide.Covered || !holds(first, "thunderstorm") {
		t.Errorf("got %+v", first.Checklist)
	}
	w.forget()
	s.version++
	if second := s.finish(w); chaptersOf(second) != chaptersOf(first) || len(w.forget()["FillGap"]) > 0 {
		t.Error("the next version does not keep the fact that closed the gap")
	}
}

// searching publishes a page only once rereading has failed.
type searching struct {
	*gapped
	publish func()
}

func (w searching) FillGap(ctx context.Context, point guide.Point, passage writer.Passage, round int) ([]writer.Statement, error) {
	w.publish()
	return w.gapped.FillGap(ctx, point, passage, round)
}

func TestAGapClosesOnlyThroughTheReturnToSearch(t *testing.T) {
	s, w := newWorkshop(t), newGapped()
	s.goOnline(club, shop)
	book := s.finish(searching{w, func() {
		s.web.Publish(web.Page{URL: "http://c.invalid/care.md", Body: []byte("# Kites and care\n\n" + praise[2] + "\n\n## Safety\n\nWear goggles, and mind power cables, roads and any thunderstorm.\n")})
	}})
	s.wantTaken("gate_inventory", "search", 1)
	s.wantFinding(guide.Gap, guide.FindingFixed)
	if asked := w.forget(); !holds(book, "goggles") || len(asked["FillGap"]) != 2 || len(asked["WaiveGap"]) > 0 {
		t.Errorf("asked %v", asked)
	}
}

func TestAGapThatStaysNeedsAWaiver(t *testing.T) {
	t.Run("of the panel", func(t *testing.T) {
		s, w := newWorkshop(t, club, shop), newGapped()
		w.waive = true
		if book := s.finish(w); statusOf(book, "Safety") != guide.Waived || book.Coverage() > 0.67 || len(w.forget()["FillGap"]) != 2 {
			t.Errorf("got %+v", book.Checklist)
		}
	})
	t.Run("of the user", func(t *testing.T) {
		s, w := newWorkshop(t, club, shop), newGapped()
		s.halt(w, engine.Paused, guide.Gap)
		s.waive(guide.Gap, "we fly indoors")
		for ; s.version <= 3; s.version++ {
			if book := s.finish(w); statusOf(book, "Safety") != guide.Waived || len(book.Waivers) != 1 || book.Waivers[0].Reason != "we fly indoors" {
				t.Errorf("version %d has %+v and %+v", s.version, book.Checklist, book.Waivers)
			}
		}
	})
}
