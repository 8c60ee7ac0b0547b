// Package model is the writer that asks a language model. Each judgement is a
// task skill; inputs are numbered, and replies cite numbers instead of copying text.
package model

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"

	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/llm"
	"leitfaden/backend/skill"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

// Writer makes the judgements of one run.
type Writer struct {
	run    *llm.Run
	skills *skill.Set
	brief  guide.Brief
}

var _ writer.Writer = (*Writer)(nil)

// New returns the writer for a brief.
func New(run *llm.Run, skills *skill.Set, brief guide.Brief) *Writer {
	return &Writer{run: run, skills: skills, brief: brief}
}

// call is one prompt, apart from the values that every task may use.
type call struct {
	task   string
	values skill.Values
	seat   int
	// divisible and splitsCutOff are those of llm.Request.
	divisible, splitsCutOff bool
}

func ask[T any](ctx context.Context, w *Writer, c call, parse func(skill.Blocks) (T, error)) (answer T, err error) {
	task, err := w.skills.Get(c.task)
	if err != nil {
		return answer, err
	}
	for name, value := range map[string]string{"topic": w.topic(), "language": w.language()} {
		if slices.Contains(task.Placeholders, name) {
			c.values[name] = value
		}
	}
	prompt, err := w.skills.Compose(c.task, w.brief.Lang, c.values)
	if err != nil {
		return answer, err
	}
	answer, err = llm.Ask(ctx, w.run, llm.Request{Prompt: prompt, Seat: c.seat, Divisible: c.divisible, SplitsCutOff: c.splitsCutOff}, parse)
	if fault.CodeOf(err) == llm.Moderated {
		return answer, fault.New(writer.Refused, "%w", err)
	}
	return answer, err
}

func (w *Writer) topic() string {
	if focus := text.OneLine(w.brief.Focus); focus != "" {
		return text.OneLine(w.brief.Topic) + "\nFocus (what it rules out is off the topic): " + focus
	}
	return text.OneLine(w.brief.Topic)
}

func (w *Writer) language() string {
	if w.brief.Lang == "de" {
		return "German"
	}
	return "English"
}

// inParallel joins the answers in the order of the parts. It lets all parts
// finish, since a reply that has been paid for is worth storing.
func inParallel[P, A any](parts []P, answer func(P) ([]A, error)) ([]A, error) {
	answers, errs := make([][]A, len(parts)), make([]error, len(parts))
	var group sync.WaitGroup
	for i, part := range parts {
		group.Go(func() {
			errs[i] = fault.Catch(func() (err error) {
				answers[i], err = answer(part)
				return err
			})
		})
	}
	group.Wait()
	errs = slices.DeleteFunc(errs, func(err error) bool { return err == nil })
	if len(errs) == 0 {
		return slices.Concat(answers...), nil
	}
	// What ends the run outranks what concerns one item.
	return nil, errs[max(0, slices.IndexFunc(errs, func(err error) bool { return llm.Pauses(err) || llm.OverBudget(err) }))]
}

// textOf returns a block of a reply that must not be empty.
func textOf(blocks skill.Blocks, name string) (string, error) {
	if text, _ := blocks.Text(name); strings.TrimSpace(text) != "" {
		return text, nil
	}
	return "", errors.New("the block ===" + name + "=== is missing or empty")
}
