package index_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/blevesearch/bleve/v2"

	_ "github.com/blevesearch/bleve/v2/analysis/lang/de"

	"leitfaden/backend/guide"
	"leitfaden/backend/index"
	"leitfaden/backend/render"
	"leitfaden/backend/testkit/librarytest"
	"leitfaden/backend/text"
)

// corpus is a guide with the questions that were written for its sources.
type corpus struct {
	librarytest.Corpus
	book      guide.Book
	sentences []string // of its sources
}

func corpora(b *testing.B) (all []corpus) {
	lib := librarytest.Open(b)
	for _, made := range librarytest.Corpora(b, lib) {
		book, err := lib.Book(made.Guide, 0)
		must(b, err)
		path := filepath.Join(b.TempDir(), "guide.json")
		must(b, lib.Export(made.Guide, 0, "json", path, false))
		content, err := os.ReadFile(path)
		must(b, err)
		var export struct{ Sources []struct{ Text string } }
		must(b, json.Unmarshal(content, &export))

		c := corpus{Corpus: made, book: book}
		for _, source := range export.Sources {
			for _, unit := range text.Units(source.Text) {
				if unit.Kind == text.Sentence {
					c.sentences = append(c.sentences, unit.Of(source.Text))
				}
			}
		}
		all = append(all, c)
	}
	return all
}

func exported(b *testing.B, path string) guide.Book {
	content, err := os.ReadFile(filepath.Clean(path))
	must(b, err)
	var export struct {
		guide.Book
		Sources any `json:"sources"` // of another form than a book's
	}
	must(b, json.Unmarshal(content, &export))
	return export.Book
}

// answers reports whether 80 words in a row hold one phrase of each group.
func answers(section guide.BookSection, groups [][]string) bool {
	plain := strings.NewReplacer("*", "", "_", "", "`", "")
	words := strings.Fields(plain.Replace(strings.ToLower(section.Title + " " + render.Plain(section.Markdown))))
	for start := range max(1, len(words)-79) {
		window := strings.Join(words[start:min(len(words), start+80)], " ")
		if !slices.ContainsFunc(groups, func(phrases []string) bool {
			return !slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(window, plain.Replace(strings.ToLower(phrase))) })
		}) {
			return true
		}
	}
	return false
}

// BenchmarkQuestions counts the queries that a guide answers, and those with an
// answering section in the top 3: for readers' questions, and for the
// checklist's own sentences. With GUIDES set, it searches the exported guides
// $GUIDES/NAME.json instead of the built-in writer's.
func BenchmarkQuestions(b *testing.B) {
	all, s := corpora(b), shelfOf()
	for i, c := range all {
		if folder := os.Getenv("GUIDES"); folder != "" {
			all[i].book = exported(b, filepath.Join(folder, c.Name+".json"))
		}
		s.put(all[i].book)
	}
	x := open(b, b.TempDir(), s)
	for _, c := range all {
		counts := map[string]float64{}
		ask := func(kind, query string, nugget int) {
			right := map[string]bool{}
			for _, chapter := range c.book.Chapters {
				for _, section := range chapter.Sections {
					if answers(section, c.Nuggets[nugget].Match) {
						right[section.ID] = true
					}
				}
			}
			counts[kind] += float64(min(1, len(right)))
			if hits := search(b, x, query); slices.ContainsFunc(hits[:min(3, len(hits))], func(hit index.Hit) bool { return right[hit.SectionID] }) {
				counts[kind+"-top3"]++
			}
		}
		for _, question := range c.Questions {
			ask("questions", question.Q, question.Nugget)
		}
		for i, nugget := range c.Nuggets {
			ask("points", nugget.Point, i)
		}
		for name, count := range counts {
			b.ReportMetric(count, c.Name+"-"+name)
		}
	}
}

