package corpus

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/fetch"
	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
	"leitfaden/backend/text"
)

// OtherMeaning is the finding that a page is about another meaning of the topic's name.
const OtherMeaning fault.Code = "other-meaning"

var runSubject = store.NewCell[subject]("subject")

// subject is what the topic means, as plan settled it before any search.
type subject struct {
	Asked   string // the id of the topic, focus and language that it answers
	Offline bool   // no service works
	Queries []string

	Title     string // of the topic's own article, if it has one
	Meaning   string // for the reader, if the name has several
	Qualifier string // what tells this meaning from the others in a query
	// Names, Vocabulary and Rivals are by language: the article's title, its most
	// used stems, and those of each other meaning.
	Names      map[string]string
	Vocabulary map[string][]string
	Rivals     map[string][][]string

	Own      []string // addresses of the topic's own articles
	Related  []string // of further articles
	Links    []string // that leave the articles
	Shelved  []string // pages of other guides
	Official string   // the topic's own site, where that is beyond doubt
}

func (s *Stage) asked() string { return guide.ID(s.Brief.Topic, s.Brief.Focus, s.Brief.Lang) }

// continues reports whether the last version researched the same question on the web.
func (s *Stage) continues(job *engine.Job) bool {
	return runSubject.Get(job.Previous).Asked == s.asked()
}

// foundBefore returns the sources that the last version found and used, if they still apply.
func (s *Stage) foundBefore(job *engine.Job) (locations []string) {
	if !s.continues(job) {
		return nil
	}
	for _, id := range record.InUse.Get(job.Previous) {
		if source := record.Sources.Get(job.Previous, id); !source.Given {
			locations = append(locations, source.Location)
		}
	}
	return locations
}

func (subj subject) narrow(query string) string {
	if strings.Contains(strings.ToLower(query), strings.ToLower(subj.Qualifier)) {
		return query
	}
	return query + " " + subj.Qualifier
}

var documentation = regexp.MustCompile(`(?i)^(docs?|documentation|manual)\.|/(docs?|do[ck]umentation|manual|handbook|handbuch|guides?|tutorials?|learn)(/|\.html$|$)`)

// documents reports whether a page is part of the topic's official documentation.
func (subj subject) documents(address string) bool {
	u := parsed(address)
	return subj.Official != "" && fetch.Domain(address) == fetch.Domain(subj.Official) && documentation.MatchString(u.Host+u.Path)
}

func (subj subject) onOfficialSite(address string) bool {
	return subj.documents(address) || subj.Official != "" && fetch.Key(address) == fetch.Key(subj.Official)
}

// checkFound says why a page that the user did not name is of no use, if it is not.
func (s *Stage) checkFound(subj subject, page guide.Document) error {
	if slices.Contains(subj.Own, page.Location) {
		return nil
	}
	lang := cmp.Or(page.Lang, s.Brief.Lang)
	stems := vocabulary(page.Text, lang)
	if subj.Meaning != "" && !meansTheSame(stems, subj.Vocabulary[lang], subj.Rivals[lang]) {
		return fault.New(OtherMeaning, "the page is not about %s", subj.Meaning)
	}
	if !s.isAboutTopic(subj, page, lang, stems) {
		return fault.New(guide.OffTopicSource, "the page is not about %s", s.Brief.Topic)
	}
	return nil
}

func (s *Stage) isAboutTopic(subj subject, page guide.Document, lang string, stems []string) bool {
	whole := s.topicShare(subj, page.Title+"\n"+page.Text, lang)
	titled := s.topicShare(subj, page.Title, lang) >= 0.5
	switch {
	case whole > 0 && subj.documents(page.Location):
		return true
	case page.Publisher == wikipediaPublisher:
		// An encyclopedia mentions a topic in each article on its neighbours.
		return whole >= 0.6 && (titled || s.presence(subj, page.Text, lang) >= 0.6)
	case whole >= 0.5 && shareOf(subj.Vocabulary[lang], stems) >= 0.25:
		return true
	case whole >= 0.6:
		return titled || s.presence(subj, page.Text, lang) >= 0.25
	default:
		// A page on a compound word may use only a part of it, but then all through.
		return len(text.Words(s.Brief.Topic)) == 1 && s.presence(subj, page.Text, lang) >= 0.55
	}
}

// topicShare is the share of the topic's words that a text uses, under the best of its names.
func (s *Stage) topicShare(subj subject, markdown, lang string) float64 {
	lang = cmp.Or(lang, s.Brief.Lang)
	share := text.TopicShare(s.Brief.Topic, markdown, s.Brief.Lang)
	if name := subj.Names[lang]; name != "" {
		return max(share, text.TopicShare(name, markdown, lang))
	}
	if lang != s.Brief.Lang {
		// The writer's queries are then the only translation at hand.
		for _, query := range subj.Queries {
			if held := text.TopicShare(query, markdown, lang); held > 0.7 {
				share = max(share, held)
			}
		}
	}
	return share
}

// presence is the share of a text that lies in passages which speak of the
// topic. A single mention is made in passing, and does not count.
func (s *Stage) presence(subj subject, markdown, lang string) float64 {
	speaking := func(size int) (count, bytes int) {
		for _, passage := range text.Passages(markdown, size) {
			if s.topicShare(subj, passage.Of(markdown), lang) >= 0.5 {
				count, bytes = count+1, bytes+passage.Len()
			}
		}
		return count, bytes
	}
	if mentions, bytes := speaking(400); mentions < 2 && bytes < len(markdown)/2 {
		return 0
	}
	_, bytes := speaking(2000)
	return float64(bytes) / float64(max(1, len(markdown)))
}

// meansTheSame compares a page's vocabulary with that of each other meaning, by
// the words that only one of the two has. A page that resembles none is about a third.
func meansTheSame(page, own []string, rivals [][]string) bool {
	distinct := own
	for _, rival := range rivals {
		distinct = lacking(distinct, rival)
		if shareOf(lacking(rival, own), page) > 1.2*shareOf(lacking(own, rival), page) {
			return false
		}
	}
	return len(own) > 0 && (len(distinct) == 0 || shareOf(distinct, page) >= 0.08)
}

// vocabulary returns the stems that most of a text's sentences use, sorted.
func vocabulary(markdown, lang string) []string { return commonest(stemUses(markdown, lang), 80) }

// stemUses counts for each stem the sentences that use it.
func stemUses(markdown, lang string) map[string]int {
	uses := map[string]int{}
	for _, unit := range text.Units(markdown) {
		for _, stem := range text.Stems(unit.Of(markdown), lang) {
			uses[stem]++
		}
	}
	return uses
}

// commonest returns so many of the most used stems, sorted.
func commonest(uses map[string]int, most int) []string {
	stems := slices.SortedFunc(maps.Keys(uses), func(a, b string) int { return cmp.Or(uses[b]-uses[a], cmp.Compare(a, b)) })
	return slices.Sorted(slices.Values(stems[:min(len(stems), most)]))
}

// shareOf returns the share of stems that the sorted set holds.
func shareOf(stems, set []string) float64 {
	return float64(len(stems)-len(lacking(stems, set))) / float64(max(1, len(stems)))
}

// lacking returns the stems that the sorted set does not hold.
func lacking(stems, set []string) []string {
	return slices.DeleteFunc(slices.Clone(stems), func(stem string) bool {
		_, held := slices.BinarySearch(set, stem)
		return held
	})
}
