package stage_test

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/assembly"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
	"leitfaden/backend/writer"
)

// careless spoils the section on Wind, and with fix set, its repairs too.
type careless struct {
	plain
	spoil func(draft string) string
	fix   func(writer.Repair) string
}

func (w *careless) Write(_ context.Context, task writer.Assignment) (string, error) {
	if task.Title == "Wind" {
		return w.spoil(faithful(task)), nil
	}
	return faithful(task), nil
}

func (w *careless) Fix(ctx context.Context, repair writer.Repair) (string, error) {
	if w.fix == nil {
		return w.plain.Fix(ctx, repair)
	}
	w.note("Fix", repair.Diagnosis)
	return w.fix(repair), nil
}

func replacing(old, with string) func(string) string {
	return func(draft string) string { return strings.Replace(draft, old, with, 1) }
}

func TestLintCatchesPlantedErrors(t *testing.T) {
	for name, c := range map[string]struct {
		spoil func(string) string
		want  fault.Code
	}{
		"a changed number":        {replacing("15", "50"), guide.Unbacked},
		"a number from next door": {replacing("Gusty", "At 15, gusty"), guide.Unbacked},
		"an invented option":      {replacing("steady", "`--steady`"), guide.Unbacked},
		"a claim without marker":  {func(d string) string { return d + "\n\nDragons help." }, guide.Unbacked},
		"an unmarked paragraph":   {replacing("Gusty", "Dragons help with this.\n\nGusty"), guide.Unbacked},
		"a dropped fact":          {func(d string) string { return strings.Split(d, "\n")[0] }, guide.MissingMarker},
		"a foreign marker":        {func(d string) string { return d + guide.Marker(guide.ID("other")) }, guide.ForeignMarker},
		"a link to nowhere":       {replacing("breeze", "[breeze](#s-later)"), guide.BadLink},
		"an invented address":     {replacing("breeze", "[breeze](https://wind.example/buy)"), guide.Unbacked},
		"padding":                 {replacing("steady", strings.Repeat("very ", 300)), guide.TooLong},
		"another language":        {replacing("Gusty", strings.Repeat("Das ist nicht die Sprache, in der wir es haben wollen, und ", 9)), guide.WrongLanguage},
	} {
		t.Run(name, func(t *testing.T) {
			s := newWorkshop(t, club, shop)
			book := s.finish(&careless{spoil: c.spoil})
			s.wantFinding(c.want, guide.FindingFixed)
			if wind := sectionsOf(book)["Wind"]; len(wind.Citations) != 2 || wind.Markdown != wind.Citations[0].Quote+"\n\n"+wind.Citations[1].Quote {
				t.Errorf("got %q", wind.Markdown)
			}
		})
	}
}

func TestARepetitionAcrossChaptersIsFoundAndFixed(t *testing.T) {
	s := newWorkshop(t, club, shop+"\nKites fly best in a steady breeze of about 15 kilometres an hour, as said.\n")
	book := s.finish(&plain{})
	s.wantFinding(guide.Repetition, guide.FindingFixed)
	sections := sectionsOf(book)
	if later := sections["Safety"].Markdown; strings.Contains(later, "breeze") || !strings.Contains(later, guide.LinkTo(sections["Wind"].ID)) || book.RepeatRate != 0 {
		t.Errorf("got %q", later)
	}
}

func TestAnUnrepairableFindingPausesTheRun(t *testing.T) {
	s := newWorkshop(t, club, shop)
	w := &careless{spoil: replacing("15", "50"), fix: func(r writer.Repair) string { return r.Text }}
	s.halt(w, engine.Paused, guide.Unbacked)
	if fixes := fmt.Sprintf("%q", w.forget()["Fix"]); fixes != `["" "look again" "look again"]` {
		t.Errorf("the fixes had the diagnoses %s, want three with the debugger's from the second on", fixes)
	}
	if draft := assembly.Compile(s.records(), s.brief); !draft.Draft || !holds(draft, "about 50") {
		t.Errorf("the draft is %+v", draft)
	}
	w.fix = nil
	if book := s.finish(w); holds(book, "about 50") {
		t.Error("trying again did not repair it")
	}
}

func TestTheUserCanLetAFindingPass(t *testing.T) {
	s := newWorkshop(t, club, shop)
	w := &careless{spoil: replacing("15", "50"), fix: func(r writer.Repair) string { return r.Text }}
	s.halt(w, engine.Paused, guide.Unbacked)
	s.waive(guide.Unbacked, "measured myself")
	if book := s.finish(w); len(book.Waivers) != 1 || !holds(book, "about 50") {
		t.Errorf("got %+v", book.Waivers)
	}
}

func TestATextThatFlipsBackPausesTheRun(t *testing.T) {
	s := newWorkshop(t, club, shop)
	w := &careless{spoil: replacing("15", "50"), fix: func(r writer.Repair) string {
		return strings.NewReplacer("about 50", "about 60", "about 60", "about 50").Replace(r.Text)
	}}
	s.halt(w, engine.Paused, guide.Unbacked)
	s.wantFinding(guide.FlipFlop, guide.FindingOpen)
	if fixes := len(w.forget()["Fix"]); fixes != 2 {
		t.Errorf("%d fixes, want 2", fixes)
	}
}

