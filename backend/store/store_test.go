package store_test

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"go.etcd.io/bbolt"
	"pgregory.net/rapid"

	"leitfaden/backend/fault"
	"leitfaden/backend/store"
)

var (
	numbers = store.NewTable[int]("numbers")
	texts   = store.NewLastingTable[string]("texts")
	first   = store.Space{Owner: "a", Version: 1}
)

func open(t *testing.T) (*store.DB, string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "library.db")
	db, err := store.Open(path)
	must(t, err)
	t.Cleanup(func() { must(t, db.Close()) })
	return db, path
}

func must(t interface{ Fatal(...any) }, err error) {
	if err != nil {
		t.Fatal(err)
	}
}

func fill(t *testing.T, db *store.DB, space store.Space) {
	t.Helper()
	must(t, db.Update(space, func(r *store.Records) error {
		numbers.Put(r, "one", 1)
		texts.Put(r, "long", strings.Repeat("x", 1<<20))
		return nil
	}))
}

func TestVersionsShareOnlyLastingTables(t *testing.T) {
	db, _ := open(t)
	fill(t, db, first)
	second, stranger := db.Reader(store.Space{Owner: "a", Version: 2}), db.Reader(store.Space{Owner: "ab", Version: 1})
	if numbers.Has(second, "one") || !texts.Has(second, "long") || texts.Has(stranger, "long") {
		t.Error("a table is seen from the wrong space")
	}
}

func TestAFailedUpdateLeavesNothing(t *testing.T) {
	db, _ := open(t)
	refusal := errors.New("no")
	for name, spoil := range map[string]func(*store.Records) error{
		"refused":   func(*store.Records) error { return refusal },
		"empty key": func(r *store.Records) error { numbers.Put(r, "", 2); return nil },
	} {
		err := db.Update(first, func(r *store.Records) error {
			numbers.Put(r, "one", 1)
			return spoil(r)
		})
		if err == nil || numbers.Has(db.Reader(first), "one") {
			t.Errorf("%s: error %v, and the row must be gone", name, err)
		}
	}
}

func TestAnUnreadableRowIsReported(t *testing.T) {
	db, _ := open(t)
	fill(t, db, first)
	reader := db.Reader(first)
	store.NewTable[[]string]("numbers").All(reader)
	if err := reader.Err(); err == nil || !strings.Contains(err.Error(), "numbers") {
		t.Errorf("got %v, want an error that names the table", err)
	}
}

func TestDeletingAnOwnerFreesItsSpace(t *testing.T) {
	db, path := open(t)
	var sizes []int64
	for range 12 {
		fill(t, db, first)
		must(t, db.Update(first, func(r *store.Records) error { r.DeleteOwner(); return nil }))
		info, err := os.Stat(path)
		must(t, err)
		sizes = append(sizes, info.Size())
	}
	if texts.Has(db.Reader(first), "long") || sizes[11] != sizes[3] {
		t.Errorf("the owner is left, or the file grows: %v", sizes)
	}
}

func TestATableBehavesLikeAMap(t *testing.T) {
	db, _ := open(t)
	model := map[string]int{}
	rapid.Check(t, func(t *rapid.T) {
		var changes store.Changes
		next := maps.Clone(model)
		for range rapid.IntRange(1, 8).Draw(t, "changes") {
			key := rapid.StringMatching(`[ab/]{1,3}`).Draw(t, "key")
			switch value := rapid.IntRange(0, 9).Draw(t, "value"); {
			case value == 0:
				numbers.Clear(&changes)
				clear(next)
			case value < 3:
				numbers.Delete(&changes, key)
				delete(next, key)
			default:
				numbers.Put(&changes, key, value)
				next[key] = value
			}
		}
		must(t, db.Update(first, func(r *store.Records) error { changes.ApplyTo(r); return nil }))
		model = next
		var under []int
		for _, key := range slices.Sorted(maps.Keys(model)) {
			if strings.HasPrefix(key, "a") {
				under = append(under, model[key])
			}
		}
		if reader := db.Reader(first); !maps.Equal(numbers.Map(reader), model) || !slices.Equal(numbers.Under(reader, "a"), under) {
			t.Fatalf("got %v, want %v", numbers.Map(reader), model)
		}
	})
}

