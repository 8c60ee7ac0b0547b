package export_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"

	"leitfaden/backend/export"
	"leitfaden/backend/fault"
)

func TestFileName(t *testing.T) {
	for title, want := range map[string]string{
		"C++ für Größen": "C++ für Größen.md", "../../a/b: c?": "a b c.md", "": "Leitfaden.md", "...": "Leitfaden.md",
		"nul": "Leitfaden nul.md", "COM1.x": "Leitfaden COM1.x.md", "-rf\n*": "rf.md", "End. ": "End.md",
	} {
		if got := export.FileName(title, export.Markdown); got != want {
			t.Errorf("%q: got %q, want %q", title, got, want)
		}
	}
	dir := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		name := export.FileName(strings.Repeat(rapid.String().Draw(t, "title"), 20), export.EPUB)
		if !utf8.ValidString(name) || strings.ContainsAny(name, `<>:"/\|?*`) || strings.ContainsFunc(name, unicode.IsControl) ||
			name[0] == '.' || os.WriteFile(filepath.Join(dir, name), nil, 0o600) != nil {
			t.Fatalf("%q", name)
		}
	})
}

func writing(content string, after func() error) func(io.Writer) error {
	return func(w io.Writer) error {
		if _, err := io.WriteString(w, content); err != nil || after == nil {
			return err
		}
		return after()
	}
}

func TestSave(t *testing.T) {
	dir := t.TempDir()
	path, broken := filepath.Join(dir, "guide.md"), errors.New("broken")
	expect := func(err error, code fault.Code, content string) {
		t.Helper()
		got, _ := os.ReadFile(path)
		entries, _ := os.ReadDir(dir)
		if fault.CodeOf(err) != code || string(got) != content || len(entries) != min(1, len(content)) {
			t.Errorf("error %v, content %q, files %v", err, got, entries)
		}
	}
	expect(export.Save(path, false, writing(strings.Repeat("half", 9000), func() error { return broken })), fault.Internal, "")
	expect(export.Save(path, false, writing("ours", func() error { return os.WriteFile(path, []byte("theirs"), 0o600) })), export.Exists, "theirs")
	expect(export.Save(path, false, writing("new", nil)), export.Exists, "theirs")
	expect(export.Save(path, true, writing("half", func() error { return broken })), fault.Internal, "theirs")
	expect(export.Save(path, true, writing("new", nil)), "", "new")
	if info, _ := os.Stat(path); info.Mode().Perm() != 0o600 {
		t.Errorf("a private file became %v", info.Mode())
	}
	expect(export.Save(dir, true, writing("x", nil)), fault.Invalid, "new")
	expect(export.Save(filepath.Join(dir, "none", "x"), true, writing("x", nil)), export.Unwritable, "new")
	must(t, os.Remove(path))
	expect(export.Save(path, false, writing("first", nil)), "", "first")
}

func TestAPrivateFileIsNeverOpenToOthers(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "backup")
	wantPrivate := func() error {
		entries, err := os.ReadDir(dir)
		private := 0
		for _, entry := range entries {
			if info, err := entry.Info(); err == nil && info.Mode().Perm() == 0o600 {
				private++
			}
		}
		if private == 0 {
			t.Errorf("no private file among %v", entries)
		}
		return err
	}
	if err := export.Save(path, false, writing("open", nil)); err != nil {
		t.Fatal(err)
	}
	if err := export.SavePrivate(path, true, writing("secret", wantPrivate)); err != nil {
		t.Fatal(err)
	}
	if err := wantPrivate(); err != nil {
		t.Fatal(err)
	}
}
