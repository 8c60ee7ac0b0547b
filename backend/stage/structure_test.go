package stage_test

import (
	"context"
	"testing"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/stage/structure"
	"leitfaden/backend/store"
	"leitfaden/backend/writer"
)

// sloppy forgets a point, a fact and a section, and gives everything one title.
type sloppy struct{ plain }

func (w *sloppy) SetGoals(_ context.Context, _ guide.Corpus, points []writer.Offer, _ []guide.Goal) ([]guide.Goal, error) {
	return []guide.Goal{{Title: "Basics", Points: []string{points[0].Point.ID, "invented"}}}, nil
}

func (w *sloppy) GroupSections(_ context.Context, _ func() guide.Corpus, _ guide.Goal, points []writer.Offer) ([]guide.Section, error) {
	return each(points, func(o writer.Offer) guide.Section {
		return guide.Section{Title: "Basics", Facts: []string{o.Facts[0].ID, o.Facts[0].ID}}
	})
}

func (w *sloppy) Arrange(_ context.Context, draft guide.Outline, _ map[string]guide.Fact) (guide.Outline, error) {
	return draft[1:], nil
}

func TestNothingIsLostToASloppyArchitect(t *testing.T) {
	s := newWorkshop(t, club, shop)
	book := s.finish(&sloppy{})
	s.wantTaken("gate_structure", "group_sections", 1)
	s.wantFinding(guide.Misplaced, guide.FindingFixed)
	s.wantFinding(guide.FallbackOrder, guide.FindingOpen)
	sections, claims := sectionsOf(book), 0
	for _, section := range sections {
		claims += len(section.Citations)
	}
	for _, chapter := range book.Chapters {
		if _, twin := sections[chapter.Title]; twin {
			t.Errorf("two headings read %q", chapter.Title)
		}
	}
	if len(sections) != 3 || claims != 6 || book.Coverage() != 1 {
		t.Errorf("got %s", chaptersOf(book))
	}
}

func TestTheOutlineWaitsForItsReview(t *testing.T) {
	s, w := newWorkshop(t, club, shop), &plain{}
	s.brief.ReviewOutline = true
	s.halt(w, engine.Paused, guide.OutlineReview)
	if written := w.forget()["Write"]; len(written) > 0 {
		t.Errorf("%q was written before the review", written)
	}
	outline := record.Outline.Get(s.records())
	outline[2].Title, outline[2].Sections[0].Title = "First of all", " "
	s.update(func(r *store.Records) error { return structure.Approve(r, guide.Outline{outline[2], outline[0]}, "en") })
	for range 2 {
		book := s.finish(w)
		if len(book.Chapters) != 2 || book.Chapters[0].Title != "First of all" || book.Chapters[0].Sections[0].Title != "Safety" || statusOf(book, "Lines") != guide.Waived {
			t.Errorf("version %d: %s", s.version, chaptersOf(book))
		}
		s.version++
	}
}
