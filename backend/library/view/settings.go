package view

import "leitfaden/backend/settings"

// SettingsPage is the settings, and what is known of the keys without showing them.
type SettingsPage struct {
	Settings   settings.Settings   `json:"settings"`
	Keys       []Key               `json:"keys"`
	KeyFile    string              `json:"keyFile"`    // where keys are kept; empty if in the system's keychain
	Overridden []settings.Override `json:"overridden"` // settings on which the environment has the last word
	Writer     string              `json:"writer"`     // of the next guide
	Home       string              `json:"home"`
	Version    string              `json:"version"`
	Limits     Limits              `json:"limits"`
}

// Key says whether a service has a key.
type Key struct {
	Service  settings.Service `json:"service"`
	Set      bool             `json:"set"`
	Variable string           `json:"variable"` // that it comes from, if any
}

// Check is the answer of a service's test.
type Check struct {
	OK      bool   `json:"ok"`
	Code    string `json:"code"`
	Message string `json:"message"`
	Millis  int    `json:"millis"`
}
