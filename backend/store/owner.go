package store

import (
	"bytes"
	"io"
	"slices"

	"go.etcd.io/bbolt"
)

// CopyOwner gives the space's owner every table of another's, in all versions.
// from is a View of another store, and must stay open until the copy is committed.
func (r *Records) CopyOwner(from *Records) {
	from.do(func(source *bbolt.Tx) error {
		owner := source.Bucket(from.ownerKey())
		if owner == nil {
			return nil
		}
		r.do(func(target *bbolt.Tx) error {
			copied, err := target.CreateBucket(r.ownerKey())
			if err != nil {
				return err
			}
			return owner.ForEachBucket(func(name []byte) error { return copyTable(owner.Bucket(name), copied, name) })
		})
		return nil
	})
}

func copyTable(table, into *bbolt.Bucket, name []byte) error {
	copied, err := into.CreateBucket(name)
	if err != nil {
		return err
	}
	copied.FillPercent = 1 // the rows come in order
	return table.ForEach(copied.Put)
}

// KeepOnly removes the tables of the space's version, but for those whose name
// starts with one of prefixes. Lasting tables stay.
func (r *Records) KeepOnly(prefixes ...string) {
	r.do(func(tx *bbolt.Tx) error {
		owner := tx.Bucket(r.ownerKey())
		if owner == nil {
			return nil
		}
		var spare [][]byte
		cursor, version := owner.Cursor(), r.tableKey(address{})
		for key, _ := cursor.Seek(version); bytes.HasPrefix(key, version); key, _ = cursor.Next() {
			if !slices.ContainsFunc(prefixes, func(prefix string) bool { return bytes.HasPrefix(key[len(version):], []byte(prefix)) }) {
				spare = append(spare, bytes.Clone(key))
			}
		}
		for _, key := range spare {
			if err := owner.DeleteBucket(key); err != nil {
				return err
			}
		}
		return nil
	})
}

// WriteTo writes the store without the spare room at the end of its file.
func (db *DB) WriteTo(w io.Writer) (written int64, err error) {
	err = db.bolt.View(func(tx *bbolt.Tx) error {
		written, err = tx.WriteTo(w)
		return err
	})
	return written, err
}
