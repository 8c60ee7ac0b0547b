package example_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"leitfaden/backend/example"
)

func TestInstallRestoresItsSamplesAndMarksThem(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new", "example")
	for range 2 {
		brief, err := example.Install(dir)
		if err != nil || !brief.NoWeb || brief.Inputs[0].Location != dir {
			t.Fatalf("%+v, %v", brief, err)
		}
		files, _ := filepath.Glob(filepath.Join(dir, "*", "*"))
		if len(files) < 3 {
			t.Fatalf("only %q", files)
		}
		for _, file := range files {
			if content, err := os.ReadFile(file); err != nil || !strings.Contains(string(content), "Herausgeber ist erfunden") {
				t.Errorf("%s is not marked as a sample (%v)", file, err)
			}
			if err := os.WriteFile(file, []byte("changed"), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
}
