package corpus

import (
	"cmp"
	"slices"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/text"
)

// survey settles which sources are worth reading. It sees them all at once, so
// the order in which they arrived does not matter.
func (s *Stage) survey(job *engine.Job) (guide.Corpus, error) {
	var all guide.Corpus
	size := 0
	for _, source := range record.Sources.All(job) {
		document := record.Document(job, source.ID)
		if size += len(document.Text); size > maxCorpusBytes {
			return nil, errTooMuchText()
		}
		all = append(all, document)
	}
	if err := s.checkLanguage(all); err != nil {
		return nil, err
	}
	// Of two copies, the one that must be covered stays, and else the fuller one.
	slices.SortFunc(all, func(a, b guide.Document) int {
		return cmp.Or(compareBool(b.Primary, a.Primary), cmp.Compare(len(b.Text), len(a.Text)), cmp.Compare(a.Location, b.Location))
	})
	texts := make([]string, len(all))
	for i, document := range all {
		texts[i] = document.Text
	}
	var corpus guide.Corpus
	var findings []guide.Finding
	skip := func(document guide.Document, kind fault.Code, detail string) {
		findings = append(findings, guide.Finding{
			Node: "extract_points", Kind: kind, Item: document.ID, Subject: document.Location, Detail: detail, Severity: guide.Notice,
		})
	}
	stray := s.strays(all)
	for i, original := range text.Copies(texts) {
		switch document := all[i]; {
		case original >= 0:
			skip(document, guide.DuplicateSource, "a copy of "+all[original].Title)
		case s.cannotQuote(document):
			skip(document, guide.OtherLanguage, "in another language, and the built-in writer does not translate")
		case stray[document.ID]:
			skip(document, guide.OffTopicSource, "does not mention the topic")
		default:
			corpus = append(corpus, document)
		}
	}
	earlier := slices.DeleteFunc(record.OpenFrom(job, "extract_points"), func(f guide.Finding) bool { return f.Kind == guide.UnreadPassage })
	record.Reconcile(job, earlier, findings)
	return corpus, nil
}

// checkLanguage pauses before any long work if the built-in writer could quote
// less than half of what the user gave, or nothing at all.
func (s *Stage) checkLanguage(all guide.Corpus) error {
	givenBalance, quotable := 0, false
	for _, document := range all {
		weight := len(document.Text)
		if s.cannotQuote(document) {
			weight = -weight
		}
		if document.Given {
			givenBalance += weight
		}
		quotable = quotable || weight > 0
	}
	if givenBalance >= 0 && quotable {
		return nil
	}
	return engine.Pause(fault.New(guide.OtherLanguage,
		"the sources are mostly in another language than the guide, and the built-in writer does not translate: "+
			"set up a model, make the guide in the sources' language, or keep the passages in their original language"))
}

func (s *Stage) foreign(document guide.Document) bool {
	return document.Lang != "" && document.Lang != s.Brief.Lang
}

func (s *Stage) cannotQuote(document guide.Document) bool {
	return s.foreign(document) && s.Brief.Writer == guide.BuiltinWriter && !s.Brief.KeepLanguage
}

func compareBool(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}
