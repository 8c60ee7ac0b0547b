// Package settings keeps the user's choices in a file and their keys in the
// system's keychain, and lets the environment override both.
package settings

import (
	"net/url"
	"slices"
	"strings"

	"leitfaden/backend/fault"
	"leitfaden/backend/llm"
)

// Settings are the user's choices. They hold no key.
type Settings struct {
	Language string `json:"language"` // of the window: "de", "en", or "" for the system's
	Theme    string `json:"theme"`    // "dark", "light" or "system"
	FontSize int    `json:"fontSize"` // of the reader, in pixels

	Budget int `json:"budget"` // tokens for a new guide

	ModelURL     string  `json:"modelUrl"`     // empty for MiniMax
	Model        string  `json:"model"`        // empty for the default
	ModelContext int     `json:"modelContext"` // tokens; 0 for the default
	ModelTimeout int     `json:"modelTimeout"` // seconds; 0 for the default
	Parallel     int     `json:"parallel"`     // model calls at once
	Hedge        bool    `json:"hedge"`        // a silent call gets a twin
	PriceInput   float64 `json:"priceInput"`   // US dollars per million tokens
	PriceOutput  float64 `json:"priceOutput"`
	PriceCached  float64 `json:"priceCached"`

	Contact       string `json:"contact"` // sent to web sites in the User-Agent
	SearXNGURL    string `json:"searxngUrl"`
	WikipediaURL  string `json:"wikipediaUrl"`
	DuckDuckGoURL string `json:"duckduckgoUrl"`
	TavilyURL     string `json:"tavilyUrl"`
	BraveURL      string `json:"braveUrl"`

	GitURL string `json:"gitUrl"` // the repository that guides are published to
}

// Service is something outside that can be tested, and may take a key.
type Service string

// The services. The first four take a key.
const (
	Model      Service = "model"
	Tavily     Service = "tavily"
	Brave      Service = "brave"
	Git        Service = "git"
	SearXNG    Service = "searxng"
	Wikipedia  Service = "wikipedia"
	DuckDuckGo Service = "duckduckgo"
)

// Keyed returns the services that take a key.
func Keyed() []Service { return []Service{Model, Tavily, Brave, Git} }

// Default returns the settings of a first start.
func Default() Settings {
	prices := llm.DefaultPrices()
	return Settings{
		Theme: "dark", FontSize: 17, Budget: llm.DefaultBudget, Parallel: llm.DefaultParallel, Hedge: true,
		PriceInput: prices.Input, PriceOutput: prices.Output, PriceCached: prices.Cached,
	}
}

// Prices returns what tokens cost.
func (s Settings) Prices() llm.Prices {
	return llm.Prices{Input: s.PriceInput, Output: s.PriceOutput, Cached: s.PriceCached}
}

// Origin returns the scheme and host that a service's key goes to, or "" for
// its maker's own.
func (s Settings) Origin(service Service) string {
	address, err := url.Parse(strings.TrimSpace(s.addresses()[service]))
	if err != nil || address.Host == "" {
		return ""
	}
	return strings.ToLower(address.Scheme + "://" + address.Host)
}

func (s Settings) addresses() map[Service]string {
	return map[Service]string{
		Model: s.ModelURL, Tavily: s.TavilyURL, Brave: s.BraveURL, Git: s.GitURL,
		SearXNG: s.SearXNGURL, Wikipedia: strings.ReplaceAll(s.WikipediaURL, "{lang}", "en"), DuckDuckGo: s.DuckDuckGoURL,
	}
}

func (s Settings) validate() error {
	for _, rule := range []struct {
		holds   bool
		message string
	}{
		{slices.Contains([]string{"", "de", "en"}, s.Language), `the language must be "de", "en" or empty`},
		{slices.Contains([]string{"dark", "light", "system"}, s.Theme), `the theme must be "dark", "light" or "system"`},
		{s.FontSize >= 10 && s.FontSize <= 40, "the font size must be between 10 and 40"},
		{s.Budget > 0, "the budget must be at least 1 token"},
		{s.Parallel >= 1 && s.Parallel <= 64, "the number of parallel calls must be between 1 and 64"},
		{s.ModelContext >= 0 && s.ModelTimeout >= 0, "the model's context size and timeout cannot be negative"},
		{s.PriceInput >= 0 && s.PriceOutput >= 0 && s.PriceCached >= 0, "a price cannot be negative"},
	} {
		if !rule.holds {
			return fault.New(fault.Invalid, "%s", rule.message)
		}
	}
	for _, service := range append(Keyed(), SearXNG, Wikipedia, DuckDuckGo) {
		if !isPlainAddress(s.addresses()[service]) {
			// The address is not repeated: it may hold a password.
			return fault.New(fault.Invalid, "the %s address must start with http:// or https:// and hold no user name or password", service)
		}
	}
	return nil
}

func isPlainAddress(text string) bool {
	if text = strings.TrimSpace(text); text == "" {
		return true
	}
	address, err := url.Parse(text)
	return err == nil && (address.Scheme == "http" || address.Scheme == "https") && address.Hostname() != "" && address.User == nil
}
