package view

import (
	"time"

	"leitfaden/backend/guide"
)

// Status is a guide with the graph of its newest version.
type Status struct {
	Guide
	Brief    guide.Brief     `json:"brief"`
	Stages   []string        `json:"stages"`
	Nodes    []Node          `json:"nodes"`
	Edges    []Edge          `json:"edges"`
	Blocking []guide.Finding `json:"blocking"` // open findings of a halted run, which can be waived
}

// Node is a step of the pipeline, with its tasks counted by state.
type Node struct {
	ID      string `json:"id"`
	Stage   string `json:"stage"`
	Kind    string `json:"kind"` // "system", "llm" or "gate"
	Barrier bool   `json:"barrier"`
	Open    int    `json:"open"`
	Running int    `json:"running"`
	Done    int    `json:"done"`
	Failed  int    `json:"failed"`

	Gate  GateState `json:"gate"`  // empty unless it is a gate
	Round int       `json:"round"` // how often the gate has fired

	Spent Spending `json:"spent"`
}

// GateState says what a gate last decided.
type GateState string

// The states of a gate.
const (
	GateWaiting  GateState = "waiting"
	GateSentBack GateState = "sent-back"
	GateBlocked  GateState = "blocked"
	GatePassed   GateState = "passed"
)

// Edge leads from node to node.
type Edge struct {
	From   string `json:"from"`
	To     string `json:"to"`
	Kind   string `json:"kind"`   // "normal", "repair" or "return"
	Rounds int    `json:"rounds"` // how often an edge back may be taken
}

// Panel is all about one node.
type Panel struct {
	Node     Node            `json:"node"`
	Tasks    []Task          `json:"tasks"`
	Findings []guide.Finding `json:"findings"`
	Skills   []Skill         `json:"skills"`
}

// Task is one piece of a node's work.
type Task struct {
	Key      string `json:"key"`
	Label    string `json:"label"`
	State    string `json:"state"` // "open", "running", "done" or "failed"
	Class    string `json:"class"`
	Wave     int    `json:"wave"`     // how many gates had fired before it
	Attempts int    `json:"attempts"` // that have failed
	Error    string `json:"error"`
}

// Skill is a prompt's part, as the run uses it.
type Skill struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	Text        string `json:"text"`
}

// Attempt is one try at a task, with the model calls that it made.
type Attempt struct {
	Status string    `json:"status"` // "running", or the state in which it left its task
	Error  string    `json:"error"`
	At     time.Time `json:"at" ts_type:"string"`
	Millis int       `json:"millis"`
	Calls  []Call    `json:"calls"`
}

// Call is one request to a model.
type Call struct {
	Status string   `json:"status"`
	Error  string   `json:"error"`
	Model  string   `json:"model"`
	Role   string   `json:"role"`
	Skills []string `json:"skills"`
	Millis int      `json:"millis"`
	Spent  Spending `json:"spent"`
	Prompt string   `json:"prompt"`
	Reply  string   `json:"reply"`
}

// OutlineReview is an outline that waits for the user's approval.
type OutlineReview struct {
	Chapters    []guide.Chapter `json:"chapters"`
	Unconfirmed []string        `json:"unconfirmed"` // points that can be taken in
}

// Figures is what one version of a guide rests on, and what it cost.
type Figures struct {
	Checklist  []guide.ChecklistItem `json:"checklist"`
	Coverage   float64               `json:"coverage"`
	RepeatRate float64               `json:"repeatRate"`
	Words      int                   `json:"words"`
	Sources    []Source              `json:"sources"`
	Skipped    []SkippedSource       `json:"skipped"`
	Nodes      []Node                `json:"nodes"`
	Spent      Spending              `json:"spent"`
	Findings   []guide.Finding       `json:"findings"`
}

// SkippedSource is a page or file that the guide does not use.
type SkippedSource struct {
	ID       string `json:"id"`
	Location string `json:"location"`
	Code     string `json:"code"` // "excluded" if the user left it out
	Detail   string `json:"detail"`
}
