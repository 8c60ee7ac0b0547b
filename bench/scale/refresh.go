//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"leitfaden/backend/extract"
)

const mostEdits = 8

var paragraphs = map[string]*regexp.Regexp{
	".html": regexp.MustCompile(`<p[ >](?:[^<]|</?(?:a|b|i|em|strong|code|span)\b){300,1000}?</p>|<div class="para">[^<]{300,1000}</div>`),
	".md":   regexp.MustCompile(`(?m)^\pL.{300,1000}\n`),
	".txt":  regexp.MustCompile(`\n\n(?: *\pL.{50,}\n){4,10}.*\.\n`),
}

// refreshes measures each CORPORA/NAME/sources, whose gold.json names the topic.
func refreshes(writers []program, corpora string) error {
	golds, _ := filepath.Glob(filepath.Join(corpora, "*", "gold.json"))
	if len(golds) == 0 {
		return fmt.Errorf("%s holds no */gold.json", corpora)
	}
	fmt.Println("| corpus | writer | change | calls | tokens | CPU | sections kept |\n|---|---|---|---|---|---|---|")
	for _, gold := range golds {
		var about subject
		content, err := extract.ReadFile(gold)
		if err == nil {
			err = json.Unmarshal(content, &about)
		}
		for _, p := range writers {
			if err == nil {
				err = refresh(p, about, filepath.Dir(gold))
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// refresh makes a guide from files that lack a paragraph, and refreshes it: first
// with no change, then with one paragraph after another put back.
func refresh(p program, about subject, corpus string) error {
	sources := filepath.Join(p.scratch, p.writer, filepath.Base(corpus))
	if err := os.CopyFS(sources, os.DirFS(filepath.Join(corpus, "sources"))); err != nil {
		return err
	}
	edits, err := holdBack(sources)
	if err != nil {
		return err
	}
	id, first, err := p.create(about, sources)
	if err != nil {
		return err
	}
	before, err := p.sections(id)
	if err != nil {
		return err
	}
	fmt.Printf("| %s | %s | first run | %d | %d | %.1f s | %d |\n", filepath.Base(corpus), p.writer, first.calls, first.tokens, first.cpu, len(before))
	for _, e := range append([]edit{{}}, edits...) {
		change := "none"
		if e.path != "" {
			if change, err = filepath.Base(e.path), save(e.path, e.whole); err != nil {
				return err
			}
		}
		_, spent, err := p.version("refresh", id)
		if err != nil {
			return err
		}
		after, err := p.sections(id)
		if err != nil {
			return err
		}
		count := len(before)
		kept := len(slices.DeleteFunc(before, func(s section) bool { return !slices.Contains(after, s) }))
		fmt.Printf("| | | %s | %d | %.1f%% | %.0f%% | %.1f%% |\n", change, spent.calls,
			100*float64(spent.tokens)/float64(max(1, first.tokens)), 100*spent.cpu/first.cpu, 100*float64(kept)/float64(count))
		before = after
	}
	return nil
}

type edit struct {
	path  string
	whole []byte
}

// holdBack takes the middle paragraph out of some files, spread over the folder.
func holdBack(folder string) (edits []edit, err error) {
	files, _, err := extract.Walk(folder)
	if err != nil {
		return nil, err
	}
	for share := range slices.Chunk(files, (len(files)+mostEdits-1)/mostEdits) {
		for _, file := range share {
			whole, err := extract.ReadFile(file.Path)
			if err != nil {
				return nil, err
			}
			pattern := paragraphs[filepath.Ext(file.Path)]
			if pattern == nil || !pattern.Match(whole) {
				continue
			}
			found := pattern.FindAllIndex(whole, -1)
			middle := found[len(found)/2]
			if err := save(file.Path, slices.Concat(whole[:middle[0]], []byte("\n"), whole[middle[1]:])); err != nil {
				return nil, err
			}
			edits = append(edits, edit{file.Path, whole})
			break
		}
	}
	return edits, nil
}

type section struct{ Title, Markdown string }

func (p program) sections(id string) (all []section, err error) {
	var book struct {
		Chapters []struct{ Sections []section }
	}
	_, err = p.run(&book, "export", id, "--format", "json", "--out", "-")
	for _, chapter := range book.Chapters {
		all = append(all, chapter.Sections...)
	}
	return all, err
}
