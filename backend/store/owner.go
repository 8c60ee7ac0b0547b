package store

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"

	"go.etcd.io/bbolt"
	berrors "go.etcd.io/bbolt/errors"
)

// copyBytes bounds one transaction of a copy, which is held in memory until it commits.
const copyBytes = 4 << 20

// CopyOwner gives an owner the tables of another, in all versions, in place of
// its own. from is a View of another store. The copy takes many transactions, so
// an error or a crash can leave a part of it.
func (db *DB) CopyOwner(owner string, from *Records) error {
	to := Space{Owner: owner}
	if err := db.Update(to, func(r *Records) error { r.DeleteOwner(); return nil }); err != nil {
		return err
	}
	var (
		rows   Changes
		size   int
		failed error // apart from the errors of from, so that each store answers for its own
	)
	commit := func() {
		failed = db.Update(to, func(r *Records) error { rows.ApplyTo(r); return nil })
		rows, size = Changes{}, 0
	}
	for _, key := range from.tableKeys("") {
		table := address{name: key, lasting: true} // its key as it stands
		from.scan(table, "", func(key string, value []byte) (bool, error) {
			rows.change(change{kind: appendRow, table: table, key: key, value: value})
			if size += len(key) + len(value); size >= copyBytes {
				commit()
			}
			return failed == nil, nil
		})
		if err := cmp.Or(failed, from.Err()); err != nil {
			return err
		}
	}
	commit()
	return cmp.Or(failed, from.Err())
}

// KeepOnly removes the tables of the space's version, but for those whose name
// starts with one of prefixes. Lasting tables stay.
func (r *Records) KeepOnly(prefixes ...string) {
	version := string(r.tableKey(address{}))
	for _, key := range r.tableKeys(version) {
		name := key[len(version):]
		if !slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) }) {
			r.change(change{kind: clearTable, table: address{name: name}})
		}
	}
}

// DeleteOwner removes every table of the space's owner, in all versions.
func (r *Records) DeleteOwner() {
	r.do(func(tx *bbolt.Tx) error {
		if err := tx.DeleteBucket(r.ownerKey()); !errors.Is(err, berrors.ErrBucketNotFound) {
			return err
		}
		return nil
	})
}

func (r *Records) tableKeys(prefix string) (keys []string) {
	r.do(func(tx *bbolt.Tx) error {
		owner := tx.Bucket(r.ownerKey())
		if owner == nil {
			return nil
		}
		cursor := owner.Cursor()
		for key, _ := cursor.Seek([]byte(prefix)); key != nil && bytes.HasPrefix(key, []byte(prefix)); key, _ = cursor.Next() {
			keys = append(keys, string(key))
		}
		return nil
	})
	return keys
}

// WriteTo writes the store without the spare room at the end of its file.
func (db *DB) WriteTo(w io.Writer) (written int64, err error) {
	err = db.bolt.View(func(tx *bbolt.Tx) error {
		written, err = tx.WriteTo(w)
		return err
	})
	return written, err
}
