// Package guide holds the domain: what a guide is made from, and of.
package guide

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

// Depth trades tokens for care. All gates apply at every depth.
type Depth string

// The depths.
const (
	Quick    Depth = "quick"
	Standard Depth = "standard"
	Thorough Depth = "thorough"
)

// The writers that a brief can name.
const (
	BuiltinWriter = "builtin"
	ModelWriter   = "model"
)

// Brief is all that the user has asked of one version of a guide.
type Brief struct {
	Topic  string  `json:"topic"`
	Lang   string  `json:"lang"` // "de" or "en"
	Focus  string  `json:"focus"`
	Depth  Depth   `json:"depth"`
	NoWeb  bool    `json:"noWeb"`
	Inputs []Input `json:"inputs"`
	Writer string  `json:"writer"`

	// KeepLanguage lets the built-in writer quote sources in another language.
	KeepLanguage bool `json:"keepLanguage"`
	// ReviewOutline pauses the run before any writing.
	ReviewOutline bool `json:"reviewOutline"`

	Excluded []string          `json:"excluded"` // ids of sources not to use
	Wanted   []string          `json:"wanted"`   // points to cover, whoever states them
	Rewrites map[string]string `json:"rewrites"` // notes to the author, by section id
}

// Input is a file, folder or URL that the user named. Paths are absolute.
type Input struct {
	Location string `json:"location"`
	Primary  bool   `json:"primary"` // must be covered; otherwise background
}

// ID derives an identifier from content, so that a second run finds it again.
func ID(content ...string) string { return BytesID([]byte(strings.Join(content, "\x00"))) }

// BytesID is ID for content that is too large to be copied.
func BytesID(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:8])
}
