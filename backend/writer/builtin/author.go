package builtin

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
	"leitfaden/backend/writer/builtin/excerpt"
)

// longestTable is after how many rows a table starts anew: it is one claim, with the quotes of all its rows.
const longestTable = 30

// Write sets the excerpts one after the other. Those that shared a paragraph, a
// list or a table in their source share it again.
func (w *Writer) Write(_ context.Context, task writer.Assignment) (string, error) {
	var draft, markers strings.Builder
	facts := inSourceOrder(task.Facts)
	table := 0 // the fact with the head of the last table
	for i, fact := range facts {
		switch {
		case excerpt.FormOf(fact.Text) != excerpt.Row:
			table = i
		case i > table && (i-table)%longestTable == 0:
			draft.WriteString("\n" + markers.String() + "\n\n" + tableHead(facts[table].Text))
			markers.Reset()
			markers.WriteString(guide.Marker(facts[table].ID))
		}
		if i > 0 {
			draft.WriteString(separator(facts[i-1], fact))
		}
		draft.WriteString(withoutLoneBullet(facts, i))
		markers.WriteString(guide.Marker(fact.ID))
		if i+1 < len(facts) && excerpt.FormOf(facts[i+1].Text) == excerpt.Row {
			continue // the table goes on
		}
		if last := lastBlock(fact.Text); last == text.TableBlock || last == text.FenceBlock {
			draft.WriteString("\n")
		}
		draft.WriteString(markers.String())
		markers.Reset()
	}
	return draft.String(), nil
}

// inSourceOrder puts each fact with the first one from under the same heading. A refresh adds facts at the end.
func inSourceOrder(facts []guide.Fact) []guide.Fact {
	first := map[string]int{}
	place := func(fact guide.Fact) string { return fact.Source + "\n" + strings.Join(fact.Headings, "\n") }
	for i, fact := range slices.Backward(facts) {
		first[place(fact)] = i
	}
	return slices.SortedStableFunc(slices.Values(facts), func(a, b guide.Fact) int {
		return cmp.Or(cmp.Compare(first[place(a)], first[place(b)]), cmp.Compare(a.Offset(), b.Offset()))
	})
}

// withoutLoneBullet returns a fact's text, as a paragraph if it is an item without a list.
func withoutLoneBullet(facts []guide.Fact, i int) string {
	inList := i > 0 && (lastBlock(facts[i-1].Text) == text.ListBlock || excerpt.LeadsIn(facts[i-1].Text)) ||
		i+1 < len(facts) && excerpt.FormOf(facts[i+1].Text) == excerpt.Item || strings.Contains(facts[i].Text, "\n")
	if inList {
		return facts[i].Text
	}
	return strings.TrimPrefix(facts[i].Text, "- ")
}

func separator(before, next guide.Fact) string {
	switch form, last := excerpt.FormOf(next.Text), lastBlock(before.Text); {
	case form == excerpt.Row, form == excerpt.Item && last == text.ListBlock:
		return "\n"
	case form == excerpt.Prose && last == text.ParagraphBlock && before.Source == next.Source && next.Offset() == before.Anchors[0].End+1:
		return " "
	default:
		return "\n\n"
	}
}

// tableHead returns the first two lines of the table that a text ends in.
func tableHead(markdown string) string {
	blocks := text.Blocks(markdown)
	lines := strings.SplitN(blocks[len(blocks)-1].Of(markdown), "\n", 3)
	return strings.Join(lines[:min(len(lines), 2)], "\n")
}

func lastBlock(markdown string) text.BlockKind {
	blocks := text.Blocks(markdown)
	return blocks[len(blocks)-1].Kind
}

// Introduce adds nothing: a guide of quotations has no words of its own.
func (w *Writer) Introduce(context.Context, guide.Chapter, []guide.Fact, []string) (intro, takeaways string, err error) {
	return "", "", nil
}

// Fix sets the excerpts anew, which is all that can be done with them.
func (w *Writer) Fix(ctx context.Context, repair writer.Repair) (string, error) {
	return w.Write(ctx, repair.Assignment)
}

// Diagnose names the one reason why a fix does not help.
func (w *Writer) Diagnose(context.Context, writer.Repair) (string, error) {
	return "the text consists of quotations, which cannot be reworded", nil
}
