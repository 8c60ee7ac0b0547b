package skill

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"leitfaden/backend/fault"
	"leitfaden/backend/yamlerr"
)

var placeholder = regexp.MustCompile(`\{\{\s*([^{}\n]*?)\s*\}\}`)

func parse(file string, kind Kind, source string) (Skill, error) {
	// Editors add byte order marks and carriage returns; neither changes a skill.
	source = strings.ReplaceAll(strings.TrimPrefix(source, "\ufeff"), "\r\n", "\n")
	skill := Skill{Path: file, Source: source, Hash: hash(source), lines: map[string]int{}}
	lines := strings.Split(source, "\n")
	if bad := slices.IndexFunc(lines, func(line string) bool { return !utf8.ValidString(line) }); bad >= 0 {
		return skill, skill.refuse(bad+1, "the file is not UTF-8")
	}
	isRule := func(line string) bool { return strings.TrimRight(line, " \t") == "---" }
	end := slices.IndexFunc(lines[1:], isRule) + 1
	if !isRule(lines[0]) || end == 0 {
		return skill, skill.refuse(1, "the file must open with front matter between two lines of ---")
	}
	if err := skill.readFrontMatter(strings.Join(lines[:end], "\n")); err != nil {
		return skill, err
	}
	if err := skill.checkFrontMatter(kind); err != nil {
		return skill, err
	}
	skill.body = strings.TrimSpace(strings.Join(lines[end+1:], "\n"))
	return skill, skill.checkBody(lines[end+1:], end+2)
}

func (s *Skill) readFrontMatter(text string) error {
	var document yaml.Node
	if err := yaml.Load([]byte(text), &document, yaml.WithSingleDocument()); err != nil {
		line, reason := yamlerr.Locate(err)
		return s.refuse(line, "%s", reason)
	}
	if len(document.Content) == 0 || document.Content[0].Kind != yaml.MappingNode {
		return s.refuse(2, "the front matter must be lines of key: value")
	}
	fields := map[string]any{
		"name": &s.Name, "kind": &s.Kind, "description": &s.Description,
		"role": &s.Role, "styles": &s.Styles, "placeholders": &s.Placeholders, "lang": &s.Lang,
	}
	for pair := range slices.Chunk(document.Content[0].Content, 2) {
		key, value := pair[0], pair[1]
		field, known := fields[key.Value]
		switch {
		case !known:
			return s.refuse(key.Line, "unknown key %q", key.Value)
		case s.lines[key.Value] != 0:
			return s.refuse(key.Line, "the key %q stands twice", key.Value)
		case value.Load(field) != nil:
			return s.refuse(key.Line, "%s has the wrong form: styles and placeholders are lists, all else is text", key.Value)
		}
		s.lines[key.Value] = key.Line
	}
	return nil
}

func (s *Skill) checkFrontMatter(kind Kind) error {
	switch name := strings.TrimSuffix(path.Base(s.Path), ".md"); {
	case s.Name != name:
		return s.refuseKey("name", "the name must be %q, like the file", name)
	case s.Kind != kind:
		return s.refuseKey("kind", "the kind must be %q, like the folder", kind)
	case s.Description == "":
		return s.refuseKey("description", "the description is missing")
	case s.Lang != "" && kind != Style:
		return s.refuseKey("lang", "only a style has a language")
	}
	for _, key := range []string{"role", "styles", "placeholders"} {
		if kind != Task && s.lines[key] != 0 {
			return s.refuseKey(key, "only a task has the key %q", key)
		}
	}
	return nil
}

func (s *Skill) checkBody(lines []string, first int) error {
	if s.body == "" {
		return s.refuse(first, "there is no text below the front matter")
	}
	used, last := map[string]bool{}, 0
	for i, line := range lines {
		for _, found := range placeholder.FindAllStringSubmatch(line, -1) {
			if !slices.Contains(s.Placeholders, found[1]) {
				return s.refuse(first+i, "%s is not listed under a task's placeholders", found[0])
			}
			used[found[1]] = true
		}
		if strings.Contains(placeholder.ReplaceAllString(line, ""), "{{") {
			return s.refuse(first+i, "a placeholder is not closed")
		}
		if strings.TrimSpace(line) != "" {
			last = i
		}
	}
	for _, name := range s.Placeholders {
		if !used[name] {
			return s.refuseKey("placeholders", "the text never uses {{%s}}", name)
		}
	}
	if s.Kind == Task && strings.TrimSpace(lines[last]) != End {
		return s.refuse(first+last, "a task must end with its output format, whose last line is %s", End)
	}
	return nil
}

func (s *Skill) refuse(line int, format string, args ...any) error {
	return fault.New(Broken, "skills/%s:%d: %s", s.Path, line, fmt.Sprintf(format, args...))
}

func (s *Skill) refuseKey(key, format string, args ...any) error {
	return s.refuse(max(1, s.lines[key]), format, args...)
}

func hash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:8])
}
