package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/natefinch/atomic"

	"leitfaden/backend/fault"
)

// Why settings cannot be used.
const (
	Unreadable fault.Code = "settings-unreadable"
	Unwritable fault.Code = "settings-unwritable"
)

const (
	settingsFile = "settings.json"
	keysFile     = "keys.json"
)

// Store is the settings of one home folder. It is safe for concurrent use.
type Store struct {
	home     string
	env      Environment
	keychain Keychain

	mu    sync.Mutex
	saved Settings
	keys  map[Service]keyEntry
}

// Open reads the settings in home. Without a keychain, keys go into a file.
func Open(home string, env Environment, keychain Keychain) (*Store, error) {
	s := &Store{home: home, env: env, keychain: keychain, saved: Default()}
	if err := errors.Join(s.read(settingsFile, &s.saved), s.read(keysFile, &s.keys)); err != nil {
		return nil, err
	}
	if err := s.saved.validate(); err != nil {
		return nil, fault.New(Unreadable, "%s: %w", filepath.Join(home, settingsFile), err)
	}
	if _, err := env.apply(s.saved); err != nil {
		return nil, err
	}
	return s, nil
}

// Saved returns the settings as the user chose them.
func (s *Store) Saved() Settings {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.saved
}

// InForce returns the settings with the environment's overrides.
func (s *Store) InForce() InForce {
	inForce, _ := s.env.apply(s.Saved()) // Open has checked the environment
	return inForce
}

// Save replaces the settings.
func (s *Store) Save(settings Settings) error {
	if err := settings.validate(); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.write(settingsFile, settings); err != nil {
		return err
	}
	s.saved = settings
	return nil
}

func (s *Store) read(name string, into any) error {
	path := filepath.Join(s.home, name)
	data, err := os.ReadFile(filepath.Clean(path))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil {
		err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), into)
	}
	if err != nil {
		return fault.New(Unreadable, "cannot read %s (%w): correct it, or delete it to get the defaults", path, err)
	}
	return nil
}

// write replaces a file whole. A new file is the user's alone.
func (s *Store) write(name string, value any) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err == nil {
		err = atomic.WriteFile(filepath.Join(s.home, name), bytes.NewReader(append(data, '\n')))
	}
	if err != nil {
		return fault.New(Unwritable, "cannot save the settings: %w", err)
	}
	return nil
}
