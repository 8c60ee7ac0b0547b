package extract_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"leitfaden/backend/extract"
	"leitfaden/backend/fault"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestWalk(t *testing.T) {
	parent := t.TempDir()
	root := filepath.Join(parent, "my notes")
	in := func(name string) string { return filepath.Join(root, name) }
	for _, name := range []string{
		"Bu\u0308cher/deep/b.PDF", "page.html", "page_files/frame.html", "logo.PNG", ".git/config", "~$draft.docx", "huge.txt", "../beside.txt",
	} {
		must(t, os.MkdirAll(filepath.Dir(in(name)), 0o700))
		must(t, os.WriteFile(in(name), []byte("Text."), 0o600))
	}
	must(t, os.Truncate(in("huge.txt"), extract.MaxFileSize+1))
	for link, target := range map[string]string{"loop": root, "up": parent, "self": in("self"), "twin.html": in("page.html"), "dead": in("gone")} {
		if err := os.Symlink(target, in(link)); err != nil {
			t.Skip("no symbolic links:", err)
		}
	}

	files, skipped, err := extract.Walk(root)
	must(t, err)
	if want := []extract.File{{Path: in("Bu\u0308cher/deep/b.PDF"), Publisher: "Bücher"}, {Path: in("page.html"), Publisher: "page.html"}}; !slices.Equal(files, want) {
		t.Errorf("files %v, want %v", files, want)
	}
	if len(skipped) != 2 || skipped[0].Path != in("dead") || fault.CodeOf(skipped[1].Err) != fault.TooLarge {
		t.Errorf("skipped %v", skipped)
	}

	files, _, err = extract.Walk(in(".git/config"))
	if err != nil || len(files) != 1 || files[0].Publisher != "config" {
		t.Errorf("a file given alone: %v, %v", files, err)
	}
	if _, _, err := extract.Walk(in("gone")); fault.CodeOf(err) != fault.NotFound {
		t.Errorf("a missing path: %v", err)
	}
	if _, err := extract.ReadFile(in("huge.txt")); fault.CodeOf(err) != fault.TooLarge {
		t.Errorf("a huge file: %v", err)
	}
}
