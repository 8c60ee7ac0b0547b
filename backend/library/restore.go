package library

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"time"

	"leitfaden/backend/export"
	"leitfaden/backend/fault"
	"leitfaden/backend/library/view"
	"leitfaden/backend/store"
)

// Restore adds the guides of a backup that the library lacks, and returns them,
// also those that arrived before an error. It changes no guide, nor one that is
// deleted and can still come back: a guide whose id is taken gets another.
func (l *Library) Restore(path string) (restored []view.Guide, err error) {
	if err := checkBackup(path); err != nil {
		return nil, err
	}
	l.restoring.Lock()
	defer l.restoring.Unlock()
	// Opening may bring a store up to date, and the backup must stay as it is.
	err = inScratch(l.options.Home, func(scratch string) error {
		if err := export.Save(scratch, false, func(w io.Writer) error { return copyFile(w, path) }); err != nil {
			return err
		}
		return withStore(scratch, func(backup *store.DB) error {
			var damage error
			err := backup.View(store.Space{}, func(from *store.Records) (err error) {
				restored, err = l.restoreFrom(from)
				damage = from.Err()
				return err
			})
			if damage != nil {
				return errNoBackup(path)
			}
			return err
		})
	})
	return view.Filled(restored, err)
}

func (l *Library) restoreFrom(from *store.Records) (restored []view.Guide, err error) {
	present, err := l.entries()
	if err != nil {
		return nil, err
	}
	for _, saved := range catalog.All(from) {
		if slices.ContainsFunc(present, func(mine entry) bool { return l.holdsAllOf(&mine, &saved, from) }) {
			continue
		}
		g, err := l.restoreGuide(&saved, from)
		if err != nil {
			return restored, err
		}
		restored = append(restored, g)
	}
	return restored, l.adoptRecipes(changedRecipes.Map(from))
}

// holdsAllOf reports whether a guide is a saved one, or has grown from it. A
// copy shares its original's time of creation; and a version's number says too
// little, since two libraries may each have made one of their own.
func (l *Library) holdsAllOf(mine, saved *entry, backup *store.Records) bool {
	version := numbered(saved.Published)
	return mine.Created.Equal(saved.Created) &&
		reflect.DeepEqual(releases.Get(l.db.Reader(mine.space(0)), version), releases.Get(backup.In(saved.space(0)), version))
}

// restoreGuide keeps a guide in the trash until all of it has arrived, so that
// what a failure or a crash leaves of it is freed.
func (l *Library) restoreGuide(saved *entry, from *store.Records) (view.Guide, error) {
	e := saved.copied(from)
	err := l.db.Update(store.Space{}, func(records *store.Records) error {
		listed := catalog.Has(records, e.ID)
		if listed { // or each refresh would be paid for and pushed twice
			e.Schedule, e.Publication = view.Schedule{}, view.Publication{}
		}
		if listed || trash.Get(records, e.ID).canComeBack() {
			e.ID = newID()
		}
		trash.Put(records, e.ID, deleted{})
		return nil
	})
	if err == nil {
		err = l.db.CopyOwner(e.ID, from.In(saved.space(0)))
	}
	if err == nil {
		err = l.reshelve(e.ID, func(records *store.Records) error {
			catalog.Put(records, e.ID, e)
			trash.Delete(records, e.ID)
			return nil
		})
	}
	return e.view(l.prices()), err
}

// Rescue is Restore for a library that is not open. A damaged one is moved
// aside first, to the path that it returns.
func Rescue(options Options, path string) (restored []view.Guide, aside string, err error) {
	if err := checkBackup(path); err != nil {
		return nil, "", err
	}
	l, err := Open(options)
	if fault.CodeOf(err) == store.Damaged {
		home, _ := options.home()
		damaged := filepath.Join(home, storeFile)
		aside = damaged + time.Now().Format(".damaged-20060102-150405")
		if err := os.Rename(damaged, aside); err != nil {
			return nil, "", fault.New(store.Unwritable, "cannot move the damaged library aside: %w", err)
		}
		l, err = Open(options)
	}
	if err != nil {
		return nil, aside, err
	}
	restored, err = l.Restore(path)
	return restored, aside, errors.Join(err, l.Close())
}

func checkBackup(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return fault.New(fault.NotFound, "cannot read the backup: %w", err)
	}
	if !info.Mode().IsRegular() || info.Size() == 0 {
		return errNoBackup(path)
	}
	switch err := store.Inspect(path); fault.CodeOf(err) {
	case store.Damaged:
		return errNoBackup(path)
	case store.Newer:
		return fault.New(store.Newer, "%s was made by a newer Leitfaden: install that version", path)
	default:
		return err
	}
}

func errNoBackup(path string) error {
	return fault.New(fault.Invalid, "%s is not a whole Leitfaden backup", path)
}
