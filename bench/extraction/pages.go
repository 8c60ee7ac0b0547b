//go:build unix

package main

import (
	"bytes"
	"compress/gzip"
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"time"

	"leitfaden/backend/extract"
)

//go:embed reference.py
var reference string

// label holds passages that a page's main content has, and that it has not.
type label struct {
	URL           string
	With, Without []string
}

type outcome struct {
	Name    string
	Texts   []string
	Seconds float64
}

// pages scores a folder that holds expected.json and pages/NAME.gz.
func pages(folder, python string, misses int) error {
	labels, data, err := loadPages(os.DirFS(folder))
	if err != nil {
		return err
	}
	ours := outcome{Name: "Leitfaden", Seconds: -cpuSeconds()}
	extractor := extract.New("")
	for i, page := range data {
		// A page that is refused counts as empty.
		doc, _ := extractor.Extract(context.Background(), extract.Input{Name: labels[i].URL, ContentType: "text/html", Data: page})
		ours.Texts = append(ours.Texts, doc.Text)
	}
	ours.Seconds += cpuSeconds()
	if err := report(ours, labels, misses); err != nil || python == "" {
		return err
	}
	theirs, err := trafilatura(python, data)
	if err != nil {
		return err
	}
	defer fmt.Printf("CPU time ratio %.3f\n", ours.Seconds/theirs.Seconds)
	return report(theirs, labels, -1)
}

func loadPages(folder fs.FS) (labels []label, data [][]byte, err error) {
	expected, err := fs.ReadFile(folder, "expected.json")
	if err != nil {
		return nil, nil, err
	}
	var byName map[string]label
	if err := json.Unmarshal(expected, &byName); err != nil {
		return nil, nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		packed, err := fs.ReadFile(folder, "pages/"+name+".gz")
		if err != nil {
			return nil, nil, err
		}
		reader, err := gzip.NewReader(bytes.NewReader(packed))
		if err != nil {
			return nil, nil, err
		}
		page, err := io.ReadAll(reader)
		if err != nil {
			return nil, nil, err
		}
		labels, data = append(labels, byName[name]), append(data, page)
	}
	return labels, data, nil
}

func cpuSeconds() float64 {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage)
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds()
}

func trafilatura(python string, data [][]byte) (theirs outcome, err error) {
	input, err := json.Marshal(data)
	if err != nil {
		return theirs, err
	}
	command := exec.CommandContext(context.Background(), python, "-c", reference)
	command.Stdin, command.Stderr = bytes.NewReader(input), os.Stderr
	output, err := command.Output()
	if err != nil {
		return theirs, err
	}
	return theirs, json.Unmarshal(output, &theirs)
}

type counts struct{ kept, lost, stray int }

func (c counts) f1() float64 { return float64(2*c.kept) / float64(2*c.kept+c.lost+c.stray) }

func report(o outcome, labels []label, misses int) error {
	var halves [2]counts
	for i, label := range labels {
		page, err := rendered(o.Texts[i])
		if err != nil {
			return err
		}
		text, half := collapsed(textOf(page)), &halves[i%2]
		for at, passage := range slices.Concat(label.With, label.Without) {
			wanted, found := at < len(label.With), strings.Contains(text, collapsed(passage))
			switch {
			case wanted && found:
				half.kept++
			case wanted:
				half.lost++
			case found:
				half.stray++
			}
			if wanted != found && i%2 == misses {
				fmt.Printf("%d\t%s\twanted=%t\t%s\n", i, label.URL, wanted, collapsed(passage))
			}
		}
	}
	all := counts{halves[0].kept + halves[1].kept, halves[0].lost + halves[1].lost, halves[0].stray + halves[1].stray}
	fmt.Printf("%s: F1 %.3f (even %.3f, odd %.3f); %d kept, %d lost, %d stray; %.2f CPU seconds\n",
		o.Name, all.f1(), halves[0].f1(), halves[1].f1(), all.kept, all.lost, all.stray, o.Seconds)
	return nil
}
