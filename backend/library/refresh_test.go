package library_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"leitfaden/backend/guide"
	"leitfaden/backend/library/view"
)

// handbook makes up sections on gardens, each in words of its own.
func handbook(random *rand.Rand, sections int) (paragraphs []string) {
	word := func() string {
		var letters []byte
		for range 4 {
			letters = append(letters, "bdfgklmnprt"[random.IntN(11)], "aiou"[random.IntN(4)])
		}
		return string(letters)
	}
	for range sections {
		name := word()
		paragraphs = append(paragraphs, fmt.Sprintf("## The %s and its %s", name, word()))
		for range 3 {
			paragraphs = append(paragraphs, fmt.Sprintf("A %s is a %s that the garden needs for its %s and %s. The %s of a %s grows with the %s in the %s.",
				name, word(), word(), word(), word(), name, word(), word()))
		}
	}
	return paragraphs
}

func TestOneParagraphMoreCostsLittleAndChangesLittle(t *testing.T) {
	for name, open := range map[string]func(testing.TB) *desk{
		"built-in": func(t testing.TB) *desk { return newDesk(t) },
		"stand-in": func(t testing.TB) *desk { return newModelDesk(t) },
	} {
		t.Run(name, func(t *testing.T) {
			d, random := open(t), rand.New(rand.NewPCG(3, 4)) //nolint:gosec // seeded
			request := view.Request{Topic: "Garden", Lang: "en", NoWeb: true}
			var paragraphs []string
			var path string
			for range 6 {
				paragraphs = handbook(random, 60)
				path = write(t, "handbook.md", strings.Join(paragraphs, "\n\n"))
				request.Inputs = append(request.Inputs, guide.Input{Location: path, Primary: true})
			}
			first := d.ends(d.start(request), view.Done)
			paragraphs = slices.Insert(paragraphs, 9, handbook(random, 1)[1])
			d.ok(os.WriteFile(path, []byte(strings.Join(paragraphs, "\n\n")), 0o600))
			d.ok(d.Refresh(first.ID))
			second := d.ends(first.ID, view.Done)

			tokens := func(g view.Guide) int { return g.Spent.InputTokens + g.Spent.OutputTokens }
			if 10*tokens(second) > tokens(first) || (tokens(second) == 0) != (tokens(first) == 0) {
				t.Errorf("the refresh took %d tokens, the guide %d", tokens(second), tokens(first))
			}
			now, all, kept := d.text(first.ID, 2), 0, 0
			for _, chapter := range must(d.Book(first.ID, 1))(t).Chapters {
				for _, section := range chapter.Sections {
					if all++; strings.Contains(now, section.Title+"\n"+section.Markdown+"\n") {
						kept++
					}
				}
			}
			if all < 20 || 10*kept < 9*all {
				t.Errorf("%d of %d sections stayed", kept, all)
			}
		})
	}
}
