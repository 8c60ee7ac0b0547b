// Package settings keeps the user's choices in a file and their keys in the
// system's keychain, and lets the environment override both.
package settings

// Settings are the user's choices. They hold no key.
type Settings struct {
	Language string `json:"language"` // of the window: "de", "en", or "" for the system's
	Theme    string `json:"theme"`    // "dark" or "light"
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
