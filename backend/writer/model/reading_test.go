package model

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/llm"
	standin "leitfaden/backend/testkit/model"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

const teaPassage = "# Tea\n\nTea is a drink. It is made from [leaves](https://example.org/leaves). Milk is optional.\n\n```\nbrew --hot\n```\n"

func quotes(passage string, evidence writer.Evidence) []string {
	return mapped(evidence.Spans, func(span text.Span) string { return span.Of(passage) })
}

func longPassage(sentences int) writer.Passage {
	return writer.Passage{Text: joined(make([]int, sentences), " ", func(n, _ int) string {
		return fmt.Sprintf("The tea of garden number %d is picked by hand early in the morning.", n)
	})}
}

func TestCitedNumbersBecomeSpansOfThePassage(t *testing.T) {
	w, model := newWriter(t, llm.Config{})
	model.On("point-extraction", always("POINTS",
		"# ! **What tea is**", "2–3: Tea is a drink made from leaves.", "- [5, 2]: `brew --hot` makes tea.",
		"Some chatter.", "# Without facts", "# Milk", "99: Milk is optional."))
	got, err := w.ReadPoints(t.Context(), writer.Passage{Text: teaPassage})
	if err != nil || len(got) != 2 || got[0].Title != "What tea is" || !got[0].Main || got[1].Main {
		t.Fatalf("%+v, %v", got, err)
	}
	for i, want := range [][]string{
		{"Tea is a drink. It is made from [leaves](https://example.org/leaves)."},
		{"Tea is a drink.", "```\nbrew --hot\n```"},
	} {
		if cited := quotes(teaPassage, got[0].Facts[i].Evidence); !slices.Equal(cited, want) {
			t.Errorf("fact %d cites %q", i, cited)
		}
	}
	if spans := got[1].Facts[0].Evidence.Spans; spans != nil {
		t.Errorf("a line that does not exist became %v", spans)
	}
	if shown := model.Prompts("")[0].Input("PASSAGE"); !strings.Contains(shown, "\n3: It is made from leaves.\n") {
		t.Errorf("the passage was shown as %q", shown)
	}
}

func TestACopyOfTheOutputFormatIsNoReading(t *testing.T) {
	w, model := newWriter(t, llm.Config{})
	model.On("", func(p standin.Prompt, _ standin.Reply) standin.Reply {
		_, format, _ := strings.Cut(p.User, "Output format:")
		return standin.Reply{Text: format}
	})
	if got, err := w.ReadPoints(t.Context(), longPassage(20)); fault.CodeOf(err) != llm.Unparsable {
		t.Error(got, err)
	}
}

func TestACutOffReadingIsSplitTwiceAtMost(t *testing.T) {
	w, model := newWriter(t, llm.Config{})
	model.On("", func(p standin.Prompt, own standin.Reply) standin.Reply {
		if p.Try == 1 {
			return cutOff(own)
		}
		return own
	})
	passage := longPassage(40)
	got, err := statements(w.ReadPoints(t.Context(), passage))
	if calls := len(model.Prompts("")); err != nil || len(got) < 4 || calls != 1+2+4+4 {
		t.Fatal(len(got), calls, err)
	}
	for _, fact := range got {
		if !strings.HasPrefix(quotes(passage.Text, fact.Evidence)[0], fact.Text) {
			t.Errorf("%q cites %q", fact.Text, quotes(passage.Text, fact.Evidence))
		}
	}
}

func TestPassagesAreSizedToASmallContext(t *testing.T) {
	w, model := newWriter(t, llm.Config{Context: 2048})
	if got, err := w.ReadPoints(t.Context(), longPassage(170)); err != nil || len(got) == 0 {
		t.Fatal(err)
	}
	var read strings.Builder
	for _, p := range model.Prompts("") {
		read.WriteString(p.Input("PASSAGE"))
		if len(p.System+p.User) > 2048*2 {
			t.Errorf("a prompt has %d bytes", len(p.System+p.User))
		}
	}
	if count := strings.Count(read.String(), "garden"); count != 170 {
		t.Errorf("%d sentences were read", count)
	}
	tiny, _ := newWriter(t, llm.Config{Context: 512})
	if _, err := tiny.ReadPoints(t.Context(), longPassage(170)); fault.CodeOf(err) != llm.SmallContext {
		t.Error(err)
	}
}

func TestAModeratedPassageIsRefusedAndNoMore(t *testing.T) {
	w, model := newWriter(t, llm.Config{})
	model.On("", moderating("Milk"))
	if _, err := w.ReadPoints(t.Context(), writer.Passage{Text: teaPassage}); fault.CodeOf(err) != writer.Refused {
		t.Error(err)
	}
	if got, err := w.ReadPoints(t.Context(), longPassage(5)); err != nil || len(got) == 0 {
		t.Error(got, err)
	}
}

func surveyOf(titles ...string) writer.Survey {
	return writer.Survey{Mentions: mapped(titles, func(title string) guide.Mention { return guide.Mention{ID: title, Title: title} })}
}

func TestKnownPointsKeepTheirTitlesAndStayApart(t *testing.T) {
	w, model := newWriter(t, llm.Config{})
	survey := surveyOf("old a", "old b", "dropped before", "new", "alone", "stray")
	survey.Known = []writer.Group{{Title: "A", Mentions: []string{"old a"}}, {Title: "B", Mentions: []string{"old b"}}}
	survey.Judged = map[string]bool{"old a": true, "old b": true, "dropped before": true}
	model.On("point-consensus", always("GROUPS", "Renamed: 3, 1, 2", "===DROP===", "5, 2"))
	got, err := w.GroupPoints(t.Context(), survey)
	shown := mapped(got, func(g writer.Group) string { return fmt.Sprint(g.Title, g.Mentions) })
	if err != nil || !slices.Equal(shown, []string{"A[old a new]", "B[old b]", "alone[alone]"}) {
		t.Error(got, err)
	}
}

func TestManyMentionsAreGroupedThemeByTheme(t *testing.T) {
	w, model := newWriter(t, llm.Config{})
	var titles []string
	for i := range 200 {
		titles = append(titles, []string{"oolong roasting", "matcha whisking", "kettle descaling", "cup glazing"}[i%4]+strings.Repeat("!", i/4))
	}
	groups, err := w.GroupPoints(t.Context(), surveyOf(titles...))
	placed := slices.Concat(mapped(groups, func(g writer.Group) []string { return g.Mentions })...)
	if err != nil || !slices.Equal(slices.Sorted(slices.Values(placed)), slices.Sorted(slices.Values(titles))) {
		t.Fatal(len(placed), err)
	}
	if calls := len(model.Prompts("point-consensus")); calls < 4 || len(groups) > 150 {
		t.Errorf("%d calls made %d groups", calls, len(groups))
	}
}
