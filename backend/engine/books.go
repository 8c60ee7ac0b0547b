package engine

import (
	"errors"
	"fmt"
	"time"

	"leitfaden/backend/fault"
	"leitfaden/backend/safety"
	"leitfaden/backend/store"
)

// books keeps the tasks, the status and the ledger in step. Every transition
// goes through it; an illegal one changes nothing and opens the breaker.
type books struct {
	records *store.Records // the open transaction
	status  Status
	breaker safety.Breaker
}

func (b *books) allows(subject safety.Subject, from, to State) bool {
	err := safety.Check(subject, from, to)
	if err != nil {
		b.breaker.Trip(err)
	}
	return err == nil
}

func (b *books) moveRun(to State, reason error) {
	if !b.allows(safety.Run, b.status.State, to) {
		return
	}
	entry := because(reason, Entry{From: b.status.State, To: to, Build: b.status.Build})
	b.status.State, b.status.Code, b.status.Message = to, entry.Code, entry.Message
	b.append(entry)
}

func (b *books) moveTask(task *Task, to State, reason error) {
	if !b.allows(safety.Task, task.State, to) {
		return
	}
	entry := because(reason, Entry{Task: task.ID, Node: task.Node, Item: task.Item, From: task.State, To: to})
	// After a crash nobody knows when the task stopped running.
	if task.State != safety.New && entry.Code != Crashed {
		entry.Duration = time.Since(task.Since)
	}
	if task.State == Running {
		task.Duration += entry.Duration
	}
	b.status.Nodes[task.Node] = b.status.Nodes[task.Node].counting(task.State, -1).counting(to, +1)
	task.State, task.Since = to, time.Now()
	tasks.Put(b.records, task.ID, *task)
	b.append(entry)
}

func (b *books) recordCall(task Task, call Call) {
	node := b.status.Nodes[task.Node]
	node.Usage.add(call)
	b.status.Nodes[task.Node] = node
	b.status.Usage.add(call)
	b.append(Entry{Task: task.ID, Node: task.Node, Item: task.Item, Call: &call})
}

func (b *books) append(entry Entry) {
	b.status.Entries++
	entry.Seq, entry.Time = b.status.Entries, time.Now()
	ledger.Put(b.records, numbered(entry.Task, entry.Seq), entry)
}

func (b *books) save() { statusCell.Put(b.records, b.status) }

// numbered makes keys that sort by age, which is also the cheapest order to store.
func numbered(prefix string, n int) string { return fmt.Sprintf("%s/%08d", prefix, n) }

func because(reason error, entry Entry) Entry {
	if reason != nil {
		entry.Code, entry.Message = fault.CodeOf(reason), reason.Error()
		entry.Signature = safety.Signature(entry.Message)
	}
	if panicked, ok := errors.AsType[*panicError](reason); ok {
		entry.Stack = panicked.stack
	}
	return entry
}
