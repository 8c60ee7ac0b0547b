package stage_test

import (
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"leitfaden/backend/guide"
	"leitfaden/backend/library"
	"leitfaden/backend/library/view"
	"leitfaden/backend/testkit/librarytest"
	standin "leitfaden/backend/testkit/model"
)

// before puts a paragraph in front of a heading.
func before(heading, source, paragraph string) string {
	return strings.Replace(source, heading, paragraph+"\n\n"+heading, 1)
}

func wantTogether(t *testing.T, book guide.Book, phrases ...string) {
	t.Helper()
	for _, section := range sectionsOf(book) {
		if !slices.ContainsFunc(phrases, func(phrase string) bool { return !strings.Contains(section.Markdown, phrase) }) {
			return
		}
	}
	t.Errorf("no section holds all of %q:\n%s", phrases, chaptersOf(book))
}

func TestConflictsAcrossPointsMeetInOneSection(t *testing.T) {
	for name, sides := range map[string][]string{
		"another number": {
			"Ceiling — aviation law permits 60 metres.",
			"Rules — pilots everywhere should remember that aviation law ends their fun at 100 metres, however calm things look.",
		},
		"a negation": {
			"Storage — damp nylon does not rot.",
			"Care — owners who pack things away in a hurry soon learn that damp nylon will rot within one summer.",
		},
		"a chain": {
			"Ceiling — aviation law permits 60 metres.",
			"Limit — aviation law permits 100 metres.",
			"Rules — aviation law permits 150 metres.",
		},
	} {
		t.Run(name, func(t *testing.T) {
			sources := []string{before("## Lines", club, sides[0]), shop + "\n" + sides[1] + "\n"}
			if len(sides) > 2 {
				sources[0] = before("## Safety", sources[0], sides[2])
			}
			// The writer chooses none of them.
			wantTogether(t, newWorkshop(t, sources...).finish(&picky{judge{phrase: " — ", verdict: guide.Conflict}}), sides...)
		})
	}
}

func TestARefreshBringsANewContradictionToWhatItContradicts(t *testing.T) {
	const old, added = "Ceiling — aviation law permits 60 metres.", "Limit — aviation law permits 100 metres."
	s, w := newWorkshop(t, before("## Lines", club, old), shop), &judge{phrase: " — ", verdict: guide.Conflict}
	s.finish(w)
	s.version++
	s.save(1, shop+"\n"+added+"\n")
	wantTogether(t, s.finish(w), old, added)
}

func TestTheModelWriterGivesBothSidesByName(t *testing.T) {
	const low, high = "The law lets a kite climb to 60 metres above open ground.", "The law lets a kite climb to 100 metres above open ground."
	folder := t.TempDir()
	for path, source := range map[string]string{"club-handbook/kites.md": before("## Lines", club, "## Ceiling\n\n"+low), "shop.md": shop + "\n## Rules\n\n" + high + "\n"} {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, path)), 0o700))
		must(t, os.WriteFile(filepath.Join(folder, path), []byte(source), 0o600))
	}
	server := httptest.NewServer(standin.New())
	t.Cleanup(server.Close)
	lib := librarytest.Open(t, func(o *library.Options) { o.Environment = map[string]string{"LEITFADEN_MODEL_URL": server.URL} })
	made := librarytest.Make(t, lib, view.Request{Topic: topic, Lang: "en", NoWeb: true, Inputs: []guide.Input{{Location: folder, Primary: true}}})
	book, err := lib.Book(made.ID, 0)
	must(t, err)
	wantTogether(t, book, "According to Club Handbook: "+low, "According to Kites from the shop: "+high)
}
