package library

import (
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"leitfaden/backend/engine"
	"leitfaden/backend/export"
	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/library/view"
	"leitfaden/backend/store"
)

// Backup saves all guides and the user's changed recipes to one file, while the
// library stays in use. The file is a store of its own, so it holds no trace of
// what was deleted.
func (l *Library) Backup(path string, replace bool) error {
	if sameFile(path, filepath.Join(l.options.Home, storeFile)) {
		return fault.New(fault.Invalid, "%s is the library itself", path)
	}
	return export.SavePrivate(path, replace, func(w io.Writer) error {
		return inScratch(filepath.Dir(path), func(scratch string) error {
			return withStore(scratch, func(backup *store.DB) error {
				if err := l.copyAllTo(backup); err != nil {
					return err
				}
				_, err := backup.WriteTo(w)
				return err
			})
		})
	})
}

// copyAllTo takes one guide at a time, so that a run is never held up for long.
func (l *Library) copyAllTo(backup *store.DB) error {
	entries, err := l.entries()
	for _, listed := range entries {
		err = cmp.Or(err, l.db.View(store.Space{}, func(from *store.Records) error {
			e, found := catalog.Find(from, listed.ID)
			if !found {
				return nil
			}
			return backup.Update(store.Space{}, func(to *store.Records) error { return copyGuide(to, from, e, e.ID) })
		}))
	}
	return cmp.Or(err, backup.Update(store.Space{}, func(to *store.Records) error {
		from := l.db.Reader(store.Space{})
		for path, text := range changedRecipes.Map(from) {
			changedRecipes.Put(to, path, text)
		}
		return from.Err()
	}))
}

// copyGuide pauses a guide that was running: its copy never starts by itself.
func copyGuide(to, from *store.Records, e entry, id string) error {
	to.In(store.Space{Owner: id}).CopyOwner(from.In(e.space(0)))
	if e.State.Active() {
		e.adopt(engine.StatusOf(from.In(e.space(e.Version))))
		e.move(view.Paused, fault.New(UserPaused, "the run was under way when the backup was made"))
	}
	e.ID = id
	catalog.Put(to, id, e)
	return from.Err()
}

// Restore adds a backup's guides, and returns them. It changes no guide that the
// library has: where the backup is further on, that comes back as a copy.
func (l *Library) Restore(path string) (restored []view.Guide, err error) {
	if err := checkBackup(path); err != nil {
		return nil, err
	}
	// Opening may bring a store up to date, and the backup must stay as it is.
	err = inScratch(l.options.Home, func(scratch string) error {
		if err := export.Save(scratch, false, func(w io.Writer) error { return copyFile(w, path) }); err != nil {
			return err
		}
		return withStore(scratch, func(backup *store.DB) error {
			return backup.View(store.Space{}, func(from *store.Records) error {
				restored, err = l.restoreFrom(from)
				return err
			})
		})
	})
	return view.Filled(restored, err)
}

func (l *Library) restoreFrom(from *store.Records) (restored []view.Guide, err error) {
	if err := l.emptyTrash(0); err != nil {
		return nil, err
	}
	for _, e := range catalog.All(from) {
		id, present := e.ID, l.db.Reader(store.Space{})
		if mine, found := catalog.Find(present, id); found && e.Published > mine.Published {
			id = guide.ID(e.ID, strconv.Itoa(e.Published))[:idLength]
		}
		if catalog.Has(present, id) {
			continue
		}
		if err := l.reshelve(id, func(to *store.Records) error { return copyGuide(to, from, e, id) }); err != nil {
			return restored, err
		}
		g, err := l.Guide(id)
		if err != nil {
			return restored, err
		}
		restored = append(restored, g)
	}
	return restored, l.adoptRecipes(changedRecipes.Map(from))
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
	if info.Mode().IsRegular() && info.Size() > 0 {
		if err = store.Inspect(path); fault.CodeOf(err) != store.Damaged {
			return err
		}
	}
	return fault.New(fault.Invalid, "%s is not a whole Leitfaden backup", path)
}
