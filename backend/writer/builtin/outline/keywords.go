package outline

import (
	"cmp"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"leitfaden/backend/text"
	"leitfaden/backend/writer/builtin/excerpt"
)

var phrase = regexp.MustCompile(`\pL[\pL -]*`)

// cutUp is the last resort for a text without headings: it divides a section
// where its subject changes most, and names each further piece after its keywords.
func (ts *Themes) cutUp(sec *section, taken map[string]bool) []*section {
	const shortestPiece, lookout = longSection / 2, 3
	passages, total, overlong := sec.passages, wordsIn(sec.passages), 3*longSection
	if sec.broad && passages[0].part == passages[len(passages)-1].part {
		overlong = 3 * longSection / 2
	}
	if total <= overlong {
		return []*section{sec}
	}
	cut, weakest, title := 0, math.Inf(1), ""
	for at, before := 1, passages[0].words; at < len(passages); at, before = at+1, before+passages[at].words {
		if min(before, total-before) < shortestPiece {
			continue
		}
		last, next := passages[max(0, at-lookout):at], passages[at:min(len(passages), at+lookout)]
		if link := vectorOf(last).Dot(vectorOf(next)) + 0.3*math.Abs(float64(before)/float64(total)-0.5); link < weakest {
			if words := ts.keywords(passages[at:], passages[:at], taken); words != "" {
				cut, weakest, title = at, link, words
			}
		}
	}
	if cut == 0 {
		return []*section{sec}
	}
	taken[strings.ToLower(title)] = true
	rest := &theme{title: title, terms: sec.terms, vector: sec.vector, broad: sec.broad}
	if subject := cmp.Or(sec.subject, sec.title); !sec.broad && !strings.ContainsAny(subject, ":?") {
		rest.subject = subject
	}
	return append(ts.cutUp(&section{sec.theme, passages[:cut]}, taken), ts.cutUp(&section{rest, passages[cut:]}, taken)...)
}

// nounsIn returns German nouns, and English ones of one or two words after an article.
func nounsIn(words []string, lang string) (nouns []string) {
	content := func(i int) bool {
		return i < len(words) && len(words[i]) > 3 && !text.IsStopWord(strings.ToLower(words[i]), lang)
	}
	for i := 1; i < len(words); i++ {
		switch {
		case !content(i):
		case lang == "de":
			if len(words[i]) > len("Datei") && words[i] == excerpt.Capitalised(words[i]) {
				nouns = append(nouns, words[i])
			}
		case !slices.Contains([]string{"a", "an", "the", "of"}, strings.ToLower(words[i-1])):
		case content(i + 1):
			nouns = append(nouns, excerpt.Capitalised(words[i]+" "+words[i+1]))
		default:
			nouns = append(nouns, excerpt.Capitalised(words[i]))
		}
	}
	return nouns
}

// keywords returns the two nouns that the first of some passages have most to themselves.
func (ts *Themes) keywords(passages, others []*passage, taken map[string]bool) string {
	end := 1
	for end < len(passages) && wordsIn(passages[:end]) < longSection {
		end++
	}
	own, foreign := nounsOf(passages[:end]), nounsOf(others[max(0, len(others)-2*end):])
	weight := func(noun string) float64 { return float64(own[noun]*own[noun]) / float64(own[noun]+2*foreign[noun]) }
	nouns := slices.DeleteFunc(slices.Sorted(maps.Keys(own)), func(noun string) bool {
		return own[noun] < 2 || excerpt.Commonplace(noun) || ts.study.NamesTopic(ts.study.Key(noun, passages[0].part))
	})
	slices.SortStableFunc(nouns, func(a, b string) int { return cmp.Compare(weight(b), weight(a)) })
	nouns = slices.CompactFunc(nouns, func(a, b string) bool { return strings.HasPrefix(a, b) || strings.HasPrefix(b, a) })
	title := excerpt.Capitalised(strings.Join(nouns[:min(2, len(nouns))], ", "))
	if taken[strings.ToLower(title)] {
		return ""
	}
	return title
}

func nounsOf(passages []*passage) map[string]int {
	counts := map[string]int{}
	for _, p := range passages {
		for _, fact := range p.facts {
			for _, run := range phrase.FindAllString(text.WithoutCode(fact.Text), -1) {
				for _, noun := range nounsIn(strings.Fields(run), p.part.Document.Lang) {
					counts[noun]++
				}
			}
		}
	}
	return counts
}
