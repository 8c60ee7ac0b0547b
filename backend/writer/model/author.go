package model

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/skill"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

const (
	wordsAFact      = 24
	fewestWords     = 40
	mostWords       = 240
	longestContext  = 600
	factsForIntro   = 12
	chaptersRecited = 12
)

// Write writes a section in one call, or in parts if the reply is cut off.
func (w *Writer) Write(ctx context.Context, task writer.Assignment) (string, error) {
	parts, err := batch[guide.Fact, string]{
		task: "write",
		values: func(facts []guide.Fact) skill.Values {
			return skill.Values{"section": describeSection(task, facts), "facts": showFacts(task, facts), "words": wordLimit(facts)}
		},
		parse: func(facts []guide.Fact, reply skill.Blocks) ([]string, error) {
			draft, err := readDraft(reply, "TEXT", facts, task.Known)
			return []string{draft}, err
		},
	}.ask(ctx, w, task.Facts)
	return strings.Join(parts, "\n\n"), err
}

// Introduce offers the model the facts that open the chapter's sections.
func (w *Writer) Introduce(ctx context.Context, chapter guide.Chapter, facts []guide.Fact, earlier []string) (intro, takeaways string, err error) {
	facts = leadingFacts(chapter, facts)
	if len(facts) == 0 {
		return "", "", nil
	}
	about := "Chapter: " + text.OneLine(chapter.Title) +
		"\nIts sections: " + joined(chapter.Sections, "; ", func(_ int, s guide.Section) string { return text.OneLine(s.Title) }) +
		"\nEarlier chapters: " + cmp.Or(text.OneLine(strings.Join(earlier[max(0, len(earlier)-chaptersRecited):], "; ")), "none")
	shown := joined(facts, "\n", func(n int, fact guide.Fact) string { return footnote(n) + " " + text.OneLine(fact.Text) })
	texts, err := ask(ctx, w, call{task: "chapter-intro", values: skill.Values{"chapter": about, "facts": shown}},
		func(reply skill.Blocks) (texts [2]string, err error) {
			if texts[0], err = textOf(reply, "INTRO"); err == nil {
				texts[1], err = readDraft(reply, "TAKEAWAYS", facts, nil)
			}
			return texts, err
		})
	return text.OneLine(lean(texts[0])), texts[1], err
}

func leadingFacts(chapter guide.Chapter, facts []guide.Fact) []guide.Fact {
	each := divideUp(factsForIntro, max(1, len(chapter.Sections)))
	leading := map[string]bool{}
	for _, section := range chapter.Sections {
		for _, id := range section.Facts[:min(each, len(section.Facts))] {
			leading[id] = true
		}
	}
	// A takeaway would pass one side of a conflict off as settled.
	return slices.DeleteFunc(slices.Clone(facts), func(f guide.Fact) bool { return !leading[f.ID] || len(f.Conflicts) > 0 })
}

// Fix rewrites a draft against its findings.
func (w *Writer) Fix(ctx context.Context, repair writer.Repair) (string, error) {
	facts, values := describeRepair(repair)
	values["section"], values["words"], values["markers"] = describeSection(repair.Assignment, facts), wordLimit(facts), "Use every marker."
	if repair.Takeaways {
		values["markers"] = "The text is a chapter's takeaways and stays a short list."
	}
	if repair.Diagnosis != "" {
		values["findings"] += "\nWhy the last repair failed: " + text.OneLine(repair.Diagnosis)
	}
	if repair.Attempt > 1 {
		values["findings"] += fmt.Sprintf("\nThis is repair %d. If in doubt, stay closer to the quotes' wording.", repair.Attempt)
	}
	return ask(ctx, w, call{task: "fix", values: values}, func(reply skill.Blocks) (string, error) {
		return readDraft(reply, "TEXT", facts, repair.Known)
	})
}

// Diagnose asks why the findings came back.
func (w *Writer) Diagnose(ctx context.Context, repair writer.Repair) (string, error) {
	_, values := describeRepair(repair)
	return ask(ctx, w, call{task: "diagnose", values: values}, func(reply skill.Blocks) (string, error) { return textOf(reply, "CAUSE") })
}

