// Package view declares what the library shows to the window and the command
// line. The types are plain data, and none of them holds a key.
package view

import (
	"time"

	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
)

// State says where a guide's newest version stands.
type State string

// The states of a guide.
const (
	Queued     State = "queued"
	Running    State = "running"
	Done       State = "done"
	Paused     State = "paused"
	Stopped    State = "stopped"
	OverBudget State = "over-budget"
	Failed     State = "failed"
)

// Active reports whether the guide is being made, or waits for its turn.
func (s State) Active() bool { return s == Queued || s == Running }

// Guide is one line of the library.
type Guide struct {
	ID      string    `json:"id"`
	Title   string    `json:"title"`
	Status  State     `json:"status"`
	Reason  Reason    `json:"reason"` // why it is not running
	Lang    string    `json:"lang"`
	Writer  string    `json:"writer"`
	Stage   string    `json:"stage"`
	Created time.Time `json:"created" ts_type:"string"`
	Updated time.Time `json:"updated" ts_type:"string"`

	Version   int `json:"version"`   // the newest one begun
	Published int `json:"published"` // the newest one that can be read; 0 for none

	// Of the published version.
	Coverage float64 `json:"coverage"`
	Words    int     `json:"words"`
	Chapters int     `json:"chapters"`

	Spent    Spending `json:"spent"`  // by the newest version
	Total    Spending `json:"total"`  // by all versions
	Budget   int      `json:"budget"` // tokens, for the newest version
	Schedule Schedule `json:"schedule"`
}

// Reason says why a run ended, and how it can go on.
type Reason struct {
	Code    fault.Code `json:"code"`
	Message string     `json:"message"`
	Ways    []Way      `json:"ways"` // the likeliest first
}

// Way is something that the user can do about a run that has halted.
type Way string

// The ways on.
const (
	Retry         Way = "retry"
	RaiseBudget   Way = "raise-budget"
	AddSource     Way = "add-source"
	TakeBack      Way = "take-back"
	RewordTopic   Way = "reword-topic"
	ReadDraft     Way = "read-draft"
	Waive         Way = "waive"
	SaveBundle    Way = "save-bundle"
	ReviewOutline Way = "review-outline"
	OpenSettings  Way = "open-settings"
	KeepLanguage  Way = "keep-language"
	SwitchLang    Way = "switch-language"
	UseModel      Way = "use-model"
	TryExample    Way = "try-example"
)

// Spending is what model calls have cost. Cached tokens are part of the input.
type Spending struct {
	Calls        int     `json:"calls"`
	InputTokens  int     `json:"inputTokens"`
	OutputTokens int     `json:"outputTokens"`
	CachedTokens int     `json:"cachedTokens"`
	Cost         float64 `json:"cost"` // US dollars, at the prices of the settings
}

// Schedule refreshes a guide by itself.
type Schedule struct {
	When   string `json:"when"` // "" for never, "weekly", "monthly", or a cron expression
	Budget int    `json:"budget"`
	Next   string `json:"next"` // RFC 3339; set by the library
}

// Request asks for a new guide. Only the topic is needed.
type Request struct {
	Topic         string        `json:"topic"`
	Lang          string        `json:"lang"`
	Focus         string        `json:"focus"`
	Depth         guide.Depth   `json:"depth"`
	Budget        int           `json:"budget"`
	NoWeb         bool          `json:"noWeb"`
	Inputs        []guide.Input `json:"inputs"`
	KeepLanguage  bool          `json:"keepLanguage"`
	ReviewOutline bool          `json:"reviewOutline"`
}

// Estimate is what a request is likely to cost, and where its text will go.
type Estimate struct {
	Writer string  `json:"writer"`
	Model  string  `json:"model"`
	Host   string  `json:"host"`   // of the model
	Remote bool    `json:"remote"` // the text of the sources leaves this machine
	Files  int     `json:"files"`
	Tokens int     `json:"tokens"`
	Cost   float64 `json:"cost"`
	Budget int     `json:"budget"`
}

// Revision changes what was asked of a guide. Fields left empty change nothing.
type Revision struct {
	Add          []guide.Input `json:"add"`
	Exclude      []string      `json:"exclude"` // ids or locations of sources; an input's location takes back all of it
	Include      []string      `json:"include"` // the same, for what was excluded
	Want         []string      `json:"want"`    // points to cover
	Section      string        `json:"section"` // to rewrite
	Note         string        `json:"note"`    // how
	Topic        string        `json:"topic"`
	Lang         string        `json:"lang"`
	Writer       string        `json:"writer"`
	KeepLanguage bool          `json:"keepLanguage"`
	Budget       int           `json:"budget"`
}

// Event tells that something has changed. It carries no more than the library's
// lines: a view fetches the rest.
type Event struct {
	Seq     int      `json:"seq"`
	Changed []Guide  `json:"changed"` // new or changed, or their run has moved
	Removed []string `json:"removed"`
	Ended   []Guide  `json:"ended"` // finished or halted by themselves: worth a notification
	Raise   bool     `json:"raise"` // the app was launched a second time
}

// Hit is a place in a guide that matches a search.
type Hit struct {
	GuideID   string     `json:"guideId"`
	Guide     string     `json:"guide"`
	ChapterID string     `json:"chapterId"`
	Chapter   string     `json:"chapter"`
	SectionID string     `json:"sectionId"` // empty for a chapter's own text
	Section   string     `json:"section"`
	Snippet   string     `json:"snippet"`
	Parts     []Fragment `json:"parts"` // the snippet, cut where matches start and end
	Marks     []string   `json:"marks"` // words to mark in the section
}

// Fragment is a piece of plain text.
type Fragment struct {
	Text  string `json:"text"`
	Match bool   `json:"match"`
}

// Limits are the sizes past which input is refused.
type Limits struct {
	Topic int `json:"topic"` // characters
	Focus int `json:"focus"`
}