// manyGuides makes guides of 100 sections, each of 7 sentences from a corpus's sources.
func manyGuides(all []corpus, count int) *shelf {
	random, s := rand.New(rand.NewPCG(1, 2)), shelfOf()
	for n := range count {
		c := all[n%len(all)]
		sections := make([]string, 100)
		for i := range sections {
			title := text.Words(c.sentences[random.IntN(len(c.sentences))])
			sections[i] = strings.Join(title[:min(3, len(title))], " ") + ":"
			for range 7 {
				sections[i] += " " + c.sentences[random.IntN(len(c.sentences))]
			}
		}
		s.put(bookOf(fmt.Sprint("guide", n), c.book.Lang, sections...))
	}
	return s
}

func bareIndex(b *testing.B, s *shelf) bleve.Index {
	mapping := bleve.NewIndexMapping()
	mapping.DefaultAnalyzer = "de"
	bare, err := bleve.New(filepath.Join(b.TempDir(), "bare"), mapping)
	must(b, err)
	b.Cleanup(func() { must(b, bare.Close()) })
	batch := bare.NewBatch()
	for id, book := range s.books {
		for i, section := range book.Chapters[0].Sections {
			must(b, batch.Index(fmt.Sprint(id, " ", i), map[string]string{"text": section.Title + "\n" + section.Markdown}))
		}
		if batch.Size() >= 1000 {
			must(b, bare.Batch(batch))
			batch = bare.NewBatch()
		}
	}
	must(b, bare.Batch(batch))
	return bare
}

func timed(work func()) time.Duration {
	start := time.Now()
	work()
	return time.Since(start)
}

// compare runs two jobs in turn on each query and reports a percentile of each,
// and their ratio. The best of 5 runs counts, so that other processes do not.
func compare(b *testing.B, name string, percentile int, queries []string, ours, base func(string)) {
	var a, c []time.Duration
	for _, query := range queries {
		first, second := time.Hour, time.Hour
		for range 5 {
			first, second = min(first, timed(func() { ours(query) })), min(second, timed(func() { base(query) }))
		}
		a, c = append(a, first), append(c, second)
	}
	slices.Sort(a)
	slices.Sort(c)
	at := len(queries) * percentile / 100
	b.Logf("%s, p%d: %v against %v", name, percentile, a[at], c[at])
	b.ReportMetric(float64(a[at])/float64(c[at]), name+"-ratio")
}

// BenchmarkSpeed compares searching 20,000 sections with a bare bleve query, and
// opening the index of 200 guides with that of 2.
func BenchmarkSpeed(b *testing.B) {
	all := corpora(b)
	large, small, largeDir, smallDir := manyGuides(all, 200), manyGuides(all, 2), b.TempDir(), b.TempDir()
	x := open(b, largeDir, large)
	b.Logf("indexing 200 guides: %v", timed(func() { must(b, x.Sync(b.Context())) }))
	bare := bareIndex(b, large)

	kinds := map[string][]string{}
	for _, c := range all {
		for _, question := range c.Questions {
			words := strings.Fields(strings.TrimRight(question.Q, "?"))
			longest := []rune(slices.MaxFunc(words, func(a, b string) int { return len(a) - len(b) }))
			kinds["questions"] = append(kinds["questions"], question.Q)
			kinds["phrases"] = append(kinds["phrases"], `"`+strings.Join(words[len(words)-2:], " ")+`"`)
			for end := range longest {
				kinds["typing"] = append(kinds["typing"], string(longest[:end+1]))
			}
			longest[2], longest[3] = longest[3], longest[2]
			kinds["typos"] = append(kinds["typos"], string(longest))
		}
	}
	kinds["all"] = slices.Concat(slices.Collect(maps.Values(kinds))...)
	for kind, queries := range kinds {
		compare(b, kind, 95, queries, func(typed string) { search(b, x, typed) }, func(typed string) {
			query := bleve.NewMatchQuery(typed)
			query.SetField("text")
			request := bleve.NewSearchRequestOptions(query, 20, 0, false)
			request.Highlight = bleve.NewHighlight()
			_, err := bare.Search(request)
			must(b, err)
		})
	}
	must(b, x.Close())

	start := func(dir string, s *shelf) func(string) {
		return func(typed string) {
			x := index.New(dir, s)
			search(b, x, typed)
			must(b, x.Close())
		}
	}
	compare(b, "opening", 50, kinds["questions"], start(largeDir, large), start(smallDir, small))
}