// strict has a second reviewer who objects to everything, which only critical texts meet.
type strict struct {
	plain
	untrue, uphold bool
}

func (w *strict) Review(_ context.Context, drafts []writer.Draft, seat int) ([][]writer.Objection, error) {
	return each(drafts, func(writer.Draft) []writer.Objection {
		if seat == 0 {
			return nil
		}
		return []writer.Objection{{Untrue: w.untrue, Detail: "no"}}
	})
}

func (w *strict) BreakTie(context.Context, writer.Draft, guide.Finding) (bool, error) {
	w.note("BreakTie", "")
	return w.uphold, nil
}

func TestAnObjectionThatOutlastsTheFixes(t *testing.T) {
	t.Run("is frozen if it is about style", func(t *testing.T) {
		s := newWorkshop(t, club, shop)
		s.finish(&strict{})
		if found := s.findings(guide.Unclear); len(found) != 1 || found[0].Subject != "Wind" || found[0].State != guide.FindingWaived {
			t.Errorf("got %+v, want one on the section with a number", found)
		}
	})
	t.Run("falls if the panel overrules it", func(t *testing.T) {
		s := newWorkshop(t, club, shop)
		s.finish(&strict{untrue: true})
		s.wantFinding(guide.Unsupported, guide.FindingStale)
	})
	t.Run("pauses the run if the panel upholds it", func(t *testing.T) {
		s, w := newWorkshop(t, club, shop), &strict{untrue: true, uphold: true}
		s.halt(w, engine.Paused, guide.Unsupported)
		s.halt(w, engine.Paused, guide.Unsupported)
		if panels := len(w.forget()["BreakTie"]); panels != 1 {
			t.Errorf("the panel sat %d times", panels)
		}
	})
}

// tested cannot answer from a text that is spoilt.
type tested struct{ careless }

func (w *tested) Quiz(_ context.Context, questions []writer.Question) ([]bool, error) {
	return each(questions, func(q writer.Question) bool { return !strings.Contains(q.Candidates[0], "somehow") })
}

func TestAnUnanswerableQuestionBecomesAFinding(t *testing.T) {
	s := newWorkshop(t, club, shop)
	s.brief.Depth = guide.Thorough
	w := &tested{careless{spoil: replacing("in a steady breeze", "somehow")}}
	book := s.finish(w)
	s.wantFinding(guide.Unanswered, guide.FindingFixed)
	if readers := len(w.forget()["ReadFacts"]); holds(book, "somehow") || readers != 4 {
		t.Errorf("%d readers for two passages, and %s", readers, chaptersOf(book))
	}
}

type formulaic struct{ plain }

func (*formulaic) Introduce(_ context.Context, chapter guide.Chapter, _ []guide.Fact, _ []string) (string, string, error) {
	return chapter.Title + ". This chapter builds upon everything that the earlier chapters explain.", "", nil
}

func TestIntroductionsDoNotRepeatEachOther(t *testing.T) {
	chapters := newWorkshop(t, club, shop).finish(&formulaic{}).Chapters
	if !strings.Contains(chapters[0].Intro, "builds upon") || chapters[1].Intro != "On Lines." {
		t.Errorf("got %q and %q", chapters[0].Intro, chapters[1].Intro)
	}
}

type boastful struct{ plain }

func (*boastful) Introduce(context.Context, guide.Chapter, []guide.Fact, []string) (string, string, error) {
	return "It takes 15 kilometres an hour. Some 90 percent of flyers fail. Just pass `--soar`. Read on.", "", nil
}

func TestAnIntroductionInventsNoNumberAndNoCode(t *testing.T) {
	if intro := newWorkshop(t, club, shop).finish(&boastful{}).Chapters[0].Intro; intro != "It takes 15 kilometres an hour. Read on." {
		t.Errorf("got %q", intro)
	}
}

func (s *workshop) waive(kind fault.Code, reason string) {
	for _, finding := range s.findings(kind) {
		s.update(func(r *store.Records) error { record.Waive(r, finding, reason); return nil })
	}
}

func TestAWaiverIsShownAsLongAsItsTextStays(t *testing.T) {
	s, w := newWorkshop(t, club, shop), &strict{untrue: true, uphold: true}
	s.halt(w, engine.Paused, guide.Unsupported)
	s.waive(guide.Unsupported, "measured myself")
	for ; s.version <= 3; s.version++ {
		if waivers := s.finish(w).Waivers; len(waivers) != 1 || waivers[0].Reason != "measured myself" {
			t.Errorf("version %d shows %+v", s.version, waivers)
		}
	}
}

// filtered is an author whose content filter declines every repair.
type filtered struct{ careless }

func (*filtered) Fix(context.Context, writer.Repair) (string, error) {
	return "", fault.New(writer.Refused, "declined")
}

func (w *filtered) Diagnose(ctx context.Context, repair writer.Repair) (string, error) {
	return w.Fix(ctx, repair)
}

func TestADeclinedRepairLeavesTheLastWordToTheUser(t *testing.T) {
	s, w := newWorkshop(t, club, shop), &filtered{careless{spoil: replacing("15", "50")}}
	s.halt(w, engine.Paused, guide.Unbacked)
	s.waive(guide.Unbacked, "measured myself")
	s.finish(w)
}
