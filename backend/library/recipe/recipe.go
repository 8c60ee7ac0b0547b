// Package recipe holds the files that say how guides are made: the pipeline and
// the skills.
package recipe

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing/fstest"

	"leitfaden/backend/fault"
	"leitfaden/backend/graph"
	"leitfaden/backend/guide"
	"leitfaden/backend/skill"
	"leitfaden/backend/stage"
	"leitfaden/backend/stage/corpus"
	"leitfaden/skills"
)

// Pipeline is the path of the pipeline. All other files are skills.
const Pipeline = "pipeline.yaml"

const (
	skillFolder = "skills/"
	// MaxBytes is the most that one file may hold.
	MaxBytes = 64 << 10
)

// Set is the text of each file, by path.
type Set map[string]string

// Defaults returns the given pipeline with the bundled skills.
func Defaults(pipeline []byte) (Set, error) {
	set := Set{Pipeline: string(pipeline)}
	return set, fs.WalkDir(skills.FS, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(skills.FS, path)
		set[skillFolder+path] = string(data)
		return err
	})
}

// With returns a copy in which changes replace the files that it has.
func (s Set) With(changes Set) Set {
	changed := maps.Clone(s)
	for path, text := range changes {
		if _, known := s[path]; known {
			changed[path] = text
		}
	}
	return changed
}

// Paths returns the pipeline's path, then those of the skills in order.
func (s Set) Paths() []string { return slices.Sorted(maps.Keys(s)) }

// ID derives from all that the set holds.
func (s Set) ID() string {
	var content []string
	for _, path := range s.Paths() {
		content = append(content, path, s[path])
	}
	return guide.ID(content...)
}

// Loaded is a set that has been checked.
type Loaded struct {
	Graph  *graph.Graph
	Skills *skill.Set
}

// Load refuses a broken file with its name, line and reason.
func (s Set) Load() (Loaded, error) {
	files := fstest.MapFS{}
	for path, text := range s {
		if len(text) > MaxBytes {
			return Loaded{}, fault.New(fault.TooLarge, "%s:1: the file is larger than %d KB", path, MaxBytes>>10)
		}
		if name, isSkill := strings.CutPrefix(path, skillFolder); isSkill {
			files[name] = &fstest.MapFile{Data: []byte(text)}
		}
	}
	set, err := skill.Load(files)
	if err != nil {
		return Loaded{}, err
	}
	known := graph.Known{Workers: slices.Collect(maps.Keys(stage.Workers(corpus.Stage{}, nil)))}
	for _, one := range set.List() {
		known.Skills = append(known.Skills, one.Name)
	}
	g, err := graph.Parse(Pipeline, []byte(s[Pipeline]), known)
	return Loaded{Graph: g, Skills: set}, err
}

// Allows checks that changes keep all that the program relies on in s: the
// gates, nodes and edges, and each skill's name and placeholders.
func (s Set) Allows(changes Set) (Loaded, error) {
	original, err := s.Load()
	if err != nil || len(changes) == 0 {
		return original, err
	}
	changed, err := s.With(changes).Load()
	if err != nil {
		return changed, err
	}
	for _, was := range original.Skills.List() {
		is, _ := changed.Skills.Get(was.Name)
		if is.Path != was.Path || !slices.Equal(slices.Sorted(slices.Values(is.Placeholders)), slices.Sorted(slices.Values(was.Placeholders))) {
			return changed, fault.New(skill.Broken, "%s:1: the name must stay %s, and the placeholders %v: the program fills them in", was.Path, was.Name, was.Placeholders)
		}
	}
	return changed, changed.Graph.Keeps(original.Graph)
}
