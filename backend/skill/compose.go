package skill

import (
	"slices"
	"strings"
	"unicode"

	"leitfaden/backend/fault"
)

// TaskHeading opens every prompt's user text, followed by the task's name.
const TaskHeading = "# Task: "

// Values fills a task's placeholders.
type Values map[string]string

// Prompt is what a model is asked.
type Prompt struct {
	// System is the role and the styles. Calls share it, so servers can cache it.
	System string
	User   string
	Task   string
	Role   string
	// Skills names the role, the styles and the task; Hash identifies their text.
	Skills []string
	Hash   string
}

// Compose builds the prompt of a task for a guide in lang. The values must be
// exactly the task's placeholders. They are put in once and stay mere text.
func (s *Set) Compose(name, lang string, values Values) (Prompt, error) {
	task := s.byName[name]
	if task.Kind != Task {
		return Prompt{}, fault.New(Broken, "there is no task skill %q", name)
	}
	if err := task.checkValues(values); err != nil {
		return Prompt{}, err
	}
	prompt := Prompt{Task: name, Role: task.Role}
	var system, hashes []string
	for _, part := range slices.Concat([]string{task.Role}, task.Styles, []string{name}) {
		skill := s.byName[part]
		if skill.Lang != "" && skill.Lang != lang {
			continue
		}
		prompt.Skills, hashes = append(prompt.Skills, part), append(hashes, skill.Hash)
		if skill.Kind != Task {
			system = append(system, skill.body)
		}
	}
	prompt.System, prompt.Hash = strings.Join(system, "\n\n"), hash(strings.Join(hashes, " "))
	prompt.User = TaskHeading + name + "\n\n" + placeholder.ReplaceAllStringFunc(task.body, func(found string) string {
		return defuse(values[placeholder.FindStringSubmatch(found)[1]])
	})
	return prompt, nil
}

func (s *Skill) checkValues(values Values) error {
	for _, name := range s.Placeholders {
		if _, given := values[name]; !given {
			return s.refuseKey("placeholders", "the pipeline has no value for {{%s}}", name)
		}
	}
	for name := range values {
		if !slices.Contains(s.Placeholders, name) {
			return s.refuseKey("placeholders", "the task must use {{%s}}", name)
		}
	}
	return nil
}

// defuse drops invisible characters, which can hide text from a reader and
// which some servers refuse, and escapes lines that would pass for delimiters.
func defuse(value string) string {
	visible := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) || unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, value)
	return delimiter.ReplaceAllString(visible, `\$0`)
}
