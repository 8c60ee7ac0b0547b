package library

import (
	"cmp"
	"context"
	"maps"
	"os"

	"leitfaden/backend/fault"
	"leitfaden/backend/library/diff"
	"leitfaden/backend/library/recipe"
	"leitfaden/backend/library/view"
	"leitfaden/backend/store"
)

// changedRecipes holds the files that the user has changed and approved, by path.
var changedRecipes = store.NewTable[string]("recipes")

// recipesInForce returns the defaults with the user's changes and then more, checked.
func (l *Library) recipesInForce(records *store.Records, more recipe.Set) (recipe.Set, recipe.Loaded, error) {
	defaults, err := recipe.Defaults(l.options.Pipeline)
	if err != nil {
		return nil, recipe.Loaded{}, err
	}
	changes := changedRecipes.Map(records.In(store.Space{}))
	maps.Copy(changes, more)
	loaded, err := defaults.Allows(changes)
	return defaults.With(changes), loaded, err
}

// Recipes returns the pipeline and the skills with which the next guide is made.
func (l *Library) Recipes() (files []view.Recipe, err error) {
	defaults, err := recipe.Defaults(l.options.Pipeline)
	records := l.db.Reader(store.Space{})
	inForce := defaults.With(changedRecipes.Map(records))
	for _, path := range inForce.Paths() {
		files = append(files, view.Recipe{Path: path, Text: inForce[path], Changed: inForce[path] != defaults[path]})
	}
	return view.Filled(files, cmp.Or(err, records.Err()))
}

// TryRecipe checks a changed file and makes the example with it, in a library
// of its own. Nothing takes effect until the trial is approved.
func (l *Library) TryRecipe(ctx context.Context, path, text string) (view.Trial, error) {
	records, change := l.db.Reader(store.Space{}), recipe.Set{path: text}
	before, _, _ := l.recipesInForce(records, nil) // the change may be what mends them
	if _, known := before[path]; !known {
		return view.Trial{}, fault.New(fault.NotFound, "there is no file %q", path)
	}
	after, _, err := l.recipesInForce(records, change)
	if err != nil {
		return view.Trial{}, err
	}
	g, err := l.makeExampleWith(ctx, after)
	if err != nil {
		return view.Trial{}, err
	}
	trial := view.Trial{
		Path: path, Diff: diff.Lines(before[path], text), Passed: g.Status == view.Done, Problem: g.Reason.Message,
		Writer: g.Writer, Words: g.Words, Covered: g.Coverage, Spent: g.Spent,
	}
	if trial.Passed {
		trial.Token = after.ID()
		l.trials.Store(trial.Token, change)
	}
	return view.Filled(trial, nil)
}

func (l *Library) makeExampleWith(ctx context.Context, recipes recipe.Set) (g view.Guide, err error) {
	ctx, cancel := l.untilClosed(ctx)
	defer cancel()
	err = inScratch(l.options.Home, func(home string) error {
		if err := os.Mkdir(home, 0o700); err != nil {
			return err
		}
		options := l.options
		options.Home = home
		bench, err := assemble(options, l.settings)
		if err != nil {
			return err
		}
		brief, err := bench.exampleBrief()
		if err = cmp.Or(err, bench.adoptRecipes(recipes)); err == nil {
			g, err = bench.create(brief.Topic, brief, 0)
		}
		if err == nil {
			g, err = bench.Wait(ctx, g.ID)
		}
		return cmp.Or(err, bench.Close())
	})
	return g, err
}

// ApproveRecipe puts a change that has passed its trial into force for new
// guides and refreshes. Versions under way keep what they began with.
func (l *Library) ApproveRecipe(token string) error {
	tried, _ := l.trials.Load(token)
	change, _ := tried.(recipe.Set)
	return l.db.Update(store.Space{}, func(records *store.Records) error {
		if after, _, err := l.recipesInForce(records, change); err != nil || change == nil || after.ID() != token {
			return fault.New(fault.Invalid, "this change has not passed a trial with the other files as they are now: try it again")
		}
		for path, text := range change {
			changedRecipes.Put(records, path, text)
		}
		return nil
	})
}

// ResetRecipe goes back to a file's default.
func (l *Library) ResetRecipe(path string) error {
	return l.db.Update(store.Space{}, func(records *store.Records) error {
		changedRecipes.Delete(records, path)
		return nil
	})
}

// adoptRecipes takes over the files that the user has not changed here, if this
// program can use them.
func (l *Library) adoptRecipes(files recipe.Set) error {
	return l.db.Update(store.Space{}, func(records *store.Records) error {
		maps.DeleteFunc(files, func(path, _ string) bool { return changedRecipes.Has(records, path) })
		if _, _, unusable := l.recipesInForce(records, files); unusable == nil {
			for path, text := range files {
				changedRecipes.Put(records, path, text)
			}
		}
		return nil
	})
}
