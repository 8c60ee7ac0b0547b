package outline

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"leitfaden/backend/text"
	"leitfaden/backend/writer/builtin/excerpt"
	"leitfaden/backend/writer/builtin/study"
)

// Names in inline code, and runs of words.
var phrase = regexp.MustCompile("`\\pL[\\pL\\d._-]{2,}`|`[^`]*`|\\pL[\\pL -]*")

// keyTerm returns the name or noun that some passages use most and others least, or "".
func (ts *Themes) keyTerm(passages, others []*passage, in *section, taken map[string]bool) string {
	own, foreign := termsOf(passages), termsOf(others)
	const leastUses, leastRarity = 3, 2.5
	best, bestScore := "", 0.0
	for _, term := range slices.Sorted(maps.Keys(own)) {
		var rarity float64
		for _, stem := range study.Terms(term, passages[0].part.Document.Lang) {
			rarity += ts.study.Rarity(stem)
		}
		if score := float64(own[term]-foreign[term]-1) * rarity; own[term]-foreign[term] >= leastUses && rarity >= leastRarity && score > bestScore && ts.tellsApart(term, passages[0].part, in, taken) {
			best, bestScore = term, score
		}
	}
	return best
}

// termsOf counts names in code, and nouns: in German capitalised words, and in
// English the two words after an article.
func termsOf(passages []*passage) map[string]int {
	counts := map[string]int{}
	for _, p := range passages {
		lang := p.part.Document.Lang
		for _, fact := range p.facts {
			prose, _, _ := strings.Cut(fact.Text, "```")
			for _, run := range phrase.FindAllString(prose, -1) {
				if name, code := strings.CutPrefix(run, "`"); code {
					if name = strings.TrimSuffix(name, "`"); len(study.Terms(name, lang)) == 1 && len(name) > 2 && !strings.ContainsAny(name, ` \([`) {
						counts[name]++
					}
					continue
				}
				for _, noun := range nounsIn(strings.Fields(run), lang, false) {
					counts[noun]++
				}
			}
		}
	}
	return counts
}

// nounsIn returns German nouns, and English ones after an article: of two words, or also single ones.
func nounsIn(words []string, lang string, single bool) (nouns []string) {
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
		case single:
			nouns = append(nouns, excerpt.Capitalised(words[i]))
		}
	}
	return nouns
}

// keywords is the last resort for text without headings: the two nouns that the
// first of some passages have most to themselves.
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
				for _, noun := range nounsIn(strings.Fields(run), p.part.Document.Lang, true) {
					counts[noun]++
				}
			}
		}
	}
	return counts
}
