//go:build unix

package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestFromATopicToAnExportAndBack(t *testing.T) {
	s := newShell(t)
	if out := s.run("list", "--json"); out != "[]" {
		t.Errorf("an empty library: %s", out)
	}
	p := s.start(create()...)
	id := p.exits(0, "built-in", "corpus", "assembly", "Done")
	if got := s.list(); len(got) != 1 || got[0] != (line{id, "Kompost im Garten", "done"}) || strings.Contains(p.stderr.String(), "\x1b") {
		t.Fatalf("printed %q, listed %+v, said %q", id, got, &p.stderr)
	}
	prefix := strings.ToUpper(id[:3])
	contains(t, s.run("status", prefix), "gate_guide", "passed", "Done")
	hits := decode[[]struct{ Guide, Chapter, Section, Snippet string }](t, s.run("search", "Kompost", "--json"))
	if len(hits) == 0 || hits[0].Guide != "Kompost im Garten" || hits[0].Chapter == "" || hits[0].Section == "" || hits[0].Snippet == "" {
		t.Errorf("hits: %+v", hits)
	}

	s.run("export", prefix, "--format", "json", "--out", "guide.json")
	exported := decode[struct {
		Format     int
		ID, Writer string
		Sources    []struct{ Text string }
	}](t, s.read("guide.json"))
	if exported.Format != 1 || exported.ID != id || exported.Writer != "builtin" || exported.Sources[0].Text == "" {
		t.Errorf("exported: %.300s", s.read("guide.json"))
	}
	s.start("export", id, "--format", "md", "--out", "guide.json").exits(1, "already exists", "--force")
	s.run("export", id, "--out", "guide.MD")
	s.run("export", id, "--format", "md", "--out", "guide.json", "--force")
	s.run("export", id)
	if md := s.run("export", id, "--format", "md", "--out", "-") + "\n"; s.read("guide.json") != md || s.read("guide.MD") != md {
		t.Error("the Markdown exports differ")
	}
	contains(t, s.read("Kompost im Garten.html"), "<html")

	s.run("refresh", id)
	s.run("rename", id, "Erde \x1b[2J")
	if out := s.run("list") + s.run("history", id); strings.Contains(out, "\x1b") || strings.Count(out, "\n") != 3 {
		t.Errorf("list and history:\n%q", out)
	}
	s.start("schedule", id, "weekly").exits(0, "Next refresh")
	if out := s.run("refresh", "--due"); out != "" {
		t.Errorf("due: %s", out)
	}
	s.run("backup", "all.backup")
	s.run("delete", prefix)
	if len(s.list()) > 0 || s.run("search", "Kompost", "--json") != "[]" {
		t.Error("the deleted guide is still there")
	}
	s.start("restore", "all.backup").exits(0, "Restored 1 guide")
	contains(t, s.run("search", "Kompost"), id)
}

func TestExampleAndAmbiguousIDs(t *testing.T) {
	s := newShell(t)
	first := decode[line](t, s.run("example", "--json")).ID
	if again := s.run("example"); again != first {
		t.Errorf("the example is %s, and then %s", first, again)
	}
	firsts := map[byte]bool{first[0]: true}
	for {
		id := s.run(s.anotherExample()...)
		if firsts[id[0]] {
			s.start("delete", id[:1]).exits(1, "2 guides", id)
			contains(t, s.run("__complete", "export", id[:1]), id+"\tKompost im Garten")
			break
		}
		firsts[id[0]] = true
	}
	s.start("delete", "").exits(1, "no guide")
}

func TestATitleTakesOneLineOfTheList(t *testing.T) {
	s := newShell(t)
	s.run("rename", s.run("example"), "Kompost\nim\tTopf")
	contains(t, s.run("list"), "Kompost im Topf")
}

