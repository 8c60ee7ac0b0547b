package settings

import (
	"errors"
	"time"

	"github.com/zalando/go-keyring"
)

// Keychain keeps secrets by name.
type Keychain interface {
	Available() bool
	Get(name string) (string, error)
	Set(name, secret string) error
	Delete(name string) error
}

// A locked keychain prompts, and waits for ever if nobody answers.
const (
	unlockWait = time.Minute
	probeWait  = 2 * time.Second
)

var errNoAnswer = errors.New("it did not answer")

// SystemKeychain returns the system's keychain, with entries of home's own.
func SystemKeychain(home string) Keychain { return systemKeychain("Leitfaden " + home) }

type systemKeychain string

func (k systemKeychain) Available() bool {
	_, err := within(probeWait, func() (string, error) { return keyring.Get(string(k), "probe") })
	return err == nil || errors.Is(err, keyring.ErrNotFound) || errors.Is(err, errNoAnswer)
}

func (k systemKeychain) Get(name string) (string, error) {
	return within(unlockWait, func() (string, error) { return keyring.Get(string(k), name) })
}

func (k systemKeychain) Set(name, secret string) error {
	_, err := within(unlockWait, func() (string, error) { return "", keyring.Set(string(k), name, secret) })
	return err
}

func (k systemKeychain) Delete(name string) error {
	_, err := within(unlockWait, func() (string, error) { return "", keyring.Delete(string(k), name) })
	if errors.Is(err, keyring.ErrNotFound) {
		return nil
	}
	return err
}

func within(wait time.Duration, ask func() (string, error)) (string, error) {
	type answer struct {
		secret string
		err    error
	}
	answered := make(chan answer, 1)
	go func() {
		secret, err := ask()
		answered <- answer{secret, err}
	}()
	select {
	case a := <-answered:
		return a.secret, a.err
	case <-time.After(wait):
		return "", errNoAnswer
	}
}
