package index

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/blevesearch/bleve/v2/document"

	bleve "github.com/blevesearch/bleve_index_api"

	"leitfaden/backend/fault"
)

// holding says what the index has of a guide. It is saved with the guide's
// entries, so the two cannot disagree.
type holding struct {
	Edition
	Entries int
}

const (
	holdingsKey     = "holdings"
	entriesPerBatch = 1000
)

func (x *Index) sync(ctx context.Context, files *segments) error {
	x.syncing.Lock()
	defer x.syncing.Unlock()
	editions, err := x.shelf.Editions()
	if err != nil {
		return err
	}
	held, err := holdings(files)
	if err != nil {
		return damaged(err)
	}
	batch, deleted := bleve.NewBatch(), false
	for id, old := range held {
		if edition, ok := editions[id]; !ok || edition != old.Edition {
			deleted = deleted || !ok
			for n := range old.Entries {
				batch.Delete(entryID(id, n))
			}
			delete(held, id)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(editions)) {
		if _, ok := held[id]; ok {
			continue
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		book, err := x.shelf.Book(id)
		if fault.CodeOf(err) == fault.NotFound { // deleted meanwhile
			continue
		} else if err != nil {
			return err
		}
		book.ID, book.Title = id, editions[id].Title
		held[id] = holding{editions[id], addBook(batch, book)}
		if len(batch.IndexOps) >= entriesPerBatch {
			if err := commit(files, batch, held); err != nil {
				return err
			}
			batch = bleve.NewBatch()
		}
	}
	if err := commit(files, batch, held); err != nil || !deleted {
		return err
	}
	return damaged(purge(ctx, files))
}

// purge takes the words of deleted guides off the disk, where they stay until
// their segment is merged with another. An empty entry makes sure that there is
// another.
func purge(ctx context.Context, files *segments) error {
	const filler = "filler"
	if err := errors.Join(files.Update(document.NewDocument(filler)), files.ForceMerge(ctx, nil), files.Delete(filler)); err != nil {
		return err
	}
	// bleve deletes the old segments once it is idle, and sends no signal.
	for range 100 {
		if left, _ := fs.Glob(os.DirFS(files.dir), "*.zap"); len(left) <= 1 {
			break
		}
		time.Sleep(10 * time.Millisecond)
	}
	return nil
}

func holdings(files *segments) (map[string]holding, error) {
	view, err := files.Reader()
	if err != nil {
		return nil, err
	}
	held := map[string]holding{}
	saved, err := view.GetInternal([]byte(holdingsKey))
	if len(saved) > 0 {
		err = json.Unmarshal(saved, &held)
	}
	return held, errors.Join(err, view.Close())
}

func commit(files *segments, batch *bleve.Batch, held map[string]holding) error {
	if len(batch.IndexOps) == 0 {
		return nil
	}
	saved, err := json.Marshal(held)
	if err != nil {
		return err
	}
	batch.SetInternal([]byte(holdingsKey), saved)
	return damaged(files.Batch(batch))
}