func TestExitStatuses(t *testing.T) {
	s := newShell(t)
	for _, args := range [][]string{
		{"frobnicate"}, {"create"}, {"create", "two", "words"}, {"create", " ", "--no-web"}, create("--lang", "fr"), create("--depth", "deep"),
		create("--budget", "0"), create("--budget", "1e6"), create("--nonsense"), {"export", "a", "--format", "pdf"},
		{"export", "a", "--out", "guide.pdf"},
		{"refresh"}, {"refresh", "a", "--due"}, {"search"}, {"extract"}, {"list", "all"}, {"revise", "a", "--note", "x"},
	} {
		s.start(args...).exits(2, "--help")
	}
	s.start("status", "abc").exits(1, "no guide")
	s.start(create("--source", "missing.pdf")...).exits(1, "missing.pdf does not exist")
	s.start("create", strings.Repeat("x", 501), "--no-web").exits(1, "limit is 500")
	s.start().exits(1, "leitfaden --help")
	if guides := s.list(); len(guides) > 0 {
		t.Errorf("left behind: %+v", guides)
	}
	s.start("create", "Quantenoptik", "--no-web", "--reference", "Quellen, alt").exits(1, "Failed", "revise")

	id := s.start(create("--lang", "en")...).exits(3, "--keep-language", "--lang de")
	s.start("export", id).exits(1, "not finished")
	s.run("revise", id, "--keep-language")
	s.run(create("--lang", "en", "--keep-language")...)
}

func TestAFileThatCannotBeReadIsNamed(t *testing.T) {
	s := newShell(t)
	s.write("Ordner/leer.txt", "")
	s.start(create("--source", "Ordner")...).exits(0, "Skipped", "leer.txt: there is no text in it", "Done")
}

func TestATildeIsTheHomeFolder(t *testing.T) {
	s := newShell(t)
	s.env = append(s.env, "HOME="+s.dir)
	s.start("create", "Kompost", "--no-web", "--source=~/Quellen, alt").exits(0, "Done")
}

func TestOverBudgetPrintsTheIDAndTheWayOn(t *testing.T) {
	s := newShell(t)
	s.withModel()
	id := s.start(create("--budget", "100")...).exits(3, "Estimate", "Over budget", "--budget")
	if got := s.list(); got[0].ID != id || got[0].Status != "over-budget" {
		t.Errorf("printed %q, listed %+v", id, got)
	}
	s.start("resume", id).exits(3)
	s.start("resume", id, "--budget", "1000000").exits(0, "Spent")
}

func TestHelpAndCompletionTouchNoLibrary(t *testing.T) {
	s := newShell(t)
	contains(t, s.run("--version"), "1.2.3")
	for _, name := range []string{"bash", "zsh", "fish", "powershell"} {
		contains(t, s.run("completion", name), "leitfaden")
	}
	contains(t, s.run("__complete", "create", "x", "--depth", ""), "thorough")
	manual, err := os.ReadFile("../../docs/command-line.md")
	if err != nil {
		t.Fatal(err)
	}
	for entry := range strings.Lines(s.run("__complete", "")) {
		if command, _, listed := strings.Cut(entry, "\t"); listed && command != "help" && command != "completion" {
			contains(t, s.run(command, "--help"), "Examples:", "leitfaden "+command)
			contains(t, string(manual), "`"+command)
		}
	}
	if _, err := os.Stat(s.home); err == nil {
		t.Error("the library was made")
	}
}

func TestExtract(t *testing.T) {
	s := newShell(t)
	s.write("a/Größe.HTML", "<h1>Gr\xf6\xdfe</h1><p>Ein Absatz mit <b>Gewicht</b>.</p>")
	s.write("b/Größe.HTML", "<h1>Anders</h1><p>Ein zweiter Absatz.</p>")
	s.write("leer.txt", "")
	printed := s.run("extract", "a/Größe.HTML")
	contains(t, printed, "# Größe", "Gewicht")
	for range 2 {
		s.start("extract", "a/Größe.HTML", "leer.txt", "fehlt.md", "b", "--out", "neu/aus").exits(1, "leer.txt", "fehlt.md")
	}
	if strings.TrimSpace(s.read("neu/aus/Größe.HTML.md")) != printed || !strings.Contains(s.read("neu/aus/Größe.HTML.2.md"), "zweiter") {
		t.Error("the files differ from what is printed")
	}
	s.start("extract", "b", "--out", filepath.Join("neu", "aus")).exits(1, "--force")
}
