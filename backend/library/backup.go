package library

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"leitfaden/backend/engine"
	"leitfaden/backend/export"
	"leitfaden/backend/fault"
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
	err := export.SavePrivate(path, replace, func(w io.Writer) error {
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
	if fault.CodeOf(err) == store.Unwritable {
		return fault.New(export.Unwritable, "cannot write the backup %s: %w", path, rootOf(err))
	}
	return err
}

// rootOf returns the system's own words, without the store's, which speak of the library.
func rootOf(err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err
}

// copyAllTo takes one guide at a time, so that a run is never held up for long.
func (l *Library) copyAllTo(backup *store.DB) error {
	entries, err := l.entries()
	if err != nil {
		return err
	}
	for _, listed := range entries {
		if err := l.db.View(store.Space{}, func(from *store.Records) error { return saveGuide(backup, from, listed.ID) }); err != nil {
			return fmt.Errorf("saving %q (%s): %w", listed.Title, listed.ID, err)
		}
	}
	return backup.Update(store.Space{}, func(to *store.Records) error {
		from := l.db.Reader(store.Space{})
		for path, text := range changedRecipes.Map(from) {
			changedRecipes.Put(to, path, text)
		}
		return from.Err()
	})
}

func saveGuide(backup *store.DB, from *store.Records, id string) error {
	e, found := catalog.Find(from, id)
	if !found { // deleted meanwhile
		return nil
	}
	if err := backup.CopyOwner(id, from.In(e.space(0))); err != nil {
		return err
	}
	return backup.Update(store.Space{}, func(to *store.Records) error {
		catalog.Put(to, id, e.copied(from))
		return nil
	})
}

// copied pauses a guide that was running: its copy never starts by itself.
func (e *entry) copied(from *store.Records) entry {
	c := *e
	if c.State.Active() {
		c.adopt(engine.StatusOf(from.In(e.space(e.Version))))
		c.move(view.Paused, fault.New(UserPaused, "the run was under way when the backup was made"))
	}
	return c
}
