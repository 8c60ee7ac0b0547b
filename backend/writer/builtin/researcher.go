package builtin

import (
	"context"
	"slices"
	"strings"

	"leitfaden/backend/text"
	"leitfaden/backend/writer"
	"leitfaden/backend/writer/builtin/cover"
	"leitfaden/backend/writer/builtin/excerpt"
)

var lensWords = map[string]map[string]string{
	"de": {"overview": "Grundlagen", "tutorial": "Einführung", "reference": "Begriffe erklärt", "practice": "Praxis Beispiele"},
	"en": {"overview": "basics", "tutorial": "introduction", "reference": "concepts explained", "practice": "in practice examples"},
}

// PlanQueries puts each lens after the topic.
func (w *Writer) PlanQueries(_ context.Context, lenses []string) ([]string, error) {
	return answerEach(lenses, func(lens string) string {
		if words, known := lensWords[w.brief.Lang][lens]; known {
			lens = words
		}
		return w.brief.Topic + " " + excerpt.Title(lens)
	}), nil
}

// ReadPoints returns every excerpt that can be quoted. Main marks those that stand alone.
func (w *Writer) ReadPoints(_ context.Context, passage writer.Passage) ([]writer.Reading, error) {
	return answerEach(w.excerptsOf(passage), func(e excerpt.Excerpt) writer.Reading {
		return writer.Reading{Title: gist(e.Text), Main: e.Alone, Facts: []writer.Statement{statementOf(e)}}
	}), nil
}

func (w *Writer) excerptsOf(passage writer.Passage) []excerpt.Excerpt {
	lang := w.brief.Lang
	if w.brief.KeepLanguage {
		lang = ""
	}
	return excerpt.Cut(passage.Opening, passage.Text, passage.Headings, lang)
}

func statementOf(e excerpt.Excerpt) writer.Statement {
	return writer.Statement{Title: gist(e.Text), Text: e.Text, Evidence: writer.Evidence{Spans: []text.Span{e.Span}}}
}

var plain = strings.NewReplacer("`", "", "*", "", `\`, "", " | ", ", ", "|", "")

// gist returns an excerpt's first words as plain text.
func gist(markdown string) string {
	const most = 24
	words := strings.Fields(plain.Replace(excerpt.FirstSentence(strings.TrimPrefix(markdown, "- "))))
	if len(words) > most {
		words = append(words[:most], "…")
	}
	return strings.TrimSuffix(strings.Join(words, " "), ":")
}

// GroupPoints chooses what the guide quotes.
func (w *Writer) GroupPoints(_ context.Context, survey writer.Survey) ([]writer.Group, error) {
	return cover.Choose(w.insightInto(survey.Corpus).study, survey, w.brief), nil
}

// FindWitnesses accepts only a quote that has nearly all of the statement's words.
func (w *Writer) FindWitnesses(_ context.Context, questions []writer.Question) ([]int, error) {
	return answerEach(questions, func(question writer.Question) int {
		const leastJaccard = 0.7
		stems := text.Stems(question.Statement, w.brief.Lang)
		return slices.IndexFunc(question.Candidates, func(quote string) bool {
			return text.Jaccard(stems, text.Stems(quote, w.brief.Lang)) >= leastJaccard && text.Negations(quote) == text.Negations(question.Statement)
		})
	}), nil
}
