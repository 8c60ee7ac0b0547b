package settings_test

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/zalando/go-keyring"

	"leitfaden/backend/fault"
	"leitfaden/backend/settings"
)

func open(t *testing.T, home string, env settings.Environment, keychain settings.Keychain) *settings.Store {
	t.Helper()
	s, err := settings.Open(home, env, keychain)
	ok(t, err)
	return s
}

func ok(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectKey(t *testing.T, s *settings.Store, want string) {
	t.Helper()
	set, _ := s.HasKey(settings.Model)
	if key, err := s.Key(settings.Model); key != want || err != nil || set != (want != "") {
		t.Errorf("the key is %q (set: %v, %v), want %q", key, set, err, want)
	}
}

func TestVariablesOverrideWithoutBeingSaved(t *testing.T) {
	home := t.TempDir()
	s := open(t, home, settings.Environment{"LEITFADEN_MODEL": "from-variable", "LEITFADEN_MODEL_TIMEOUT": "90", "LEITFADEN_RETRY_BASE": "50ms", "LEITFADEN_CONTACT": " "}, nil)
	chosen := s.Saved()
	chosen.Model, chosen.Contact = "saved", "me@example.org"
	ok(t, s.Save(chosen))
	if f := s.InForce(); f.Model != "from-variable" || f.Contact != chosen.Contact || f.Timeout != 90*time.Second || f.RetryBase != 50*time.Millisecond || len(f.Overrides) != 2 {
		t.Errorf("in force: %+v", f)
	}
	if again := open(t, home, nil, nil).InForce(); again.Settings != chosen {
		t.Errorf("at the next start: %+v", again)
	}
}

func TestBadValuesAreNamed(t *testing.T) {
	for name, value := range map[string]string{
		"LEITFADEN_RETRY_BASE": "soon", "LEITFADEN_MODEL_TIMEOUT": "-1s", "LEITFADEN_MODEL_CONTEXT": "8k",
		"LEITFADEN_MODEL_URL": "localhost:8080", "SEARXNG_URL": "https://ann:secret@a.invalid",
	} {
		_, err := settings.Open(t.TempDir(), settings.Environment{name: value}, nil)
		if fault.CodeOf(err) != fault.Invalid || !strings.Contains(err.Error(), name) || strings.Contains(err.Error(), "secret") {
			t.Errorf("%s=%s: %v", name, value, err)
		}
	}
	s, bad := open(t, t.TempDir(), nil, nil), settings.Default()
	bad.Parallel = 0
	if err := s.Save(bad); fault.CodeOf(err) != fault.Invalid || s.Saved() != settings.Default() {
		t.Errorf("saving %+v: %v", bad, err)
	}
}

func TestAFileEditedByHand(t *testing.T) {
	home := t.TempDir()
	path := filepath.Join(home, "settings.json")
	ok(t, os.WriteFile(path, []byte("\uFEFF{\r\n\"budget\": 7\r\n}"), 0o600))
	if saved := open(t, home, nil, nil).Saved(); saved.Budget != 7 || saved.Parallel != settings.Default().Parallel {
		t.Errorf("saved: %+v", saved)
	}
	ok(t, os.WriteFile(path, []byte(`{"budget": `), 0o600))
	if _, err := settings.Open(home, nil, nil); fault.CodeOf(err) != settings.Unreadable || !strings.Contains(err.Error(), path) {
		t.Errorf("a broken file: %v", err)
	}
}

func TestAKeyGoesOnlyToTheHostItWasEnteredFor(t *testing.T) {
	home := t.TempDir()
	at := func(address string, more ...string) *settings.Store {
		env := settings.Environment{"LEITFADEN_MODEL_URL": address}
		for _, name := range more {
			env[name] = name
		}
		return open(t, home, env, nil)
	}
	expectKey(t, at("http://a.invalid", "MINIMAX_API_KEY", "ANTHROPIC_API_KEY"), "")
	expectKey(t, at("http://api.minimax.io/anthropic", "MINIMAX_API_KEY"), "")
	expectKey(t, at("https://api.minimax.io.example.org", "MINIMAX_API_KEY"), "")
	expectKey(t, at("", "LEITFADEN_MODEL_KEY"), "")
	expectKey(t, at("", "MINIMAX_API_KEY", "LEITFADEN_MODEL_KEY"), "MINIMAX_API_KEY")
	expectKey(t, at("https://api.minimaxi.com/anthropic", "MINIMAX_API_KEY"), "MINIMAX_API_KEY")
	expectKey(t, at("http://a.invalid", "MINIMAX_API_KEY", "LEITFADEN_MODEL_KEY"), "LEITFADEN_MODEL_KEY")

	ok(t, at("https://a.invalid/one").SetKey(settings.Model, " typed\n"))
	expectKey(t, at("https://A.invalid/two"), "typed")
	for _, elsewhere := range []string{"", "http://a.invalid", "https://a.invalid:8443", "https://b.invalid"} {
		expectKey(t, at(elsewhere), "")
	}
}

func TestKeysGoIntoTheKeychainOfTheirHome(t *testing.T) {
	keyring.MockInit()
	home, other := t.TempDir(), t.TempDir()
	s := open(t, home, nil, settings.SystemKeychain(home))
	ok(t, s.SetKey(settings.Model, "first-secret"))
	ok(t, open(t, other, nil, settings.SystemKeychain(other)).SetKey(settings.Model, "other-secret"))
	expectKey(t, open(t, home, nil, settings.SystemKeychain(home)), "first-secret")
	if file, err := os.ReadFile(filepath.Join(home, "keys.json")); err != nil || strings.Contains(string(file), "first-secret") || s.KeyFile() != "" {
		t.Errorf("the key is in a file: %s, %v", file, err)
	}
	ok(t, s.SetKey(settings.Model, ""))
	expectKey(t, s, "")
	if _, err := settings.SystemKeychain(home).Get("model"); !errors.Is(err, keyring.ErrNotFound) {
		t.Errorf("the removed key: %v", err)
	}

	keyring.MockInitWithError(errors.New("locked"))
	if _, err := open(t, other, nil, settings.SystemKeychain(other)).Key(settings.Model); fault.CodeOf(err) != settings.KeychainLocked {
		t.Errorf("a locked keychain: %v", err)
	}
}

func TestWithoutAKeychainKeysGoIntoAPrivateFile(t *testing.T) {
	keyring.MockInitWithError(errors.New("no secret service"))
	home := t.TempDir()
	s := open(t, home, nil, settings.SystemKeychain(home))
	ok(t, s.SetKey(settings.Model, "secret"))
	expectKey(t, open(t, home, nil, settings.SystemKeychain(home)), "secret")
	info, err := os.Stat(s.KeyFile())
	if ok(t, err); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("the file's mode is %v", info.Mode())
	}
	for _, err := range []error{s.SetKey(settings.Model, "two words"), s.SetKey(settings.Wikipedia, "key")} {
		if fault.CodeOf(err) != fault.Invalid {
			t.Errorf("got %v", err)
		}
	}
}
