package stage_test

import (
	"context"
	"slices"
	"strings"
	"sync"

	"leitfaden/backend/guide"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

// plain is a writer without judgement, so that a test can plant exactly one
// defect: a "## " heading is a point, and each paragraph below it a fact, whose
// title may stand before " — ". Tests embed it and replace a method.
type plain struct {
	mu    sync.Mutex
	asked map[string][]string
}

func (w *plain) note(method string, about ...string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.asked == nil {
		w.asked = map[string][]string{}
	}
	w.asked[method] = append(w.asked[method], about...)
}

// forget returns what the writer was asked, by method, and starts anew.
func (w *plain) forget() map[string][]string {
	w.mu.Lock()
	defer w.mu.Unlock()
	asked := w.asked
	w.asked = nil
	return asked
}

func each[Q, A any](questions []Q, answer func(Q) A) ([]A, error) {
	answers := make([]A, len(questions))
	for i, question := range questions {
		answers[i] = answer(question)
	}
	return answers, nil
}

func (w *plain) PlanQueries(_ context.Context, lenses []string) ([]string, error) {
	w.note("PlanQueries", lenses...)
	return each(lenses, func(lens string) string { return topic + " " + lens })
}

func (w *plain) ReadPoints(_ context.Context, passage writer.Passage) (readings []writer.Reading, _ error) {
	w.note("ReadPoints", passage.Source.Title)
	offset := 0
	for line := range strings.Lines(passage.Text) {
		span := text.Span{Start: offset, End: offset + len(strings.TrimSpace(line))}
		offset += len(line)
		if title, found := strings.CutPrefix(span.Of(passage.Text), "## "); found {
			readings = append(readings, writer.Reading{Title: title})
		} else if span.Len() > 0 && len(readings) > 0 {
			point := &readings[len(readings)-1]
			title, _, titled := strings.Cut(line, " — ")
			if !titled {
				title = point.Title
			}
			point.Facts = append(point.Facts, writer.Statement{Title: title, Text: span.Of(passage.Text), Evidence: writer.Evidence{Spans: []text.Span{span}}})
		}
	}
	return readings, nil
}

func (w *plain) GroupPoints(_ context.Context, survey writer.Survey) (groups []writer.Group, _ error) {
	w.note("GroupPoints", "")
	for _, mention := range survey.Mentions {
		i := slices.IndexFunc(groups, func(g writer.Group) bool { return g.Title == mention.Title })
		if i < 0 {
			i, groups = len(groups), append(groups, writer.Group{Title: mention.Title, Main: true})
		}
		groups[i].Mentions = append(groups[i].Mentions, mention.ID)
	}
	return groups, nil
}

func (w *plain) FindWitnesses(_ context.Context, questions []writer.Question) ([]int, error) {
	return each(questions, func(q writer.Question) int {
		w.note("FindWitnesses", q.Statement)
		return slices.IndexFunc(q.Candidates, func(c string) bool { return strings.Contains(c, q.Statement) })
	})
}

func (w *plain) ReadFacts(_ context.Context, passage writer.Passage, _ int) ([]writer.Statement, error) {
	w.note("ReadFacts", passage.Source.Title)
	return nil, nil
}

func (w *plain) FindAnchors(_ context.Context, questions []writer.Question) ([]int, error) {
	return each(questions, func(q writer.Question) int { w.note("FindAnchors", q.Statement); return -1 })
}

func (w *plain) ComparePairs(_ context.Context, pairs []writer.Pair) ([]guide.Relation, error) {
	return each(pairs, func(p writer.Pair) guide.Relation {
		w.note("ComparePairs", p.A.Text+" | "+p.B.Text)
		return guide.Related
	})
}

func (w *plain) AssignFacts(_ context.Context, _ []guide.Point, facts []guide.Fact) ([]string, error) {
	return make([]string, len(facts)), nil
}

func (w *plain) ChooseFacts(_ context.Context, offers []writer.Offer) ([][]string, error) {
	return each(offers, func(o writer.Offer) []string { w.note("ChooseFacts", o.Point.Title); return ids(o.Facts) })
}

func ids(facts []guide.Fact) []string {
	list, _ := each(facts, func(f guide.Fact) string { return f.ID })
	return list
}

func (w *plain) FillGap(_ context.Context, point guide.Point, _ writer.Passage, _ int) ([]writer.Statement, error) {
	w.note("FillGap", point.Title)
	return nil, nil
}

func (w *plain) WaiveGap(_ context.Context, point guide.Point) (bool, string, error) {
	w.note("WaiveGap", point.Title)
	return false, "", nil
}

func (w *plain) SetGoals(_ context.Context, _ guide.Corpus, points []writer.Offer, _ []guide.Goal) ([]guide.Goal, error) {
	w.note("SetGoals", "")
	return each(points, func(o writer.Offer) guide.Goal {
		return guide.Goal{Title: "On " + o.Point.Title, Points: []string{o.Point.ID}}
	})
}

func (w *plain) GroupSections(_ context.Context, _ func() guide.Corpus, goal guide.Goal, points []writer.Offer) ([]guide.Section, error) {
	w.note("GroupSections", goal.Title)
	return each(points, func(o writer.Offer) guide.Section { return guide.Section{Title: o.Point.Title, Facts: ids(o.Facts)} })
}

func (w *plain) Arrange(_ context.Context, draft guide.Outline, _ map[string]guide.Fact) (guide.Outline, error) {
	w.note("Arrange", "")
	return draft, nil
}

func (w *plain) Write(_ context.Context, task writer.Assignment) (string, error) {
	w.note("Write", task.Title)
	return faithful(task), nil
}

func faithful(task writer.Assignment) string {
	paragraphs, _ := each(task.Facts, func(f guide.Fact) string { return f.Text + guide.Marker(f.ID) })
	return strings.Join(paragraphs, "\n\n")
}

func (w *plain) Introduce(_ context.Context, chapter guide.Chapter, _ []guide.Fact, _ []string) (string, string, error) {
	w.note("Introduce", chapter.Title)
	return "Read on.", "", nil
}

func (w *plain) Fix(_ context.Context, repair writer.Repair) (string, error) {
	fixed := faithful(repair.Assignment)
	for _, finding := range repair.Findings {
		w.note("Fix", string(finding.Kind))
		if finding.Kind == guide.Repetition {
			fixed = strings.Replace(fixed, finding.Sentence, "See [above]("+guide.LinkTo(finding.Earlier)+").", 1)
		}
	}
	return fixed, nil
}

func (w *plain) Diagnose(context.Context, writer.Repair) (string, error) {
	w.note("Diagnose", "")
	return "look again", nil
}

func (w *plain) Review(_ context.Context, drafts []writer.Draft, _ int) ([][]writer.Objection, error) {
	return each(drafts, func(d writer.Draft) []writer.Objection { w.note("Review", d.Title); return nil })
}

func (w *plain) JudgeRepeats(_ context.Context, echoes []writer.Echo) ([]bool, error) {
	return each(echoes, func(e writer.Echo) bool { w.note("JudgeRepeats", e.Later); return true })
}

func (w *plain) BreakTie(context.Context, writer.Draft, guide.Finding) (bool, error) {
	w.note("BreakTie", "")
	return true, nil
}

func (w *plain) Quiz(_ context.Context, questions []writer.Question) ([]bool, error) {
	return each(questions, func(q writer.Question) bool { w.note("Quiz", q.Statement); return true })
}
