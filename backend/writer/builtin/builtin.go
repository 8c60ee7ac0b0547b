// Package builtin is the writer that needs no model. It picks whole passages from
// the sources and arranges them under the sources' own headings, and invents nothing.
package builtin

import (
	"sync"

	"leitfaden/backend/guide"
	"leitfaden/backend/writer"
	"leitfaden/backend/writer/builtin/outline"
	"leitfaden/backend/writer/builtin/study"
)

// Writer makes a run's judgements with lexical methods.
type Writer struct {
	brief guide.Brief

	lock    sync.Mutex
	studied string // identifies the corpus of last
	last    insight
}

var _ writer.Writer = (*Writer)(nil)

// New returns the writer for a brief.
func New(brief guide.Brief) *Writer { return &Writer{brief: brief} }

// insight is what several steps need to know of the whole corpus.
type insight struct {
	study  *study.Study
	themes func() *outline.Themes
}

// insightInto studies a corpus, unless it is the one that was studied last.
func (w *Writer) insightInto(corpus guide.Corpus) insight {
	var ids []string
	for _, document := range corpus {
		ids = append(ids, document.ID, document.Snapshot, document.Publisher)
	}
	w.lock.Lock()
	defer w.lock.Unlock()
	if id := guide.ID(ids...); id != w.studied {
		s := study.Of(corpus, w.brief)
		w.studied, w.last = id, insight{s, sync.OnceValue(func() *outline.Themes { return outline.ThemesOf(s) })}
	}
	return w.last
}

// answerEach answers each question by itself.
func answerEach[Q, A any](questions []Q, answer func(Q) A) []A {
	answers := make([]A, len(questions))
	for i, question := range questions {
		answers[i] = answer(question)
	}
	return answers
}
