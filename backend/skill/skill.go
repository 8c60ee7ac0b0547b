// Package skill loads the Markdown files that prompts are made of, composes
// prompts from them and reads the ===BLOCK=== format of the replies.
package skill

import (
	"cmp"
	"io/fs"
	"maps"
	"slices"

	"leitfaden/backend/fault"
)

// Broken is the code of a skill file that cannot be used.
const Broken fault.Code = "broken-skill"

// Kind is a skill's place in a prompt, and the name of its folder.
type Kind string

// A prompt is one role, any styles and one task, in this order.
const (
	Role  Kind = "role"
	Style Kind = "style"
	Task  Kind = "task"
)

// Skill is one file.
type Skill struct {
	Name        string `json:"name"`
	Kind        Kind   `json:"kind"`
	Description string `json:"description"`
	// Role, Styles and Placeholders belong to tasks.
	Role         string   `json:"role"`
	Styles       []string `json:"styles"`
	Placeholders []string `json:"placeholders"`
	// Lang limits a style to guides in one language.
	Lang string `json:"lang"`
	Path string `json:"path"`
	// Source is the whole file, front matter included.
	Source string `json:"source"`
	Hash   string `json:"hash"`

	body  string
	lines map[string]int // where each front matter key stands
}

// Set is a validated collection of skills. It is safe for concurrent use.
type Set struct {
	byName map[string]Skill
}

// Load reads role/*.md, style/*.md and task/*.md. It refuses a broken skill
// with its file, line and reason.
func Load(files fs.FS) (*Set, error) {
	set := &Set{byName: map[string]Skill{}}
	for _, kind := range []Kind{Role, Style, Task} {
		paths, err := fs.Glob(files, string(kind)+"/*.md")
		if err != nil {
			return nil, fault.New(Broken, "cannot list the skills: %w", err)
		}
		for _, path := range paths {
			if err := set.add(files, path, kind); err != nil {
				return nil, err
			}
		}
	}
	return set, nil
}

func (s *Set) add(files fs.FS, path string, kind Kind) error {
	data, err := fs.ReadFile(files, path)
	if err != nil {
		return fault.New(Broken, "cannot read the skill %s: %w", path, err)
	}
	skill, err := parse(path, kind, string(data))
	if err != nil {
		return err
	}
	if other, taken := s.byName[skill.Name]; taken {
		return skill.refuseKey("name", "the name %q is taken by %s", skill.Name, other.Path)
	}
	if kind == Task && s.byName[skill.Role].Kind != Role {
		return skill.refuseKey("role", "there is no role %q", skill.Role)
	}
	for _, style := range skill.Styles {
		if s.byName[style].Kind != Style {
			return skill.refuseKey("styles", "there is no style %q", style)
		}
	}
	s.byName[skill.Name] = skill
	return nil
}

// List returns all skills, sorted by path.
func (s *Set) List() []Skill {
	return slices.SortedFunc(maps.Values(s.byName), func(a, b Skill) int { return cmp.Compare(a.Path, b.Path) })
}

// Get returns the skill of this name.
func (s *Set) Get(name string) (Skill, error) {
	skill, ok := s.byName[name]
	if !ok {
		return Skill{}, fault.New(fault.NotFound, "there is no skill %q", name)
	}
	return skill, nil
}
