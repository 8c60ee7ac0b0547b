package writing

import (
	"context"
	"slices"
	"strings"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/reading"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

// Write writes one section, unless the previous version has it already.
func (s *Stage) Write(ctx context.Context, job *engine.Job) error {
	p, earlier := pieceAt(job, job.Item), pieceAt(job.Previous, job.Item)
	p.Note = s.Brief.Rewrites[p.ID]
	if earlier.Text != "" && earlier.Note == p.Note && slices.Equal(earlier.Facts, p.Facts) {
		p.Draft = carriedOver(job, earlier)
	} else {
		task := s.draft(job, p).Assignment
		var err error
		if p.Text, err = s.Author.Write(ctx, task); fault.CodeOf(err) == writer.Refused {
			p.Text = bareFacts(task.Facts)
		} else if err != nil {
			return err
		}
	}
	record.Drafts.Put(job, p.ID, p.Draft)
	job.Send(p.task("lint", engine.Small))
	return nil
}

// carriedOver keeps an earlier text, and its review if nothing stood against it.
func carriedOver(job *engine.Job, earlier piece) record.Draft {
	draft := record.Draft{Text: earlier.Text, Note: earlier.Note}
	if len(earlier.defects(job.Previous)) == 0 {
		draft.Reviewed = earlier.Reviewed
	}
	record.KeepWaived(job, "review", earlier.ID)
	return draft
}

// bareFacts is the text of a section that the author refuses to write.
func bareFacts(facts []guide.Fact) string {
	paragraphs := make([]string, len(facts))
	for i, fact := range facts {
		paragraphs[i] = fact.Text + "\n" + guide.Marker(fact.ID)
	}
	return strings.Join(paragraphs, "\n\n")
}

// WriteIntro writes a chapter's introduction and its takeaways.
func (s *Stage) WriteIntro(ctx context.Context, job *engine.Job) error {
	chapter, earlier, position := findChapter(record.Outline.Get(job), job.Item)
	facts := guide.Outline{chapter}.Facts()
	before, _, _ := findChapter(record.Outline.Get(job.Previous), job.Item)
	recap := piece{ID: chapter.ID, Title: chapter.Title, Chapter: chapter.Title, Position: position, Takeaways: true}

	intro, written := record.Intros.Find(job.Previous, chapter.ID)
	if written && before.Title == chapter.Title && slices.Equal(guide.Outline{before}.Facts(), facts) {
		recap.Draft = carriedOver(job, pieceAt(job.Previous, chapter.ID))
	} else {
		var err error
		stated := record.FactsByID(job, facts)
		intro, recap.Text, err = s.Author.Introduce(ctx, chapter, stated, earlier)
		if err != nil && fault.CodeOf(err) != writer.Refused {
			return err
		}
		intro = withoutInventions(intro, chapter, stated, append(earlier, s.Brief.Topic))
	}
	record.Intros.Put(job, chapter.ID, intro)
	if recap.Facts = record.Take(guide.MarkedFacts(recap.Text), record.Set(facts)); len(recap.Facts) > 0 {
		record.Plans.Put(job, chapter.ID, recap.Plan)
		record.Drafts.Put(job, chapter.ID, recap.Draft)
		job.Send(recap.task("lint", engine.Small))
	}
	return nil
}

// withoutInventions cuts each sentence of an introduction whose numbers or code
// no quote or title holds. It has no markers, so no other check looks at it.
func withoutInventions(intro string, chapter guide.Chapter, facts []guide.Fact, titles []string) string {
	known := append([]string{chapter.Title}, titles...)
	for _, section := range chapter.Sections {
		known = append(known, section.Title)
	}
	for _, fact := range facts {
		known = append(known, fact.Quotes())
	}
	held := strings.Join(known, "\n\n")
	intro, _ = guide.Unmark(intro)
	var kept []string
	for _, unit := range text.Units(intro) {
		if said := unit.Of(intro); reading.LooseNumbers(said, held) == nil && reading.LooseCode(said, held) == nil {
			kept = append(kept, said)
		}
	}
	return strings.Join(kept, " ")
}

// findChapter also returns the titles of the chapters before it, and the number
// of sections up to its end.
func findChapter(outline guide.Outline, id string) (chapter guide.Chapter, earlier []string, position int) {
	for _, chapter := range outline {
		if position += len(chapter.Sections); chapter.ID == id {
			return chapter, earlier, position
		}
		earlier = append(earlier, chapter.Title)
	}
	return guide.Chapter{}, nil, 0
}
