package store

import (
	"bytes"

	"go.etcd.io/bbolt"
)

// CopyOwner gives the space's owner every table of another's, in all versions.
// from belongs to another store.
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
	return table.ForEach(func(key, value []byte) error { return copied.Put(key, bytes.Clone(value)) })
}
