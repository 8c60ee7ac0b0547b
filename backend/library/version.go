package library

import (
	"cmp"
	"crypto/rand"
	"strings"
	"time"

	"leitfaden/backend/engine"
	"leitfaden/backend/graph"
	"leitfaden/backend/guide"
	"leitfaden/backend/library/recipe"
	"leitfaden/backend/library/view"
	"leitfaden/backend/store"
)

// commission is what a version began with, and keeps.
type commission struct {
	Brief    guide.Brief
	Previous int    // the version whose work it may reuse
	Anew     bool   // with another topic, language or writer: it reuses only the sources
	Recipes  string // the id of its pipeline and skills
	Graph    *graph.Graph
}

var (
	commissions = store.NewCell[commission]("commission")
	usedRecipes = store.NewLastingTable[recipe.Set]("used-recipes")
)

func newID() string { return guide.ID(rand.Text())[:10] }

// Create queues a new guide.
func (l *Library) Create(request view.Request) (view.Guide, error) {
	brief, err := l.briefOf(request)
	if err != nil {
		return view.Guide{}, err
	}
	return l.create(strings.TrimSpace(request.Topic), brief, request.Budget)
}

func (l *Library) create(title string, brief guide.Brief, budget int) (view.Guide, error) {
	budget = cmp.Or(budget, l.settings.Saved().Budget)
	e := entry{ID: newID(), Title: title, Created: time.Now(), Budget: budget}
	l.steering.Lock()
	defer l.steering.Unlock()
	l.takenUp.Store(e.ID, nil)
	err := l.db.Update(store.Space{}, func(records *store.Records) error {
		err := l.begin(&e, records, brief, budget)
		catalog.Put(records, e.ID, e)
		return err
	})
	if err != nil {
		return view.Guide{}, err
	}
	l.events.changed(e.ID)
	l.queue.Add(e.ID)
	return view.Filled(e.view(l.prices()), nil)
}

// begin opens a guide's next version, with the pipeline and skills of today.
func (l *Library) begin(e *entry, records *store.Records, brief guide.Brief, limit int) error {
	recipes, loaded, err := l.recipesInForce(records, nil)
	if err != nil {
		return err
	}
	next := commission{Brief: brief, Previous: cmp.Or(e.Published, e.Version), Recipes: recipes.ID(), Graph: loaded.Graph}
	was := commissions.Get(records.In(e.space(next.Previous))).Brief
	next.Anew = was.Writer != brief.Writer || was.Lang != brief.Lang || was.Topic != brief.Topic
	e.Earlier = sum(e.Earlier, engine.StatusOf(records.In(e.space(e.Version))).Usage)
	e.Version, e.Lang, e.Writer, e.Limit = e.Version+1, brief.Lang, brief.Writer, limit
	e.adopt(engine.Status{})
	e.move(view.Queued, nil)
	records = records.In(e.space(e.Version))
	commissions.Put(records, next)
	usedRecipes.Put(records, next.Recipes, recipes)
	return nil
}

// beginAgain opens the next version with the brief of the last.
func (l *Library) beginAgain(e *entry, records *store.Records, limit int) error {
	return l.begin(e, records, commissions.Get(records).Brief, limit)
}

// recipesOf returns the pipeline and skills that a version began with.
func recipesOf(records *store.Records) recipe.Set {
	return usedRecipes.Get(records, commissions.Get(records).Recipes)
}
