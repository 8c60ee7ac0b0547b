package stage_test

import (
	"context"
	"maps"
	"slices"
	"strings"
	"testing"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/writer"
)

// interrupting pauses the run after every passage read and every section written.
type interrupting struct {
	plain
	pause func()
}

func (w *interrupting) ReadPoints(ctx context.Context, passage writer.Passage) ([]writer.Reading, error) {
	w.pause()
	return w.plain.ReadPoints(ctx, passage)
}

func (w *interrupting) Write(ctx context.Context, task writer.Assignment) (string, error) {
	w.pause()
	return w.plain.Write(ctx, task)
}

func TestPauseAndRestartDuplicateNothing(t *testing.T) {
	s, steady, w := newWorkshop(t, club, shop), &plain{}, &interrupting{}
	starts := 0
	for ; s.status.State != engine.Done && starts < 20; starts++ {
		var ctx context.Context
		ctx, w.pause = context.WithCancel(t.Context())
		s.run(ctx, w)
	}
	interrupted := s.finish(w)
	s.version = 3 // follows an empty version, so it starts from nothing
	if want := s.finish(steady); starts < 3 || chaptersOf(interrupted) != chaptersOf(want) {
		t.Errorf("after %d starts: %s", starts, chaptersOf(interrupted))
	}
	got := w.forget()
	for method, want := range steady.forget() {
		if len(got[method]) != len(want) {
			t.Errorf("%s was asked %q, want %q", method, got[method], want)
		}
	}
}

func TestWhatIsFinishedCostsNoCall(t *testing.T) {
	s, w := newWorkshop(t, club, shop), &plain{}
	first := s.finish(w)
	w.forget()
	s.finish(w)
	if asked := w.forget(); len(asked) > 0 {
		t.Errorf("resuming asked %v", asked)
	}
	s.version++
	second := s.finish(w)
	if asked := w.forget(); len(asked) > 0 || chaptersOf(second) != chaptersOf(first) {
		t.Errorf("a version from the same sources asked %v, and gave %s", asked, chaptersOf(second))
	}
}

func TestOnlyWhatChangedIsWrittenAgain(t *testing.T) {
	for name, c := range map[string]struct {
		change  func(*workshop, guide.Book)
		written []string
	}{
		"a new paragraph": {func(s *workshop, _ guide.Book) { s.save(0, club+"\nGloves protect the fingers from burns.\n") }, []string{"Safety"}},
		"a moved text":    {func(s *workshop, _ guide.Book) { s.save(0, "Welcome.\n\n"+club) }, nil},
		"a rewrite": {func(s *workshop, b guide.Book) {
			s.brief.Rewrites = map[string]string{sectionsOf(b)["Lines"].ID: "shorter"}
		}, []string{"Lines"}},
		"a wanted point": {func(s *workshop, _ guide.Book) { s.brief.Wanted = []string{"tails"} }, []string{"Tails"}},
	} {
		t.Run(name, func(t *testing.T) {
			s, w := newWorkshop(t, club, shop+"\n## Tails\n\nA ribbon at the back calms a restless flyer.\n"), &plain{}
			first := s.finish(w)
			w.forget()
			c.change(s, first)
			s.version++
			second := sectionsOf(s.finish(w))
			if written := w.forget()["Write"]; !slices.Equal(written, c.written) {
				t.Errorf("wrote %q, want %q", written, c.written)
			}
			for section := range maps.Values(sectionsOf(first)) {
				if second[section.Title].ID != section.ID {
					t.Errorf("%s lost its id", section.Title)
				}
			}
		})
	}
}

// rewording words a whole passage anew whenever any of it changes, as a model does.
type rewording struct{ plain }

func (w *rewording) ReadPoints(ctx context.Context, passage writer.Passage) ([]writer.Reading, error) {
	readings, err := w.plain.ReadPoints(ctx, passage)
	for _, reading := range readings {
		for i := range reading.Facts {
			reading.Facts[i].Text = strings.Repeat("So: ", 1+len(passage.Text)%7) + reading.Facts[i].Text
		}
	}
	return readings, err
}

func TestAnEditRewritesOnlyTheSectionThatQuotesIt(t *testing.T) {
	const braided = "A braided line does not twist and is kind to bare hands."
	const waxed = "Waxed thread sheds the rain."
	for name, c := range map[string]struct {
		paragraphs string
		holds      []bool // braided, waxed
	}{
		"added":   {braided + "\n\n" + waxed, []bool{true, true}},
		"changed": {waxed, []bool{false, true}},
	} {
		t.Run(name, func(t *testing.T) {
			s, w := newWorkshop(t, club, shop), &rewording{}
			s.finish(w)
			w.forget()
			s.save(0, strings.Replace(club, braided, c.paragraphs, 1))
			s.version++
			second := s.finish(w)
			if written := w.forget()["Write"]; len(written) != 1 {
				t.Errorf("wrote %q", written)
			}
			if got := []bool{holds(second, braided), holds(second, waxed)}; !slices.Equal(got, c.holds) {
				t.Errorf("the guide is %s", chaptersOf(second))
			}
			s.version++
			if third := s.finish(w); len(w.forget()) > 0 || chaptersOf(third) != chaptersOf(second) {
				t.Errorf("the next refresh asked again, or gave %s", chaptersOf(third))
			}
		})
	}
}