func TestASecondOpenIsTurnedAway(t *testing.T) {
	_, path := open(t)
	if _, err := store.Open(path); fault.CodeOf(err) != store.Locked {
		t.Errorf("got %v", err)
	}
}

func boltFile(t *testing.T, bucket, key, value string) []byte {
	t.Helper()
	path := filepath.Join(t.TempDir(), "other.db")
	bolt, err := bbolt.Open(path, 0o600, nil)
	must(t, err)
	must(t, bolt.Update(func(tx *bbolt.Tx) error {
		b, err := tx.CreateBucket([]byte(bucket))
		must(t, err)
		return b.Put([]byte(key), []byte(value))
	}))
	must(t, bolt.Close())
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func TestAFileThatIsNoWholeStoreIsRefusedAndLeftAlone(t *testing.T) {
	db, path := open(t)
	fill(t, db, first)
	whole, err := os.ReadFile(path)
	must(t, err)
	for name, c := range map[string]struct {
		data []byte
		want fault.Code
	}{
		"text":            {[]byte("my notes"), store.Damaged},
		"long text":       {bytes.Repeat([]byte("my notes\n"), 9000), store.Damaged},
		"cut in half":     {whole[:1<<19], store.Damaged},
		"only the header": {whole[:2*os.Getpagesize()], store.Damaged},
		"another program": {boltFile(t, "mail", "to", "you"), store.Damaged},
		"newer":           {boltFile(t, "leitfaden", "format", "99"), store.Newer},
	} {
		path := filepath.Join(t.TempDir(), "library.db")
		must(t, os.WriteFile(path, c.data, 0o600))
		_, err := store.Open(path)
		if after, _ := os.ReadFile(path); fault.CodeOf(err) != c.want || !bytes.Equal(after, c.data) {
			t.Errorf("%s: got %v, want %s and an unchanged file", name, err, c.want)
		}
	}
}

func TestADamagedPageIsAnErrorAndNoCrash(t *testing.T) {
	db, path := open(t)
	must(t, db.Update(first, func(r *store.Records) error {
		for i := range 600 {
			numbers.Put(r, strconv.Itoa(i), i)
		}
		return nil
	}))
	whole, err := os.ReadFile(path)
	must(t, err)
	noticed := 0
	for size, page := os.Getpagesize(), 2; (page+1)*size <= len(whole) && page < 20; page++ {
		spoilt := filepath.Join(t.TempDir(), "library.db")
		must(t, os.WriteFile(spoilt, slices.Concat(whole[:page*size], make([]byte, size), whole[(page+1)*size:]), 0o600))
		read := 0
		db, err := store.Open(spoilt)
		if err == nil {
			err = db.Update(first, func(r *store.Records) error { read = len(numbers.All(r)); return nil })
			must(t, db.Close())
		}
		if fault.CodeOf(err) == store.Damaged {
			noticed++
		} else if err != nil || read != 600 {
			t.Errorf("page %d: read %d rows, with error %v", page, read, err)
		}
	}
	if noticed == 0 {
		t.Error("no damage was noticed")
	}
}

func TestACopyOfManyTransactionsIsWholeAndReplacesWhatWasThere(t *testing.T) {
	source, _ := open(t)
	target, _ := open(t)
	copied := store.Space{Owner: "b", Version: 1}
	fill(t, target, copied)
	must(t, source.Update(first, func(r *store.Records) error {
		for i := range 30 {
			numbers.Put(r, strconv.Itoa(i), i)
			texts.Put(r, strconv.Itoa(i), strings.Repeat(strconv.Itoa(i), 200_000))
		}
		return nil
	}))
	must(t, source.View(first, func(r *store.Records) error { return target.CopyOwner(copied.Owner, r) }))
	from, to := source.Reader(first), target.Reader(copied)
	if !maps.Equal(numbers.Map(to), numbers.Map(from)) || !maps.Equal(texts.Map(to), texts.Map(from)) {
		t.Error("the copy differs")
	}
}
