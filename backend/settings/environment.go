package settings

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"

	"leitfaden/backend/fault"
	"leitfaden/backend/llm"
)

// Environment holds variables by name. An empty one counts as not set.
type Environment map[string]string

// SystemEnvironment returns the variables of this process.
func SystemEnvironment() Environment {
	env := Environment{}
	for _, entry := range os.Environ() {
		name, value, _ := strings.Cut(entry, "=")
		env[name] = value
	}
	return env
}

// Home returns the folder for all data and settings.
func (e Environment) Home() (string, error) {
	if home := e["LEITFADEN_HOME"]; home != "" {
		return filepath.Abs(home)
	}
	data, err := e.dataFolder()
	if err != nil {
		return "", fault.New(fault.Invalid, "there is no folder for your data (%w): set LEITFADEN_HOME", err)
	}
	return filepath.Join(data, "leitfaden"), nil
}

func (e Environment) dataFolder() (string, error) {
	switch {
	case runtime.GOOS == "windows":
		return os.UserCacheDir() // the local application data, which does not roam
	case runtime.GOOS == "darwin":
		return os.UserConfigDir()
	case filepath.IsAbs(e["XDG_DATA_HOME"]):
		return e["XDG_DATA_HOME"], nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}

// InForce is the settings after the environment has had its say.
type InForce struct {
	Settings
	Timeout   time.Duration // of a model call; 0 for the default
	RetryBase time.Duration
	Overrides []Override
}

// Override is a setting that a variable replaces.
type Override struct {
	Setting  string `json:"setting"` // its JSON name
	Variable string `json:"variable"`
}

func (e Environment) apply(saved Settings) (InForce, error) {
	s := InForce{Settings: saved, Timeout: time.Duration(saved.ModelTimeout) * time.Second, RetryBase: llm.DefaultRetryBase}
	for _, v := range []struct {
		variable, setting string
		set               func(string) error
	}{
		{"LEITFADEN_MODEL_URL", "modelUrl", text(&s.ModelURL)},
		{"LEITFADEN_MODEL", "model", text(&s.Model)},
		{"LEITFADEN_MODEL_CONTEXT", "modelContext", count(&s.ModelContext)},
		{"LEITFADEN_MODEL_TIMEOUT", "modelTimeout", duration(&s.Timeout)},
		{"LEITFADEN_RETRY_BASE", "", duration(&s.RetryBase)},
		{"LEITFADEN_CONTACT", "contact", text(&s.Contact)},
		{"SEARXNG_URL", "searxngUrl", text(&s.SearXNGURL)},
		{"LEITFADEN_WIKIPEDIA_URL", "wikipediaUrl", text(&s.WikipediaURL)},
		{"LEITFADEN_DUCKDUCKGO_URL", "duckduckgoUrl", text(&s.DuckDuckGoURL)},
		{"LEITFADEN_TAVILY_URL", "tavilyUrl", text(&s.TavilyURL)},
		{"LEITFADEN_BRAVE_URL", "braveUrl", text(&s.BraveURL)},
		{"LEITFADEN_GIT_URL", "gitUrl", text(&s.GitURL)},
	} {
		value := e.get(v.variable)
		if value == "" {
			continue
		}
		if err := cmp.Or(v.set(value), s.validate()); err != nil {
			return s, fault.New(fault.Invalid, "%s: %w", v.variable, err)
		}
		if v.setting != "" {
			s.Overrides = append(s.Overrides, Override{Setting: v.setting, Variable: v.variable})
		}
	}
	return s, nil
}

func (e Environment) get(name string) string { return strings.TrimSpace(e[name]) }

func text(into *string) func(string) error {
	return func(value string) error {
		*into = value
		return nil
	}
}

func count(into *int) func(string) error {
	return func(value string) (err error) {
		if *into, err = strconv.Atoi(value); err != nil {
			return fmt.Errorf("%q is not a whole number", value)
		}
		return nil
	}
}

// duration takes a bare number for seconds.
func duration(into *time.Duration) func(string) error {
	return func(value string) (err error) {
		withUnit := value
		if _, err := strconv.ParseFloat(value, 64); err == nil {
			withUnit += "s"
		}
		if *into, err = time.ParseDuration(withUnit); err != nil || *into <= 0 {
			return fmt.Errorf("%q is not a time such as 500ms, 8s or 2m", value)
		}
		return nil
	}
}
