package corpus

import (
	"regexp"
	"slices"

	"leitfaden/backend/engine"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/text"
)

var (
	// Headings that any text could have say nothing about the topic.
	commonplace = regexp.MustCompile(`(?i)^(einleitung|einführung|überblick|übersicht|inhalt\w*|zusammenfassung|fazit|literatur\w*|quellen|einzelnachweise|anmerkung\w*|` +
		`weblinks|siehe auch|beispiele?|hinweis|tipp|achtung|übungen|kommentare|weiterführende.*|introduction|overview|(table of )?contents|summary|conclusions?|references|` +
		`notes?|footnotes|bibliography|external links|see also|further reading|examples?|tip|warning|exercises|comments|glossary|key (terms|takeaways)|learning objectives|.* questions|faq)$`)
	numbering = regexp.MustCompile(`(?i)^((kapitel|chapter) )?[a-z]?[0-9.]+[):]?\s+`)
)

// foundCorpus returns the sources that a search found. Nothing else may feed a
// request: a page that the user named can be as private as a file.
func foundCorpus(job *engine.Job) guide.Corpus {
	return slices.DeleteFunc(record.Corpus(job), func(d guide.Document) bool { return d.Given || d.Local })
}

// newLenses returns headings that no round has searched for, first those whose
// words the most publishers have in theirs.
func (s *Stage) newLenses(job *engine.Job) []string {
	type lens struct {
		heading string
		stems   []string
	}
	var lenses []lens
	publishers := map[string]map[string]bool{} // by stem
	for _, doc := range foundCorpus(job) {
		topic := text.Stems(s.Brief.Topic, doc.Lang)
		for _, unit := range text.Units(doc.Text) {
			if unit.Kind != text.Heading || unit.Level > 3 {
				continue
			}
			heading := numbering.ReplaceAllString(text.HeadingText(unit.Of(doc.Text)), "")
			stems := lacking(text.Stems(heading, doc.Lang), topic)
			if len(stems) == 0 || len(stems) > 4 || commonplace.MatchString(heading) {
				continue
			}
			lenses = append(lenses, lens{heading, stems})
			for _, stem := range stems {
				if publishers[stem] == nil {
					publishers[stem] = map[string]bool{}
				}
				publishers[stem][doc.Publisher] = true
			}
		}
	}
	backing := func(l lens) (sum int) {
		for _, stem := range l.stems {
			sum += len(publishers[stem])
		}
		return 12 * sum / len(l.stems)
	}
	slices.SortStableFunc(lenses, func(a, b lens) int { return backing(b) - backing(a) })

	asked := askedBefore.Map(job)
	var headings []string
	for _, l := range lenses {
		if len(headings) == s.quota().lenses {
			break
		}
		if slices.ContainsFunc(l.stems, func(stem string) bool { return !asked["lens/"+stem] }) {
			headings = append(headings, l.heading)
			for _, stem := range l.stems {
				asked["lens/"+stem] = true
				askedBefore.Put(job, "lens/"+stem, true)
			}
		}
	}
	return headings
}
