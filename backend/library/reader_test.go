package library_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"leitfaden/backend/export"
	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/library"
	"leitfaden/backend/library/view"
)

func TestEveryMarkedClaimLeadsToItsQuoteInTheSnapshot(t *testing.T) {
	d := newDesk(t)
	whole(d.Guides())(t)
	g := d.ends(whole(d.Example())(t).ID, view.Done)
	contents := whole(d.Contents(g.ID, 0))(t)
	if contents.Draft || contents.Words != g.Words || len(contents.Chapters) != g.Chapters || g.Coverage != 1 {
		t.Errorf("the line %+v disagrees with the contents %+v", g, contents)
	}
	claims := 0
	for i, entry := range contents.Chapters {
		for j, section := range whole(d.Chapter(g.ID, 0, i))(t).Sections {
			if section.ID != entry.Sections[j].ID {
				t.Errorf("section %q is not where the contents have it", section.Title)
			}
			for _, marked := range regexp.MustCompile(`data-claim="(\d+)"`).FindAllStringSubmatch(section.Text.HTML, -1) {
				claims++
				quote := section.Text.Claims[must(strconv.Atoi(marked[1]))(t)].Quotes[0]
				snapshot := whole(d.Snapshot(g.ID, 0, quote))(t)
				_, after, _ := strings.Cut(snapshot.HTML, `id="quote"`)
				if word := regexp.MustCompile(`\pL{4,}`).FindString(quote.Text); !strings.Contains(after, word) || snapshot.Source.Number != quote.Source {
					t.Errorf("%q is not marked in its snapshot", quote.Text)
				}
			}
		}
	}
	if claims == 0 {
		t.Error("no claim is marked")
	}
	d.refused(fault.NotFound, second(d.Chapter(g.ID, 0, g.Chapters)))
	d.refused(fault.NotFound, second(d.Contents(g.ID, 2)))
	d.refused(fault.NotFound, second(d.Snapshot(g.ID, 0, view.Quote{Source: 1, Start: 5, End: 1 << 30})))
}

func TestFiguresNameSkippedSources(t *testing.T) {
	d := newDesk(t)
	broken := write(t, "leer.md", "")
	d.sample.Inputs = append(d.sample.Inputs, guide.Input{Location: broken})
	figures := whole(d.Figures(d.finished(), 0))(t)
	if len(figures.Skipped) != 1 || figures.Skipped[0].Location != broken || figures.Skipped[0].Detail == "" {
		t.Errorf("skipped: %+v", figures.Skipped)
	}
	if len(figures.Checklist) == 0 || len(figures.Sources) < 2 || len(figures.Nodes) != 24 {
		t.Errorf("figures: %+v", figures)
	}
}

func TestPanelShowsWhatEachCallSaidAndCost(t *testing.T) {
	d := newModelDesk(t)
	id := d.finished()
	status, calls, tokens := whole(d.Status(id))(t), 0, 0
	for _, node := range status.Nodes {
		if node.Kind == "gate" && (node.Gate != view.GatePassed || node.Round == 0) {
			t.Errorf("gate: %+v", node)
		}
		panel := whole(d.Panel(id, node.ID))(t)
		if len(panel.Tasks) != node.Done || node.Kind == "llm" && panel.Skills[0].Text == "" {
			t.Errorf("panel of %s: %+v", node.ID, panel)
		}
		for _, task := range panel.Tasks {
			for _, call := range whole(d.Attempts(id, task.Key))(t)[0].Calls {
				if calls, tokens = calls+1, tokens+call.Spent.InputTokens; call.Prompt == "" || call.Reply == "" {
					t.Errorf("call: %+v", call)
				}
			}
		}
	}
	if calls != int(d.calls.Load()) || calls != status.Spent.Calls || tokens != status.Spent.InputTokens || status.Spent.Cost <= 0 {
		t.Errorf("%d calls with %d tokens in the panels, %d at the server, %+v in the status", calls, tokens, d.calls.Load(), status.Spent)
	}
	d.refused(fault.NotFound, second(d.Panel(id, "nowhere")))
}

func TestSearchFollowsRenameDeleteAndUndo(t *testing.T) {
	d := newDesk(t)
	first, other := d.finished(), d.finished()
	titles := func() (titles []string) {
		for _, hit := range whole(d.Search("Kompost"))(t) {
			titles = append(titles, hit.Guide)
		}
		slices.Sort(titles)
		return slices.Compact(titles)
	}
	section := must(d.Contents(first, 0))(t).Chapters[0].Sections[0].ID
	if related := whole(d.Related(first, section))(t); len(related) == 0 || related[0].GuideID != other {
		t.Errorf("related: %+v", related)
	}
	d.ok(d.Rename(first, "Erde"))
	d.ok(d.Delete(other))
	if got := titles(); !slices.Equal(got, []string{"Erde"}) {
		t.Errorf("after renaming and deleting: %q", got)
	}
	d.ok(d.Undelete(other))
	d.ok(d.Close())
	d.ok(os.RemoveAll(filepath.Join(d.options.Home, "index")))
	d.reopen()
	if got := titles(); len(got) != 2 {
		t.Errorf("after the undo, with the index gone: %q", got)
	}
}

