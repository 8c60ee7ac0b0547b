package library

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"leitfaden/backend/guide"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
	"leitfaden/backend/text"
)

// BenchmarkOpening reports how much longer the contents and the first chapter
// take for a guide of 100,000 words than for one of 10,000.
func BenchmarkOpening(b *testing.B) {
	l, err := Open(Options{Home: b.TempDir()})
	if err != nil {
		b.Fatal(err)
	}
	defer func() { _ = l.Close() }()
	opening := func(words int) func() time.Duration {
		e := entry{ID: fmt.Sprint(words), Version: 1}
		if err := l.db.Update(e.space(1), func(records *store.Records) error {
			record.Book.Put(records, bookOf(words))
			release(&e, records)
			catalog.Put(records.In(store.Space{}), e.ID, e)
			return nil
		}); err != nil {
			b.Fatal(err)
		}
		return func() time.Duration {
			started := time.Now()
			contents, err := l.Contents(e.ID, 0)
			if _, failed := l.Chapter(e.ID, 0, 0); err != nil || failed != nil || contents.Words < words {
				b.Fatal(err, failed, contents.Words)
			}
			return time.Since(started)
		}
	}
	short, long := opening(10_000), opening(100_000)
	var small, large time.Duration
	for b.Loop() {
		small, large = small+short(), large+long()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(small.Seconds()*1000/float64(b.N), "ms-10k")
	b.ReportMetric(large.Seconds()*1000/float64(b.N), "ms-100k")
	b.ReportMetric(float64(large)/float64(small), "ratio")
}

// bookOf has chapters of 10 sections, each with 10 cited sentences of 12 words.
func bookOf(words int) guide.Book {
	const sentence = "Dieser Satz hat zwölf Wörter und steht in jedem Abschnitt genau zehnmal."
	book := guide.Book{Sources: []guide.Source{{}}}
	for n := 0; n*120 < words; n++ {
		if n%10 == 0 {
			book.Chapters = append(book.Chapters, guide.BookChapter{ID: guide.ID(fmt.Sprint(-n)), Title: "Ein Kapitel"})
		}
		section := guide.BookSection{ID: guide.ID(fmt.Sprint(n)), Title: fmt.Sprint("Abschnitt ", n), Markdown: strings.Repeat(sentence+" ", 10)}
		for i := range 10 {
			claim := text.Span{End: len(sentence)}.Shift(i * (len(sentence) + 1))
			section.Citations = append(section.Citations, guide.Citation{Text: sentence, Claim: claim, Source: 1, Quote: sentence})
		}
		chapter := &book.Chapters[len(book.Chapters)-1]
		chapter.Sections = append(chapter.Sections, section)
	}
	return book
}
