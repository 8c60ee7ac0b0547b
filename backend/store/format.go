package store

import (
	"errors"
	"strconv"

	"go.etcd.io/bbolt"

	"leitfaden/backend/fault"
)

var metaBucket, formatKey = []byte("leitfaden"), []byte("format")

// migrations is append-only: entry n turns format n into format n+1.
var migrations = []func(*bbolt.Tx) error{
	func(tx *bbolt.Tx) error {
		_, err := tx.CreateBucket(metaBucket)
		return err
	},
}

// formatOf returns 0 for a file that holds nothing yet.
func formatOf(tx *bbolt.Tx) (int, error) {
	meta := tx.Bucket(metaBucket)
	if meta == nil {
		if first, _ := tx.Cursor().First(); first != nil {
			return 0, errors.New("it belongs to another program")
		}
		return 0, nil
	}
	format, err := strconv.Atoi(string(meta.Get(formatKey)))
	if format > len(migrations) {
		return 0, fault.New(Newer, "the library has format %d, and this Leitfaden reads formats up to %d: install the newer version", format, len(migrations))
	}
	return format, err
}

// migrate commits each step together with its format number.
func migrate(bolt *bbolt.DB) error {
	var format int
	err := bolt.View(func(tx *bbolt.Tx) (err error) {
		format, err = formatOf(tx)
		return err
	})
	for ; err == nil && format < len(migrations); format++ {
		err = bolt.Update(func(tx *bbolt.Tx) error {
			if err := migrations[format](tx); err != nil {
				return err
			}
			return tx.Bucket(metaBucket).Put(formatKey, []byte(strconv.Itoa(format+1)))
		})
	}
	return err
}
