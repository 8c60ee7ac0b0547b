//go:build unix

package cli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestReadingWorksDuringARunAndCtrlCPausesIt(t *testing.T) {
	s := newShell(t)
	earlier := s.run("example")
	model := s.withModel()
	p, release := s.startHeld(model, create()...)

	running := s.list()[0]
	if running.Status != "running" {
		t.Errorf("listed: %+v", running)
	}
	contains(t, s.run("status", running.ID), "Running")
	contains(t, s.run("search", "Kompost"), earlier)
	s.run("export", earlier, "--out", "during.epub")
	s.run("backup", "during.backup")
	contains(t, s.read("during.epub"), "application/epub+zip")
	s.start("status", "zzz").exits(1, "no guide")
	for _, args := range [][]string{{"delete", earlier}, {"example"}, {"restore", "during.backup"}} {
		s.start(args...).exits(1, "another Leitfaden process")
	}

	if err := p.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if id := p.exits(3, "Paused", "leitfaden resume "+running.ID); id != running.ID {
		t.Errorf("printed %q", id)
	}
	release()
	s.run("resume", running.ID)
}

func TestAKilledRunResumesWithoutPayingTwice(t *testing.T) {
	s := newShell(t)
	model := s.withModel()
	p, release := s.startHeld(model, create()...)
	if err := p.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	p.exits(-1)
	release()
	killed, reads := s.list()[0], len(model.Prompts("point-extraction"))
	if contains(t, s.run("status", killed.ID), "leitfaden resume "+killed.ID); killed.Status != "paused" {
		t.Errorf("listed: %+v", killed)
	}
	if s.run("resume", killed.ID); len(model.Prompts("point-extraction")) != reads {
		t.Error("the sources were read again")
	}
}

func TestManyReadersAtOnce(t *testing.T) {
	s := newShell(t)
	id := s.run("example")
	var readers []*process
	for range 4 {
		readers = append(readers, s.start("list"), s.start("status", id), s.start("search", "Kompost"))
	}
	for _, p := range readers {
		contains(t, p.exits(0), id)
	}
}

// anotherExample is the command for one more guide from the installed example.
func (s *shell) anotherExample() []string {
	return []string{"create", "Kompost im Garten", "--reference", filepath.Join(s.home, "example"), "--no-web"}
}

func TestAFullDiskPausesAndLosesNothing(t *testing.T) {
	s := newShell(t)
	kept := s.run("example")
	want := s.run("export", kept, "--format", "md", "--out", "-")
	info, err := os.Stat(filepath.Join(s.home, "library.db"))
	if err != nil {
		t.Fatal(err)
	}
	s.prelude = fmt.Sprintf("ulimit -f %d", info.Size()/512)
	for made := 0; ; made++ {
		p := s.start(s.anotherExample()...)
		if _ = p.Wait(); !p.ProcessState.Success() {
			contains(t, p.stderr.String(), "disk full")
			break
		}
		if made > 50 {
			t.Fatal("the limit never took hold")
		}
	}
	if s.run("export", kept, "--format", "md", "--out", "-") != want {
		t.Error("the earlier guide has changed")
	}

	s.write("guide.html", "mine")
	s.prelude = "ulimit -f 1"
	if s.start("export", kept, "--out", "guide.html", "--force").exits(1, "cannot write"); s.read("guide.html") != "mine" {
		t.Error("a failed export replaced the file")
	}
	s.prelude = "ulimit -f 0; exec >list.txt"
	s.start("list").exits(1, "stdout")
	s.prelude = ""
	for _, g := range s.list() {
		s.run("resume", g.ID)
	}
}

func TestAReadOnlyFolderIsNamed(t *testing.T) {
	s := newShell(t)
	s.run("example")
	for _, path := range []string{filepath.Join(s.home, "library.db"), s.home} {
		if err := os.Chmod(path, 0o555); err != nil {
			t.Fatal(err)
		}
	}
	t.Cleanup(func() { _ = os.Chmod(s.home, 0o700) })
	if os.Geteuid() == 0 { // modes do not hold for root
		const nobody = 65534
		s.as = &syscall.Credential{Uid: nobody, Gid: nobody}
		for _, folder := range []string{filepath.Dir(binary), s.dir, filepath.Dir(s.home), filepath.Dir(s.dir)} {
			if err := os.Chmod(folder, 0o755); err != nil {
				t.Fatal(err)
			}
		}
	}
	s.start("example").exits(1, "cannot write", s.home)
	s.env = append(s.env, "LEITFADEN_HOME="+filepath.Join(s.home, "below"))
	s.start("example").exits(1, "cannot make the library's folder")
}

func TestAForeignFileIsLeftAlone(t *testing.T) {
	s := newShell(t)
	foreign := strings.Repeat("my own notes\n", 2000)
	s.write("home/library.db", foreign)
	s.env = append(s.env, "LEITFADEN_HOME=home")
	for _, command := range []string{"list", "example"} {
		s.start(command).exits(1, "not a whole Leitfaden library")
	}
	if s.read("home/library.db") != foreign {
		t.Error("the file was changed")
	}
}

func TestAFullDiskIsNeverTakenForDamage(t *testing.T) {
	s := newShell(t)
	full := func(blocks int, saying string, args ...string) {
		t.Helper()
		s.prelude = fmt.Sprint("ulimit -f ", blocks)
		p := s.start(args...)
		if p.exits(1, saying); strings.Contains(p.stderr.String(), "damaged") {
			t.Error(&p.stderr)
		}
		s.prelude = ""
	}
	full(10, "cannot write the library", "example")
	full(40, "cannot write the library", "example")
	id := s.run("example")
	full(100, "cannot write the backup", "backup", "guides.backup")
	if err := os.RemoveAll(filepath.Join(s.home, "index")); err != nil {
		t.Fatal(err)
	}
	full(1, "disk full", "search", "Kompost")
	contains(t, s.run("search", "Kompost"), id)
}