func describeRepair(repair writer.Repair) ([]guide.Fact, skill.Values) {
	facts := factsOf(repair.Draft)
	findings := joined(repair.Findings, "\n", func(_ int, f guide.Finding) string {
		switch {
		case f.Sentence == "":
			return text.OneLine(fmt.Sprintf("- %s: %s", f.Kind, f.Detail))
		case slices.ContainsFunc(repair.Known, func(s guide.Section) bool { return s.ID == f.Earlier }):
			return text.OneLine(fmt.Sprintf("- %s of section %s: %s", f.Kind, guide.LinkTo(f.Earlier), f.Sentence))
		default:
			return text.OneLine(fmt.Sprintf("- %s within this text, so join the two: %s", f.Kind, f.Sentence))
		}
	})
	// Repetitions grow faster than a guide, and cutting one takes no quotes.
	shown := "none needed: only cut what repeats"
	if slices.ContainsFunc(repair.Findings, func(f guide.Finding) bool { return f.Kind != guide.Repetition }) {
		shown = showFacts(repair.Assignment, facts)
	}
	return facts, skill.Values{
		"facts":    shown,
		"draft":    toModel(repair.Text, facts, repair.Known),
		"findings": toModel(findings, facts, repair.Known),
	}
}

// factsOf returns the facts that a draft has to show: takeaways pick their own.
func factsOf(draft writer.Draft) []guide.Fact {
	if used := marked(draft.Text, draft.Facts); draft.Takeaways && len(used) > 0 {
		return used
	}
	return draft.Facts
}

func readDraft(reply skill.Blocks, name string, facts []guide.Fact, known []guide.Section) (string, error) {
	block, err := textOf(reply, name)
	if err != nil {
		return "", err
	}
	return fromModel(block, facts, known)
}

func wordLimit(facts []guide.Fact) string {
	return strconv.Itoa(min(mostWords, max(fewestWords, wordsAFact*len(facts))))
}

func describeSection(task writer.Assignment, facts []guide.Fact) string {
	lines := []string{"Chapter: " + text.OneLine(task.Chapter), "Section: " + text.OneLine(task.Title)}
	if len(task.Known) > 0 {
		lines = append(lines, "Earlier sections: "+joined(task.Known, "; ", func(n int, s guide.Section) string {
			return fmt.Sprintf("#%d %s", n, text.OneLine(s.Title))
		}))
	}
	if sources := describeSources(task, facts); sources != "" {
		lines = append(lines, "Sources: "+sources)
	}
	if task.Note != "" {
		lines = append(lines, "The reader's wish, to follow as far as the quotes allow: "+text.OneLine(task.Note))
	}
	return strings.Join(lines, "\n")
}

// describeSources lets the author name the sides of a conflict that no judge has
// seen. Facts from one publisher need no names.
func describeSources(task writer.Assignment, facts []guide.Fact) string {
	numbers := map[string][]string{}
	for i, fact := range facts {
		publisher := text.OneLine(task.Publishers[fact.Source])
		numbers[publisher] = append(numbers[publisher], strconv.Itoa(i+1))
	}
	if len(numbers) < 2 {
		return ""
	}
	return joined(slices.Sorted(maps.Keys(numbers)), "; ", func(_ int, publisher string) string {
		return publisher + " " + strings.Join(numbers[publisher], ",")
	})
}

func showFacts(task writer.Assignment, facts []guide.Fact) string {
	return joined(facts, "\n", func(n int, fact guide.Fact) string {
		shown := footnote(n)
		if !strings.Contains(text.OneLine(lean(fact.Quotes())), text.OneLine(fact.Text)) {
			shown += " " + text.OneLine(fact.Text)
		}
		shown += conflictNote(task, facts, fact) + "\n" + quoted(fact.Quotes())
		if around := task.Context[fact.ID]; around != "" {
			shown += "\nContext: " + contextOf(around, fact)
		}
		return shown
	})
}

func conflictNote(task writer.Assignment, facts []guide.Fact, fact guide.Fact) string {
	var others []string
	for i, other := range facts {
		if slices.Contains(task.Conflicts, [2]string{fact.ID, other.ID}) || slices.Contains(task.Conflicts, [2]string{other.ID, fact.ID}) {
			others = append(others, footnote(i+1))
		}
	}
	if others == nil {
		return ""
	}
	return fmt.Sprintf(" (Source: %s. Conflicts with %s.)", text.OneLine(task.Publishers[fact.Source]), strings.Join(others, ""))
}

// contextOf leaves out the quote itself, which the prompt has already.
func contextOf(around string, fact guide.Fact) string {
	for _, anchor := range fact.Anchors {
		around = strings.Replace(around, anchor.Quote, "[quote]", 1)
	}
	return clip(text.OneLine(lean(around)), longestContext)
}
