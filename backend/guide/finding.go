package guide

import "leitfaden/backend/fault"

// Severity says what a finding does to its gate.
type Severity string

// The severities.
const (
	Blocking Severity = "blocking" // keeps the gate shut
	Style    Severity = "style"    // is repaired, but may be frozen when repairs run out
	Notice   Severity = "notice"   // is only reported
)

// FindingState says what became of a finding.
type FindingState string

// The states of a finding.
const (
	FindingOpen   FindingState = "open"
	FindingFixed  FindingState = "fixed"
	FindingWaived FindingState = "waived"
	FindingStale  FindingState = "stale"
)

// Finding is a defect.
type Finding struct {
	ID       string       `json:"id"`
	Node     string       `json:"node"` // where it was found
	Kind     fault.Code   `json:"kind"`
	Item     string       `json:"item"`    // the id of what is at fault
	Subject  string       `json:"subject"` // its title or address
	Detail   string       `json:"detail"`
	Severity Severity     `json:"severity"`
	State    FindingState `json:"state"`
	Reason   string       `json:"reason"` // why it was waived

	// For a repetition: the sentence, and the section that said it first.
	Sentence string `json:"sentence,omitempty"`
	Earlier  string `json:"earlier,omitempty"`
}

// Kinds of finding. A skipped source has the code of its error instead.
const (
	DuplicateSource fault.Code = "duplicate-source"
	OffTopicSource  fault.Code = "off-topic-source"
	UnreadPassage   fault.Code = "unread-passage"
	FalseQuote      fault.Code = "false-quote"
	Unanchored      fault.Code = "unanchored-fact"
	Gap             fault.Code = "gap"
	Misplaced       fault.Code = "misplaced-fact"
	FallbackOrder   fault.Code = "fallback-order"
	MissingMarker   fault.Code = "missing-marker"
	ForeignMarker   fault.Code = "foreign-marker"
	Unbacked        fault.Code = "unbacked" // a paragraph, number or code that no quote holds
	TooLong         fault.Code = "too-long"
	BadLink         fault.Code = "bad-link"
	WrongLanguage   fault.Code = "wrong-language"
	BadStyle        fault.Code = "style"
	Unsupported     fault.Code = "unsupported-claim" // a claim that its quotes do not bear out
	Unclear         fault.Code = "unclear"
	Repetition      fault.Code = "repetition"
	FlipFlop        fault.Code = "flip-flop" // a fix brought back an earlier text
	Unanswered      fault.Code = "unanswered"
)

// Why a run ends without a guide, or waits for the user.
const (
	NoSources     fault.Code = "no-sources"
	OffTopic      fault.Code = "off-topic"
	OtherLanguage fault.Code = "other-language"
	OutlineReview fault.Code = "outline-review"
)
