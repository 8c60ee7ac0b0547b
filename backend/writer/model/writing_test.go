package model

import (
	"slices"
	"strings"
	"testing"

	"leitfaden/backend/guide"
	"leitfaden/backend/llm"
	"leitfaden/backend/skill"
	standin "leitfaden/backend/testkit/model"
	"leitfaden/backend/text"
	"leitfaden/backend/writer"
)

func TestFootnotesBecomeMarkersExceptInCode(t *testing.T) {
	facts, known := factsFrom("a", "b"), []guide.Section{{ID: guide.ID("pots")}}
	ids := strings.NewReplacer("<1>", guide.Marker(facts[0].ID), "<2>", guide.Marker(facts[1].ID), "<pots>", guide.LinkTo(known[0].ID))
	for reply, want := range map[string]string{
		"One. [^1][^2] Two.[^1, 2]":             "One.<1><2> Two.<1><2>",
		"Match `[^1]` here.[^2]":                "Match `[^1]` here.<2>",
		"Run:\n```\ngrep [^1]\n```[^1]":         "Run:\n```\ngrep [^1]\n```\n<1>",
		"```sh\nbrew\n```\n[^1]":                "```sh\nbrew\n```\n<1>",
		"| a | b |[^1]":                         "| a | b<1> |",
		"A [pot](#1) and a [cup](#7).[^1]":      "A [pot](<pots>) and a cup.<1>",
		"```markdown\n## Title\nOne.[^1]\n```":  "One.<1>",
		"One.[^1]\n\n[^1]: a note of its own\n": "One.<1>",
	} {
		if got, err := fromModel(reply, facts, known); err != nil || got != ids.Replace(want) {
			t.Errorf("%q: got %q, %v", reply, got, err)
		}
	}
	for _, reply := range []string{"No marker.", "Unknown.[^3]", "[^1]", "Forged." + guide.Marker(facts[0].ID)} {
		if got, err := fromModel(reply, facts, known); err == nil {
			t.Errorf("%q was accepted as %q", reply, got)
		}
	}
}

func TestACutOffSectionIsWrittenInHalvesAndItsStumpIsNeverUsed(t *testing.T) {
	w, model := newWriter(t, llm.Config{})
	task := teaSection()
	model.On("write", func(p standin.Prompt, own standin.Reply) standin.Reply {
		if strings.Contains(p.Input("FACTS"), "[^4]") {
			return standin.Reply{Text: standin.Block("TEXT", "A stump.[^1]"), StopReason: "max_tokens"}
		}
		return own
	})
	draft, err := w.Write(t.Context(), task)
	markdown, claims := guide.Unmark(draft)
	if err != nil || len(claims) != len(task.Facts) {
		t.Fatal(draft, err)
	}
	for i, claim := range claims {
		if claim.Of(markdown) != task.Facts[i].Text || !slices.Equal(claim.Facts, []string{task.Facts[i].ID}) {
			t.Errorf("claim %d of %q", i, draft)
		}
	}
}

func TestAPlantedErrorIsObjectedToAndFixed(t *testing.T) {
	w, _ := newWriter(t, llm.Config{})
	task := teaSection()
	written, _ := w.Write(t.Context(), task)
	drafts := mapped([]string{
		written,
		strings.Replace(written, "2 minutes", "9 minutes", 1),
		strings.Replace(written, "must not", "must", 1),
		strings.NewReplacer(task.Facts[2].ID, task.Facts[3].ID, task.Facts[3].ID, task.Facts[2].ID).Replace(written),
	}, func(text string) writer.Draft { return writer.Draft{Assignment: task, Text: text} })
	objections, err := w.Review(t.Context(), drafts, 0)
	if counts := mapped(objections, func(o []writer.Objection) int { return len(o) }); err != nil || !slices.Equal(counts, []int{0, 1, 1, 2}) {
		t.Fatal(objections, err)
	}
	finding := guide.Finding{Kind: guide.Unsupported, Detail: objections[1][0].Detail}
	if fixed, err := w.Fix(t.Context(), writer.Repair{Draft: drafts[1], Findings: []guide.Finding{finding}, Attempt: 1}); fixed != written || err != nil {
		t.Error(fixed, err)
	}
}

