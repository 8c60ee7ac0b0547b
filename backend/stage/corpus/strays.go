package corpus

import (
	"strings"

	"leitfaden/backend/guide"
	"leitfaden/backend/text"
)

// strays returns the given documents that are not worth reading; found ones were
// checked when fetched. Silence on the topic proves nothing in another language, and
// primary material stays as long as the topic is mentioned at all or a model can tell.
func (s *Stage) strays(all guide.Corpus) map[string]bool {
	var mentioning, silent guide.Corpus
	for _, document := range all {
		switch {
		case len(mentioning) > 0 && (document.Primary || !document.Given),
			text.TopicShare(s.Brief.Topic, document.Title+"\n\n"+document.Text, s.Brief.Lang) > 0:
			mentioning = append(mentioning, document)
		case document.Given && !s.foreign(document):
			silent = append(silent, document)
		}
	}
	stray := map[string]bool{}
	if len(silent) == 0 {
		return stray
	}
	usual := s.usualWords(mentioning, all)
	for _, document := range silent {
		const alike = 0.2
		covered := document.Primary && (len(mentioning) > 0 || s.Brief.Writer == guide.ModelWriter)
		stray[document.ID] = !covered && (len(usual) == 0 || shareOf(usual, vocabulary(document.Text, s.Brief.Lang)) < alike)
	}
	return stray
}

// usualWords returns the stems that mark a page on the topic if its own words do not:
// a manual names its field on the first page, and then speaks of the things in it.
func (s *Stage) usualWords(mentioning, all guide.Corpus) []string {
	const chief, usual, fewDwell = 15, 15, 0.15
	dwelling, total, uses := 0, 0, map[string]int{}
	for _, document := range all {
		total += len(document.Text)
	}
	for _, document := range mentioning {
		stems := commonest(stemUses(document.Text, s.Brief.Lang), chief)
		if text.TopicShare(s.Brief.Topic, strings.Join(stems, " "), s.Brief.Lang) > 0 {
			dwelling += len(document.Text)
		}
		for _, stem := range stems {
			uses[stem]++
		}
	}
	if float64(dwelling) > fewDwell*float64(total) {
		return nil
	}
	return commonest(uses, usual)
}
