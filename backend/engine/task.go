package engine

import (
	"time"

	"leitfaden/backend/store"
)

// Task is one piece of work at one node. It is unique by node, item and wave.
type Task struct {
	ID       string        `json:"id"`
	Node     string        `json:"node"`
	Item     string        `json:"item"`
	Wave     int           `json:"wave"`
	Label    string        `json:"label"`
	Class    Class         `json:"class"`
	State    State         `json:"state"`
	Since    time.Time     `json:"since"`             // when it got this state
	Duration time.Duration `json:"duration"`          // spent running, over all attempts
	Attempts int           `json:"attempts"`          // that have failed
	Crashes  int           `json:"crashes,omitempty"` // in a row, while it was running
	Error    string        `json:"error,omitempty"`   // of the last failed attempt, until it is done
}

type taskKey struct {
	node, item string
	wave       int
}

func (t *Task) key() taskKey { return taskKey{t.Node, t.Item, t.Wave} }

var (
	tasks = store.NewTable[Task]("engine.tasks")
	// Inputs lie apart, so that a transition does not write them again.
	inputs = store.NewTable[[]byte]("engine.inputs")
)

// TasksOf returns a node's tasks, oldest first.
func TasksOf(r store.Reader, node string) []Task { return tasks.Under(r, node+"/") }
