package settings

import (
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"leitfaden/backend/fault"
	"leitfaden/backend/llm"
)

// KeychainLocked is the code of a keychain that does not hand over a key.
const KeychainLocked fault.Code = "keychain"

const maxKeyBytes = 2000 // what every keychain holds

// keyEntry notes that a service has a key, so that the keychain, which may
// prompt, is only asked when the key is needed.
type keyEntry struct {
	Origin string `json:"origin"`           // the only one that the key may go to
	Secret string `json:"secret,omitempty"` // empty if it is in the keychain
}

// HasKey reports whether a service has a key for its present address, and the
// variable that it comes from, if any.
func (s *Store) HasKey(service Service) (set bool, variable string) {
	if variable = s.keyVariable(service); variable != "" {
		return true, variable
	}
	_, set = s.entry(service)
	return set, ""
}

// Key returns a service's key, or "" if it has none for its present address.
func (s *Store) Key(service Service) (string, error) {
	if variable := s.keyVariable(service); variable != "" {
		return s.env.get(variable), nil
	}
	entry, set := s.entry(service)
	if !set || entry.Secret != "" {
		return entry.Secret, nil
	}
	if s.keychain == nil {
		return "", fault.New(KeychainLocked, "the %s key is in a keychain that is not at hand: enter it again", service)
	}
	key, err := s.keychain.Get(string(service))
	if err != nil {
		return "", fault.New(KeychainLocked, "the keychain did not hand over the %s key (%w): unlock it, or enter the key again", service, err)
	}
	return key, nil
}

// SetKey keeps a key for the service's present address. An empty one removes it.
func (s *Store) SetKey(service Service, key string) error {
	if !slices.Contains(Keyed(), service) {
		return fault.New(fault.Invalid, "%q takes no key", service)
	}
	key = strings.TrimSpace(key)
	if len(key) > maxKeyBytes || strings.ContainsFunc(key, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return fault.New(fault.Invalid, "that is not a key: it is too long, or holds a space or another character that no key has")
	}
	entry := keyEntry{Origin: s.InForce().Origin(service), Secret: key}
	if key != "" && s.keychain != nil && s.keychain.Set(string(service), key) == nil {
		entry.Secret = ""
	}
	old, had, err := s.putEntry(service, entry, key != "")
	if leftKeychain := had && old.Secret == "" && (key == "" || entry.Secret != ""); err == nil && leftKeychain && s.keychain != nil {
		if err := s.keychain.Delete(string(service)); err != nil {
			return fault.New(KeychainLocked, "the old key is no longer used, but is still in the keychain: %w", err)
		}
	}
	return err
}

func (s *Store) putEntry(service Service, entry keyEntry, keep bool) (old keyEntry, had bool, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	keys := map[Service]keyEntry{}
	maps.Copy(keys, s.keys)
	old, had = keys[service]
	if delete(keys, service); keep {
		keys[service] = entry
	}
	// A replaced file keeps its mode, and a copied one may have come with any.
	_ = os.Chmod(filepath.Join(s.home, keysFile), 0o600)
	if err = s.write(keysFile, keys); err == nil {
		s.keys = keys
	}
	return old, had, err
}

// KeyFile returns the file in which keys are kept, or "" if that is the keychain.
func (s *Store) KeyFile() string {
	s.mu.Lock()
	inFile := slices.ContainsFunc(slices.Collect(maps.Values(s.keys)), func(e keyEntry) bool { return e.Secret != "" })
	s.mu.Unlock()
	if !inFile && s.keychain != nil && s.keychain.Available() {
		return ""
	}
	return filepath.Join(s.home, keysFile)
}

func (s *Store) entry(service Service) (keyEntry, bool) {
	origin := s.InForce().Origin(service)
	s.mu.Lock()
	defer s.mu.Unlock()
	if entry, set := s.keys[service]; set && entry.Origin == origin {
		return entry, true
	}
	return keyEntry{}, false
}

// keyVariable returns the variable that holds a key for the service's present address.
func (s *Store) keyVariable(service Service) string {
	candidates := map[Service][]string{Tavily: {"TAVILY_API_KEY"}, Brave: {"BRAVE_API_KEY"}, Git: {"LEITFADEN_GIT_TOKEN"}}[service]
	if service == Model {
		origin := s.InForce().Origin(Model)
		if origin != "" {
			candidates = append(candidates, "LEITFADEN_MODEL_KEY")
		}
		if address, err := url.Parse(origin); origin == "" || err == nil && llm.IsMiniMax(address) {
			candidates = append(candidates, "MINIMAX_API_KEY")
		}
	}
	for _, variable := range candidates {
		if s.env.get(variable) != "" {
			return variable
		}
	}
	return ""
}
