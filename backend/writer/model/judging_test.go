package model

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"leitfaden/backend/guide"
	"leitfaden/backend/llm"
	"leitfaden/backend/writer"
)

func pairsOf(sentences ...string) []writer.Pair {
	return mapped(factsFrom(sentences...), func(f guide.Fact) writer.Pair { return writer.Pair{A: f, B: f} })
}

func TestTheSecondJudgeIsAskedOnlyWhereTheFirstSaysSameOrConflict(t *testing.T) {
	w, model := newWriter(t, llm.Config{})
	model.On("", bySeat(map[int]string{0: "1: same\n2: related\n3. **Same**\n4: conflict\n5: conflict", 1: "1: related\n2: same\n3: conflict\n4: same"}))
	got, err := w.ComparePairs(t.Context(), pairsOf("green", "black", "white", "red", "yellow"))
	if err != nil || !slices.Equal(got, []guide.Relation{guide.Related, guide.Related, guide.Same, guide.Conflict, ""}) {
		t.Fatal(got, err)
	}
	if second := model.Prompts("")[1]; strings.Contains(second.Input("PAIRS"), "black") {
		t.Errorf("the second judge saw %q", second.Input("PAIRS"))
	}
}

func TestAFailedJudgeHasOneSubstituteAndAMissingVoteDecidesNothing(t *testing.T) {
	point := guide.Point{Title: "Tea"}
	w, model := newWriter(t, llm.Config{})
	model.On("", bySeat(map[int]string{0: "1: yes, it is empty", 1 + substitute: "1: yes, nothing to teach"}))
	if waived, reason, err := w.WaiveGap(t.Context(), point); !waived || reason != "nothing to teach" || err != nil {
		t.Error(waived, reason, err)
	}
	model.On("", bySeat(map[int]string{0: "1: yes, it is empty"}))
	if waived, _, err := w.WaiveGap(t.Context(), point); waived || err == nil {
		t.Error(waived, err)
	}
}

func TestATieGoesToTheMajorityOfThree(t *testing.T) {
	for votes, want := range map[string]bool{"yes yes": true, "no no": false, "yes no no": false, "no yes yes": true} {
		w, model := newWriter(t, llm.Config{})
		seats := map[int]string{}
		for seat, vote := range strings.Fields(votes) {
			seats[seat] = "1: " + vote
		}
		model.On("", bySeat(seats))
		upheld, err := w.BreakTie(t.Context(), writer.Draft{Assignment: teaSection()}, guide.Finding{})
		if upheld != want || err != nil || len(model.Prompts("")) != len(seats) {
			t.Error(votes, upheld, err)
		}
	}
}

func TestAModeratedItemCostsItsBatchNothingElse(t *testing.T) {
	w, model := newWriter(t, llm.Config{})
	model.On("", moderating("poison"))
	got, err := w.ComparePairs(t.Context(), pairsOf("green tea", "black tea", "poison tea", "white tea"))
	if err != nil || !slices.Equal(got, []guide.Relation{guide.Same, guide.Same, "", guide.Same}) {
		t.Error(got, err)
	}
}

func TestAModeratedOutlineIsLeftToTheStage(t *testing.T) {
	w, model := newWriter(t, llm.Config{})
	model.On("", moderating("poison"))
	draft := guide.Outline{{Title: "Tea", Sections: []guide.Section{{ID: "a", Title: "poison tea"}}}}
	if got, err := w.Arrange(t.Context(), draft, nil); got != nil || err != nil {
		t.Error(got, err)
	}
}

func TestAnswersKeepTheirOrderAcrossBatches(t *testing.T) {
	w, model := newWriter(t, llm.Config{})
	var questions []writer.Question
	var want []int
	for i := range 200 {
		candidates := []string{"cups", "kettles", "spoons", "tins"}
		questions, want = append(questions, writer.Question{Statement: candidates[i*i%7%4], Candidates: candidates}), append(want, i*i%7%4)
	}
	if got, err := w.FindAnchors(t.Context(), questions); err != nil || !slices.Equal(got, want) || len(model.Prompts("")) < 2 {
		t.Error(got, err)
	}
}

func TestAMissingVerdictIsAskedForAgainAndNeverGuessed(t *testing.T) {
	w, model := newWriter(t, llm.Config{})
	model.On("", always("VERDICTS", "1: ok"))
	draft := writer.Draft{Assignment: teaSection()}
	if got, err := w.Review(t.Context(), []writer.Draft{draft, draft}, 0); err == nil {
		t.Fatal(got)
	}
	if retry := model.Prompts("")[1].User; !strings.Contains(retry, "Try 2") || !strings.Contains(retry, "no line for number 2") {
		t.Error(retry)
	}
}

func TestOnlyPointsWithAChoiceAreAskedAbout(t *testing.T) {
	w, model := newWriter(t, llm.Config{})
	facts := teaSection().Facts
	model.On("", always("VERDICTS", "1: 3, 1"))
	got, err := w.ChooseFacts(t.Context(), []writer.Offer{{Facts: facts[:1]}, {}, {Facts: facts[1:]}})
	if want := [][]string{{facts[0].ID}, {}, {facts[3].ID, facts[1].ID}}; err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
		t.Error(got, err)
	}
}

func TestAnOutlineIsAnExactPartitionOrNone(t *testing.T) {
	draft := guide.Outline{{Title: "All", Sections: []guide.Section{{ID: "a", Title: "Pots"}, {ID: "b", Title: "Pots"}, {ID: "c", Title: "Tins"}}}}
	w, model := newWriter(t, llm.Config{})
	model.On("chapter-split", always("GROUPS", "1. Tea: storage: 3", "Brewing: 2, 1", "===RENAME===", "2: Clay pots"))
	model.On("order", always("ORDER", "2, 1"))
	got, err := w.Arrange(t.Context(), draft, nil)
	titles := mapped(got.Sections(), func(s guide.Section) string { return s.Title })
	if err != nil || !slices.Equal(titles, []string{"Clay pots", "Pots", "Tins"}) || got[1].Title != "Tea: storage" {
		t.Fatal(got, err)
	}
	model.On("chapter-split", always("GROUPS", "Brewing: 2, 1"))
	if got, err := w.Arrange(t.Context(), draft, nil); got != nil || err != nil {
		t.Error(got, err)
	}
}

func TestSentencesThatDifferInCodeOrNumbersAreNoRepetition(t *testing.T) {
	w, model := newWriter(t, llm.Config{})
	model.On("", always("VERDICTS", "1: yes"))
	const earlier = "`brew --green` steeps the leaves for 2 minutes."
	echoes := mapped([]string{
		"`brew --black` steeps the leaves for 2 minutes.",
		"[`brew`](" + guide.LinkTo("7a1") + ") steeps leaves for 2 minutes.",
		"`brew --green` steeps the leaves for 5 minutes.",
	}, func(later string) writer.Echo { return writer.Echo{Earlier: earlier, Later: later} })
	if got, err := w.JudgeRepeats(t.Context(), echoes); err != nil || !slices.Equal(got, []bool{false, true, false}) {
		t.Error(got, err)
	}
}

func TestCommandsGetASecondLookAndMereNamesDoNot(t *testing.T) {
	for claim, want := range map[string]bool{
		"Run `brew green`.": true, "Add `--strong`.": true, "Call `pour()`.": true, "So:\n```\nbrew\n```": true,
		"`brew` reads `/etc/tea`.": false,
	} {
		if isRisky(claim) != want {
			t.Errorf("%q: want %v", claim, want)
		}
	}
}