func TestMarksLastOverARestart(t *testing.T) {
	d := newDesk(t)
	id := d.finished()
	for _, on := range []bool{true, true} {
		d.ok(d.SetBookmark(id, "a", on))
		d.ok(d.SetBookmark(id, "b", on))
	}
	d.ok(d.SetBookmark(id, "a", false))
	d.ok(d.SetPlace(id, "c"))
	d.reopen()
	if contents := must(d.Contents(id, 0))(t); contents.Place != "c" || !slices.Equal(contents.Bookmarks, []string{"b"}) {
		t.Errorf("place %q, bookmarks %q", contents.Place, contents.Bookmarks)
	}
	d.refused(fault.NotFound, d.SetPlace("nobody", "c"))
}

func TestOddTopicsWorkFromStartToExport(t *testing.T) {
	question := "Wie " + strings.Repeat("genau ", 31) + "geht Kompost?"
	for _, topic := range []string{"C++", "CI/CD", "β-Blocker", "../x", `<b>"x"</b>`, question, "Gru\u0308n\x07 & 🌱"} {
		t.Run(topic, func(t *testing.T) {
			d, notes := newDesk(t), wormBin
			if topic != question {
				notes = strings.ReplaceAll(notes, "Wurmkiste", "`"+strings.ReplaceAll(topic, "\a", "")+"`")
			}
			source := write(t, "notizen.md", notes)
			g := d.ends(d.start(view.Request{Topic: topic, NoWeb: true, Inputs: []guide.Input{{Location: source, Primary: true}}}), view.Done)
			if g.Title != topic {
				t.Errorf("the title of %q is %q", topic, g.Title)
			}
			folder := t.TempDir()
			for _, format := range []string{"html", "epub", "md", "json"} {
				path := filepath.Join(folder, must(d.ExportName(g.ID, format))(t))
				d.ok(d.Export(g.ID, 0, format, path, false))
				d.refused(export.Exists, d.Export(g.ID, 0, format, path, false))
			}
			if files := must(os.ReadDir(folder))(t); len(files) != 4 {
				t.Errorf("%q gave %v", topic, files)
			}
		})
	}
}

func TestBadRequestsLeaveNothingBehind(t *testing.T) {
	d := newDesk(t)
	at := func(location string) view.Request {
		return view.Request{Topic: "x", NoWeb: true, Inputs: []guide.Input{{Location: location}}}
	}
	for code, requests := range map[fault.Code][]view.Request{
		fault.Invalid: {
			{}, {Topic: " \n?"}, {Topic: "\xff"}, {Topic: "x", Lang: "fr"}, {Topic: "x", Depth: "deep"}, {Topic: "x", Budget: -1},
			at(""), at("https://"), at("https://ann:secret@a.invalid/"),
		},
		fault.TooLarge: {
			{Topic: strings.Repeat("ä", 501)}, {Topic: "x", Focus: strings.Repeat("x", 4001)}, {Topic: "x", Inputs: make([]guide.Input, 2001)},
		},
		fault.NotFound: {at(filepath.Join(t.TempDir(), "missing.pdf"))},
	} {
		for _, request := range requests {
			if _, err := d.Create(request); fault.CodeOf(err) != code || strings.Contains(fmt.Sprint(err), "secret") {
				t.Errorf("%.80v: %v, want %s", fmt.Sprint(request), err, code)
			}
		}
	}
	if guides := must(d.Guides())(t); len(guides) > 0 {
		t.Errorf("left behind: %+v", guides)
	}
}

func TestNoSourceMeansNoGuideUntilThereIsOne(t *testing.T) {
	d := newDesk(t)
	source := write(t, "notizen.md", "")
	g := d.ends(d.start(view.Request{Topic: "Wurmkiste", NoWeb: true, Inputs: []guide.Input{{Location: source, Primary: true}}}), view.Failed)
	if g.Reason.Code != guide.NoSources || g.Reason.Ways[0] != view.AddSource {
		t.Errorf("reason: %+v", g.Reason)
	}
	d.refused(library.Unfinished, second(d.Contents(g.ID, 0)))
	d.refused(library.Unfinished, d.Export(g.ID, 1, "html", filepath.Join(t.TempDir(), "x.html"), false))
	d.ok(os.WriteFile(source, []byte(wormBin), 0o600))
	d.ok(d.Resume(g.ID, 0))
	d.ends(g.ID, view.Done)
}
