package builtin_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"leitfaden/backend/guide"
)

// fromBackground makes a guide from files of background, each in its publisher's folder.
func fromBackground(t *testing.T, topic string, files map[string]string) guide.Book {
	d := newDesk(t)
	d.request.Topic, d.request.Lang, d.request.Inputs = topic, "en", []guide.Input{{Location: filepath.Join(d.dir, "shelf")}}
	for name, content := range files {
		if err := os.MkdirAll(filepath.Join(d.dir, "shelf", filepath.Dir(name)), 0o700); err != nil {
			t.Fatal(err)
		}
		d.write(filepath.Join("shelf", name), content)
	}
	return d.make()
}

var craft = map[string][]string{
	"Anatomy": {"Wings", "Antennae", "Stinger"}, "Harvest": {"Extractor", "Strainer", "Jars"}, "Diseases": {"Mites", "Foulbrood", "Nosema"},
}

func TestManualsThatNameTheirFieldOnlyInThePrefaceAreReadWhole(t *testing.T) {
	files := map[string]string{}
	for seed := range uint64(3) {
		preface := "# Welcome\n\nApiculture is an old craft. This manual is about bees, about the keepers of bees and about what bees need.\n\n" +
			strings.Repeat("Keepers of bees see much, and bees reward keepers who look. ", 8)
		files[fmt.Sprintf("house%d/preface.md", seed)] = fmt.Sprintf("%s House %d sells bees.", preface, seed)
		for chapter := range craft {
			files[fmt.Sprintf("house%d/%s.md", seed, chapter)] = manual(seed, craft, chapter)
		}
	}
	expect(t, fromBackground(t, "Apiculture", files), true, "the Wings", "the Extractor", "the Mites")
}

func TestWhatPublishersAgreeOnBesideTheTopicIsLeftOut(t *testing.T) {
	other := strings.NewReplacer("bees", "boats", "Bee", "Boat", "Keepers", "Owners")
	boats := map[string][]string{"Rigging": {"Masts", "Sails", "Ropes"}, "Hulls": {"Keels", "Rudders", "Planks"}}
	files := map[string]string{"house0/all.md": manual(0, craft, "Anatomy", "Harvest", "Diseases")}
	for seed, chapter := range []string{"Anatomy", "Harvest", "Diseases"} {
		files[fmt.Sprintf("house%d/bees.md", seed+1)] = manual(uint64(seed+1), craft, chapter)
		files[fmt.Sprintf("house%d/boats.md", seed+1)] = other.Replace(manual(uint64(seed+1), boats, "Rigging", "Hulls")) + "\n\nSome owners also keep bees.\n"
	}
	book := fromBackground(t, "Bees", files)
	expect(t, book, true, "the Wings", "the Extractor", "the Mites", " w0x")
	expect(t, book, false, "Masts", "Keels")
}
