package corpus

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"leitfaden/backend/engine"
	"leitfaden/backend/extract"
	"leitfaden/backend/fetch"
	"leitfaden/backend/guide"
	"leitfaden/backend/text"
	"leitfaden/backend/websearch"
)

// wishes returns a focus without the parts that say what to leave out.
func wishes(focus string) string {
	wanted, _ := text.Wishes(focus)
	return wanted
}

// likeliest returns the senses worth a request: the main one, then those that
// the focus points to, then the best known.
func (s *Stage) likeliest(senses []websearch.Article) []websearch.Article {
	if len(senses) > 1 {
		slices.SortStableFunc(senses[1:], func(a, b websearch.Article) int {
			return cmp.Compare(s.inFocus(b.Title+" "+b.Description+" "+b.Excerpt, b.Lang), s.inFocus(a.Title+" "+a.Description+" "+a.Excerpt, a.Lang))
		})
	}
	return senses[:min(len(senses), 4)]
}

func (s *Stage) inFocus(words, lang string) float64 {
	if wished := wishes(s.Brief.Focus); len(text.Stems(wished, lang)) > 0 {
		return text.TopicShare(wished, words, lang)
	}
	return 0
}

// chooseSense returns the meaning that the last version took, that the focus
// points to, that the user's own material has, or else the first.
func (s *Stage) chooseSense(ctx context.Context, job *engine.Job, senses []sense) int {
	if len(senses) == 1 {
		return 0
	}
	if i := slices.IndexFunc(senses, func(c sense) bool { return c.Title == runSubject.Get(job.Previous).Title }); i >= 0 && s.continues(job) {
		return i
	}
	focused, lead := clearBest(senses, func(c sense) float64 {
		return 3*s.inFocus(c.Title+" "+c.Description, c.Lang) + 2*s.inFocus(text.Prefix(c.text, 800), c.Lang) + s.inFocus(c.text, c.Lang)
	})
	// A word or two that an article happens to use is no reason to leave the main meaning.
	if lead >= 0.5 {
		return focused
	}
	own := text.Stems(s.sampleOfFiles(ctx), senses[0].Lang)
	if resembling, lead := clearBest(senses, func(c sense) float64 { return shareOf(vocabulary(c.text, c.Lang), own) }); lead >= 0.1 {
		return resembling
	}
	return 0
}

// clearBest returns the sense with the best score, and its lead over the main
// meaning or, if it is the main meaning, over the next best.
func clearBest(senses []sense, score func(sense) float64) (best int, lead float64) {
	scores := make([]float64, len(senses))
	for i, candidate := range senses {
		scores[i] = score(candidate)
	}
	if best = slices.Index(scores, slices.Max(scores)); best == 0 {
		return 0, scores[0] - slices.Max(scores[1:])
	}
	return best, scores[best] - scores[0]
}

// sampleOfFiles returns the beginnings of a few of the user's files. They are
// only compared with articles here, and go nowhere.
func (s *Stage) sampleOfFiles(ctx context.Context) string {
	var beginnings []string
	for _, input := range s.Brief.Inputs {
		if fetch.IsURL(input.Location) {
			continue
		}
		files, _, _ := extract.Walk(input.Location)
		for _, file := range files[:min(len(files), 5-len(beginnings))] {
			data, _ := extract.ReadFile(file.Path)
			doc, _ := s.Extractor.Extract(ctx, extract.Input{Name: file.Path, Data: data})
			beginnings = append(beginnings, text.Prefix(doc.Text, 6000))
		}
	}
	return strings.Join(beginnings, "\n\n")
}

// isInput returns a test for the input that names a page.
func (s *Stage) isInput(location string) func(guide.Input) bool {
	return func(input guide.Input) bool { return s.pageKey(input.Location) == s.pageKey(location) }
}