func TestARepetitionBecomesALinkToTheEarlierSection(t *testing.T) {
	w, _ := newWriter(t, llm.Config{})
	task := teaSection()
	task.Known = []guide.Section{{ID: guide.ID("water"), Title: "Water"}}
	written, _ := w.Write(t.Context(), task)
	finding := guide.Finding{Kind: guide.Repetition, Sentence: task.Facts[1].Text, Earlier: task.Known[0].ID}
	fixed, err := w.Fix(t.Context(), writer.Repair{Assignment: task, Text: written, Findings: []guide.Finding{finding}})
	if err != nil || strings.Contains(fixed, finding.Sentence) || !strings.Contains(fixed, guide.LinkTo(finding.Earlier)) {
		t.Error(fixed, err)
	}
}

func TestTheAuthorSeesConflictsFocusAndTheReadersWish(t *testing.T) {
	w, model := newWriter(t, llm.Config{})
	w.brief.Focus = "for beginners"
	task := teaSection()
	task.Note, task.Publishers, task.Conflicts = "shorter, please", map[string]string{"s": "tea.example"}, [][2]string{{task.Facts[0].ID, task.Facts[2].ID}}
	_, _ = w.Write(t.Context(), task)
	for _, want := range []string{"for beginners", "shorter, please", "(Source: tea.example. Conflicts with [^3].)", "Conflicts with [^1]"} {
		if !strings.Contains(model.Prompts("write")[0].User, want) {
			t.Errorf("the prompt lacks %q", want)
		}
	}
}

// Whatever a model replies, no parser panics or points outside what it was shown.
func FuzzReplyBlocks(f *testing.F) {
	for _, seed := range []string{
		"# ! Tea\n2-3, 5: Tea is a drink.\n0: Zero is no line.\n99999-1: Nor is this.", "1: 2, 1\n2: yes, İİ why", "Pots: 1-3\nTins: 4, 4",
		"One.[^1] [two](#1)\n```\n[^9]\n```[^2]", "none", "1: Ⱥ", "| a |[^1]",
	} {
		f.Add(seed)
	}
	facts, units := teaSection().Facts, text.Units(teaPassage)
	f.Fuzz(func(t *testing.T, body string) {
		reply := mapped([]string{"POINTS", "GROUPS", "VERDICTS", "DROP", "RENAME"}, func(name string) skill.Block { return skill.Block{Name: name, Text: body} })
		read, _ := statements(parseReadings(reply, units, true))
		for _, statement := range read {
			quotes(teaPassage, statement.Evidence)
		}
		if groups, rest, err := readGroups(reply, facts); err == nil {
			for _, g := range groups {
				rest = append(rest, g.items...)
			}
			if len(rest) != len(facts) {
				t.Errorf("%d of %d items are accounted for", len(rest), len(facts))
			}
		}
		_, _ = readKept(writer.Offer{Facts: facts}, body)
		_, _ = readVerdicts(reply, []reviewCase{{}}, readObjections)
		_, _ = parseConsensus(entriesOf(surveyOf("a", "b")), reply)
		_, _ = parseChapters(reply, []guide.Section{{ID: "a"}, {ID: "b"}})
		draft, _ := fromModel(body, facts, []guide.Section{{ID: "a"}})
		if len(marked(draft, facts)) == 0 && strings.Contains(draft, "⟦") {
			t.Errorf("a foreign marker in %q", draft)
		}
	})
}

func TestAReviewerGetsQuotesOnlyForClaimsThatNeedAJudge(t *testing.T) {
	w, model := newWriter(t, llm.Config{})
	task := teaSection()
	claims := []string{"Steep green tea for 2 minutes.", task.Facts[1].Text, "The second infusion is milder.", "A tin keeps the aroma."}
	draft := writer.Draft{Assignment: task, Text: joined(claims, " ", func(n int, claim string) string { return claim + guide.Marker(task.Facts[n-1].ID) })}
	for seat, want := range [][]bool{{true, false, true, true}, {true, false, false, false}} {
		_, _ = w.Review(t.Context(), []writer.Draft{draft}, seat)
		shown := model.Prompts("review")[seat].User
		if got := mapped(task.Facts, func(f guide.Fact) bool { return strings.Contains(shown, "> "+f.Text) }); !slices.Equal(got, want) {
			t.Errorf("seat %d got the quotes %v", seat, got)
		}
	}
}
