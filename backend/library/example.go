package library

import (
	"path/filepath"
	"reflect"

	"leitfaden/backend/engine"
	"leitfaden/backend/example"
	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/library/view"
	"leitfaden/backend/store"
)

// Example returns the bundled example guide, and queues it unless the library
// has it finished. It is the way out when there is no internet, so a model
// writes it only if that needs none.
func (l *Library) Example() (view.Guide, error) {
	brief, err := l.exampleBrief()
	if err != nil {
		return view.Guide{}, err
	}
	estimate, err := l.Estimate(view.Request{NoWeb: true})
	if err != nil {
		return view.Guide{}, err
	}
	if estimate.Remote {
		brief.Writer = guide.BuiltinWriter
	}
	id, err := l.guideFrom(brief)
	if err != nil {
		return view.Guide{}, err
	}
	if id == "" {
		return l.create(brief.Topic, brief, 0)
	}
	if err := l.Resume(id, 0); err != nil {
		return view.Guide{}, err
	}
	return l.Guide(id)
}

func (l *Library) exampleBrief() (guide.Brief, error) {
	brief, err := example.Install(filepath.Join(l.options.Home, "example"))
	if err != nil {
		return brief, fault.New(store.Unwritable, "cannot %w", err)
	}
	brief.Writer = l.nextWriter()
	return brief, nil
}

// guideFrom returns the guide that this program began from the same brief,
// pipeline and skills, or "" if there is none.
func (l *Library) guideFrom(brief guide.Brief) (id string, err error) {
	err = l.db.View(store.Space{}, func(records *store.Records) error {
		recipes, _, err := l.recipesInForce(records, nil)
		for _, e := range catalog.All(records) {
			if e.Title != brief.Topic {
				continue
			}
			newest := records.In(e.space(e.Version))
			task, run := commissions.Get(newest), engine.StatusOf(newest)
			if reflect.DeepEqual(task.Brief, brief) && task.Recipes == recipes.ID() && (run.State == engine.NotStarted || run.Build == l.options.Version) {
				id = e.ID
			}
		}
		return err
	})
	return id, err
}
