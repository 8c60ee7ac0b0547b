package store

import (
	"fmt"

	"go.etcd.io/bbolt"
)

type changeKind int

const (
	putRow    changeKind = iota
	appendRow            // a putRow after which none comes in between, so pages are filled
	deleteRow
	clearTable
)

type change struct {
	kind  changeKind
	table address
	key   string
	value []byte
	err   error
}

// Changes is a Writer that only collects, so that work can be done outside a
// transaction and committed inside one. It is not safe for concurrent use.
type Changes struct{ list []change }

func (c *Changes) change(next change) { c.list = append(c.list, next) }

// ApplyTo makes the collected changes, in order.
func (c *Changes) ApplyTo(w Writer) {
	for _, next := range c.list {
		w.change(next)
	}
}

// Err reports the first change that no store would accept.
func (c *Changes) Err() error {
	for _, next := range c.list {
		if next.err != nil {
			return fmt.Errorf("writing %s: %w", next.table.name, next.err)
		}
		if next.kind == putRow && (next.key == "" || len(next.key) > bbolt.MaxKeySize) {
			return fmt.Errorf("writing %s: the key is empty or too long", next.table.name)
		}
	}
	return nil
}
