package library

import (
	"cmp"
	"context"
	"slices"

	"leitfaden/backend/guide"
	"leitfaden/backend/library/view"
	"leitfaden/backend/publish"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
)

// Publication says whether and how far a guide is kept in git.
func (l *Library) Publication(id string) (view.Publication, error) {
	e, err := l.entry(id)
	return e.publicationAt(l.settings.InForce().GitURL), err
}

// publicationAt knows of no push to another repository than the last.
func (e *entry) publicationAt(address string) view.Publication {
	if e.Publication.Address != address {
		return view.Publication{On: e.Publication.On, Address: address}
	}
	return e.Publication
}

// SetPublishing says whether each version is pushed to git when it is finished.
func (l *Library) SetPublishing(id string, on bool) error {
	if on {
		if _, err := l.gitTarget(); err != nil {
			return err
		}
	}
	return l.change(id, func(e *entry, _ *store.Records) error {
		e.Publication.On = on
		return nil
	})
}

// Publish pushes the published version, and those that have not arrived since the last push.
func (l *Library) Publish(ctx context.Context, id string) error {
	ctx, cancel := l.untilClosed(ctx)
	defer cancel()
	l.pushing.Lock()
	defer l.pushing.Unlock()
	address := l.settings.InForce().GitURL
	due, err := lookAt(l, id, 0, func(v volume) (versions []int, err error) {
		pushed := v.entry.publicationAt(address).Pushed
		for _, r := range releases.All(v.Records) {
			if n := r.Edition.Version; n == v.version || pushed > 0 && n > pushed && v.keepsOwnSourcesOf(n) {
				versions = append(versions, n)
			}
		}
		return versions, nil
	})
	for i := 0; err == nil && i < len(due); i++ {
		err = l.push(ctx, id, due[i], address)
	}
	return err
}

// keepsOwnSourcesOf reports whether all that the user gave to an older version is
// still in use. What they have taken out since must not go out with the history.
func (v volume) keepsOwnSourcesOf(older int) bool {
	inUse := record.Set(record.InUse.Get(v.Records))
	return !slices.ContainsFunc(record.Book.Get(v.In(v.entry.space(older))).Sources, func(s guide.Source) bool { return s.Given && !inUse[s.ID] })
}

func (l *Library) push(ctx context.Context, id string, version int, address string) error {
	book, err := l.Book(id, version)
	if err != nil {
		return err
	}
	target, failure := l.gitTarget()
	if failure == nil {
		_, failure = publish.Push(ctx, target, book)
	}
	err = l.change(id, func(e *entry, _ *store.Records) error {
		if e.Publication = e.publicationAt(address); failure != nil {
			e.Publication.Error = failure.Error()
		} else {
			e.Publication.Pushed, e.Publication.Error = version, ""
		}
		return nil
	})
	return cmp.Or(failure, err)
}
