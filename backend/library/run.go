package library

import (
	"context"
	"errors"

	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/library/journal"
	"leitfaden/backend/library/recipe"
	"leitfaden/backend/library/view"
	"leitfaden/backend/llm"
	"leitfaden/backend/skill"
	"leitfaden/backend/stage"
	"leitfaden/backend/stage/corpus"
	"leitfaden/backend/store"
	"leitfaden/backend/writer"
	"leitfaden/backend/writer/builtin"
	"leitfaden/backend/writer/model"
)

// takeTurn runs a guide's newest version until it ends, and stores how it did.
func (l *Library) takeTurn(ctx context.Context, id string) {
	state, reason := l.run(ctx, id)
	if state != view.Done && errors.Is(context.Cause(ctx), errClosing) {
		return // it goes on at the next start
	}
	err := l.change(id, func(e *entry, records *store.Records) error {
		e.adopt(engine.StatusOf(records))
		if e.move(state, reason); state == view.Done {
			release(e, records)
		}
		return nil
	})
	if err != nil {
		l.takenUp.Store(id, err)
	}
	if state == view.Done || ctx.Err() == nil {
		l.events.ended(id)
	}
	if state == view.Done && err == nil {
		l.stale.Store(true)
		_ = l.syncIndex(ctx) // the next search tries again, and reports what is wrong
		if e, err := l.entry(id); err == nil && e.Publication.On {
			_ = l.Publish(ctx, id) // the guide's Publication keeps the error
		}
	}
}

func (l *Library) run(ctx context.Context, id string) (view.State, error) {
	var (
		e       entry
		task    commission
		recipes recipe.Set
	)
	err := l.change(id, func(stored *entry, records *store.Records) error {
		stored.adopt(engine.StatusOf(records))
		stored.move(view.Running, nil)
		e, task, recipes = *stored, commissions.Get(records), recipesOf(records)
		return nil
	})
	if err != nil {
		return view.Paused, err
	}
	loaded, err := recipes.Load()
	if err != nil { // they are an older program's: resuming begins a version with today's
		return view.Failed, err
	}
	author, err := l.writerFor(&e, task.Brief, loaded.Skills)
	if err != nil {
		return view.Paused, err
	}
	research := corpus.Stage{Brief: task.Brief, Extractor: l.extractor}
	if research.Client, research.Searcher, err = l.web(!task.Brief.NoWeb); err != nil {
		return view.Paused, err
	}
	defer research.Client.Close()
	if research.Shelf, err = l.shelfFor(id, task); err != nil {
		return view.Paused, err
	}
	workers := stage.Workers(research, author)
	if task.Anew {
		stage.StartAnew(workers, l.db.Reader(e.space(0)))
	}
	status, err := engine.Run(ctx, engine.Config{
		DB: l.db, Space: e.space(e.Version), Previous: task.Previous, Build: l.options.Version,
		Graph: loaded.Graph, Workers: workers, Start: corpus.Start(),
		HaltOn: haltOn, OnChange: func(engine.Status) { l.events.changed(id) },
	})
	switch {
	case err != nil:
		return view.Paused, err
	case status.State == engine.Done:
		return view.Done, nil
	}
	return view.State(status.State), &fault.Error{Code: status.Code, Message: status.Message}
}

// writerFor returns the writer that the brief names, or an error: never the other one.
func (l *Library) writerFor(e *entry, brief guide.Brief, skills *skill.Set) (writer.Writer, error) {
	if brief.Writer == guide.BuiltinWriter {
		return builtin.New(brief), nil
	}
	client, err := l.model()
	if err != nil {
		return nil, err
	}
	calls := client.NewRun(journal.Journal{DB: l.db, Space: e.space(e.Version)}, e.Limit, e.Usage.InputTokens+e.Usage.OutputTokens)
	return model.New(calls, skills, brief), nil
}

func haltOn(err error) engine.State {
	switch {
	case llm.OverBudget(err):
		return engine.OverBudget
	case llm.Pauses(err), fault.CodeOf(err) == store.Unwritable:
		return engine.Paused
	}
	return engine.NotStarted
}
