package library

import (
	"leitfaden/backend/engine"
	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/library/view"
	"leitfaden/backend/llm"
	"leitfaden/backend/settings"
	"leitfaden/backend/stage/corpus"
	"leitfaden/backend/store"
)

// ways returns what the user can do about a run that has halted.
func (e *entry) ways() []view.Way {
	if e.State.Active() || e.State == view.Done {
		return nil
	}
	ways := e.waysForCode()
	if e.Drafted {
		ways = append(ways, view.ReadDraft)
	}
	return ways
}

func (e *entry) waysForCode() []view.Way {
	switch e.Code {
	case UserPaused, UserStopped, engine.Interrupted, store.Unwritable:
		return []view.Way{view.Retry}
	case llm.BudgetSpent:
		return []view.Way{view.RaiseBudget}
	case guide.OutlineReview:
		return []view.Way{view.ReviewOutline}
	case guide.OtherLanguage:
		if e.Published > 0 { // a source that was added has tipped the balance
			return []view.Way{view.TakeBack, view.KeepLanguage, view.SwitchLang, view.UseModel}
		}
		return []view.Way{view.SwitchLang, view.KeepLanguage, view.UseModel}
	case fault.TooLarge:
		return []view.Way{view.TakeBack, view.Retry}
	case engine.TasksFailed:
		return []view.Way{view.Retry, view.TakeBack, view.SaveBundle}
	case guide.OffTopic:
		return []view.Way{view.AddSource, view.RewordTopic, view.Retry, view.TryExample}
	case guide.NoSources:
		return []view.Way{view.AddSource, view.Retry, view.TryExample}
	case corpus.Offline, corpus.NoSearch:
		return []view.Way{view.Retry, view.AddSource, view.TryExample}
	case NoModel, settings.KeychainLocked:
		return []view.Way{view.OpenSettings, view.Retry}
	}
	if llm.Pauses(&fault.Error{Code: e.Code}) {
		return []view.Way{view.Retry, view.OpenSettings}
	}
	if e.Blocked {
		return []view.Way{view.Retry, view.Waive, view.AddSource, view.SaveBundle}
	}
	return []view.Way{view.Retry, view.SaveBundle}
}
