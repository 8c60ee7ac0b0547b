package writing

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

var (
	echoVerdicts = store.NewLastingTable[bool]("echo-verdicts")
	// scanned identifies the texts that were last searched for repetitions.
	scanned = store.NewCell[string]("scanned")
)

// FindRepeats finds the sentences that say again what an earlier one said.
// Takeaways are meant to.
func (s *Stage) FindRepeats(ctx context.Context, job *engine.Job) error {
	trimIntros(job)
	all := pieces(job)
	scanned.Put(job, textsID(all))
	sections := slices.DeleteFunc(all, func(p piece) bool { return p.Takeaways })
	markdowns := make([]string, len(sections))
	claims := make([][]guide.Claim, len(sections))
	for i, p := range sections {
		markdowns[i], claims[i] = guide.Unmark(p.Text)
	}
	repeats, _ := text.Repeats(markdowns)
	repeats = slices.DeleteFunc(repeats, func(r text.Repeat) bool { return takesSide(job, claims[r.Later.Text], r.Later.Span) })
	echoes := make([]writer.Echo, len(repeats))
	for i, r := range repeats {
		echoes[i] = writer.Echo{Earlier: r.Earlier.Of(markdowns[r.Earlier.Text]), Later: r.Later.Of(markdowns[r.Later.Text])}
	}
	verdicts, err := remembered(ctx, job, echoVerdicts, echoes, s.Critic.JudgeRepeats)
	if err != nil {
		return err
	}
	var found []guide.Finding
	for i, r := range repeats {
		if earlier := sections[r.Earlier.Text]; verdicts[i] {
			found = append(found, sections[r.Later.Text].finding("find_repeats", guide.Finding{
				Kind: guide.Repetition, Severity: guide.Blocking, Sentence: echoes[i].Later, Earlier: earlier.ID,
				Detail: fmt.Sprintf("%q repeats what %q says", excerpt(echoes[i].Later), earlier.Title),
			}))
		}
	}
	record.Reconcile(job, record.OpenFrom(job, "find_repeats"), found)
	return nil
}

// takesSide reports whether a sentence gives one side of a conflict. That has to
// stay, however much it resembles the other.
func takesSide(r store.Reader, claims []guide.Claim, sentence text.Span) bool {
	return slices.ContainsFunc(claims, func(claim guide.Claim) bool {
		return claim.Overlap(sentence) > 0 &&
			slices.ContainsFunc(record.FactsByID(r, claim.Facts), func(f guide.Fact) bool { return len(f.Conflicts) > 0 })
	})
}

// trimIntros cuts a sentence that an earlier introduction has already. Those
// state no facts, so it takes no judge.
func trimIntros(job *engine.Job) {
	outline := record.Outline.Get(job)
	intros := make([]string, len(outline))
	for i, chapter := range outline {
		intros[i] = record.Intros.Get(job, chapter.ID)
	}
	repeats, _ := text.Repeats(intros)
	trimmed := slices.Clone(intros)
	for _, repeat := range repeats {
		i := repeat.Later.Text
		trimmed[i] = strings.Replace(trimmed[i], repeat.Later.Of(intros[i]), "", 1)
		record.Intros.Put(job, outline[i].ID, text.OneLine(trimmed[i]))
	}
}

func textsID(all []piece) string {
	texts := make([]string, len(all))
	for i, p := range all {
		texts[i] = p.Text
	}
	return guide.ID(texts...)
}

// remembered answers questions from a table, and asks only those that are new.
func remembered[Q any](ctx context.Context, job *engine.Job, table store.Table[bool], questions []Q, ask func(context.Context, []Q) ([]bool, error)) ([]bool, error) {
	key := func(question Q) string { return guide.ID(fmt.Sprint(question)) }
	answers := make([]bool, len(questions))
	var unasked []Q
	var places []int
	for i, question := range questions {
		var found bool
		if answers[i], found = table.Find(job, key(question)); !found {
			unasked, places = append(unasked, question), append(places, i)
		}
	}
	if len(unasked) == 0 {
		return answers, nil
	}
	fresh, err := ask(ctx, unasked)
	for i, answer := range fresh {
		answers[places[i]] = answer
		table.Put(job, key(unasked[i]), answer)
	}
	return answers, err
}
