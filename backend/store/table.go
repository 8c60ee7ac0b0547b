package store

import (
	"encoding/json"
	"fmt"
)

// Table holds values of one type, sorted by key. Strings and byte slices are
// stored as they are, anything else as JSON.
type Table[T any] struct{ address address }

// NewTable declares a table of which every version has its own.
func NewTable[T any](name string) Table[T] { return Table[T]{address{name: name}} }

// NewLastingTable declares a table that all versions of an owner share.
func NewLastingTable[T any](name string) Table[T] { return Table[T]{address{name, true}} }

// Find returns the value under key, and whether there is one.
func (t Table[T]) Find(r Reader, key string) (value T, found bool) {
	r.get(t.address, key, func(data []byte) error {
		found = true
		return t.decode(data, &value)
	})
	return value, found
}

// Has reports whether there is a value under key.
func (t Table[T]) Has(r Reader, key string) (found bool) {
	r.get(t.address, key, func([]byte) error {
		found = true
		return nil
	})
	return found
}

// Get returns the value under key, or the zero value.
func (t Table[T]) Get(r Reader, key string) T {
	value, _ := t.Find(r, key)
	return value
}

// Cut returns the bytes from start to end of a string, as far as it reaches,
// without reading the rest.
func Cut(t Table[string], r Reader, key string, start, end int) (part string) {
	r.get(t.address, key, func(data []byte) error {
		part = string(data[min(start, end, len(data)):min(end, len(data))])
		return nil
	})
	return part
}

// Scan visits the rows whose key starts with prefix until visit returns false.
// visit must not write to the table, nor read outside the scan's transaction.
func (t Table[T]) Scan(r Reader, prefix string, visit func(key string, value T) bool) {
	r.scan(t.address, prefix, func(key string, data []byte) (bool, error) {
		var value T
		if err := t.decode(data, &value); err != nil {
			return false, err
		}
		return visit(key, value), nil
	})
}

// All returns every value.
func (t Table[T]) All(r Reader) []T { return t.Under(r, "") }

// Under returns the values whose key starts with prefix.
func (t Table[T]) Under(r Reader, prefix string) (values []T) {
	t.Scan(r, prefix, func(_ string, value T) bool {
		values = append(values, value)
		return true
	})
	return values
}

// Map returns every value by its key.
func (t Table[T]) Map(r Reader) map[string]T {
	values := map[string]T{}
	t.Scan(r, "", func(key string, value T) bool {
		values[key] = value
		return true
	})
	return values
}

// Put stores value under key.
func (t Table[T]) Put(w Writer, key string, value T) {
	c := change{kind: putRow, table: t.address, key: key}
	switch raw := any(value).(type) {
	case string:
		c.value = []byte(raw)
	case []byte:
		c.value = raw
	default:
		c.value, c.err = json.Marshal(value)
	}
	w.change(c)
}

// Delete removes the row under key, if there is one.
func (t Table[T]) Delete(w Writer, key string) {
	w.change(change{kind: deleteRow, table: t.address, key: key})
}

// Clear removes every row.
func (t Table[T]) Clear(w Writer) { w.change(change{kind: clearTable, table: t.address}) }

func (t Table[T]) decode(data []byte, into *T) error {
	switch raw := any(into).(type) {
	case *string:
		*raw = string(data)
	case *[]byte:
		*raw = append([]byte{}, data...)
	default:
		if err := json.Unmarshal(data, into); err != nil {
			return damaged(fmt.Errorf("reading %s: %w", t.address.name, err))
		}
	}
	return nil
}

// Cell is a table with a single value.
type Cell[T any] struct{ table Table[T] }

const cellKey = "value"

// NewCell declares a value of which every version has its own.
func NewCell[T any](name string) Cell[T] { return Cell[T]{NewTable[T](name)} }

// NewLastingCell declares a value that all versions of an owner share.
func NewLastingCell[T any](name string) Cell[T] { return Cell[T]{NewLastingTable[T](name)} }

// Find returns the value, and whether it was set.
func (c Cell[T]) Find(r Reader) (T, bool) { return c.table.Find(r, cellKey) }

// Get returns the value, or the zero value.
func (c Cell[T]) Get(r Reader) T { return c.table.Get(r, cellKey) }

// Put sets the value.
func (c Cell[T]) Put(w Writer, value T) { c.table.Put(w, cellKey, value) }

// IsSet reports whether the value was set.
func (c Cell[T]) IsSet(r Reader) bool { return c.table.Has(r, cellKey) }
