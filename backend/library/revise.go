package library

import (
	"cmp"
	"slices"
	"strings"

	"leitfaden/backend/fault"
	"leitfaden/backend/guide"
	"leitfaden/backend/library/view"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
)

// Revise begins a version with a changed brief. Only the affected work runs
// again. A section may be named by its id or title, and a source by its id or
// location. To exclude the location of a folder or site that the user gave takes
// back all of it.
func (l *Library) Revise(id string, revision view.Revision) error {
	return l.start(id, func(e *entry, records *store.Records) error { return l.revise(e, records, revision) })
}

func (l *Library) revise(e *entry, records *store.Records, r view.Revision) (err error) {
	brief := commissions.Get(records).Brief
	brief.Lang, brief.Writer = cmp.Or(r.Lang, brief.Lang), cmp.Or(r.Writer, brief.Writer)
	brief.KeepLanguage = brief.KeepLanguage || r.KeepLanguage
	if err := cmp.Or(checkChoices(brief), checkBudget(r.Budget)); err != nil {
		return err
	}
	if brief.Writer == guide.ModelWriter && l.nextWriter() != guide.ModelWriter {
		return errNoModel
	}
	if err := reword(e, &brief, r.Topic); err != nil {
		return err
	}
	if brief.Inputs, err = withInputs(brief.Inputs, r.Add); err != nil {
		return err
	}
	shown := records.In(e.space(cmp.Or(e.Published, e.Version)))
	for _, point := range r.Want {
		if point, err = typed("point", point, maxTopic); err != nil {
			return err
		}
		brief.Wanted = with(brief.Wanted, point)
		record.Reopen(shown, point)
	}
	if err := cmp.Or(chooseSources(&brief, shown, records, r), askForRewrite(&brief, shown, r)); err != nil {
		return err
	}
	e.Budget = cmp.Or(r.Budget, e.Budget)
	return l.begin(e, records, brief, e.Budget)
}

// reword changes the topic, and with it a title that the user has not changed.
func reword(e *entry, brief *guide.Brief, topic string) (err error) {
	if topic == "" {
		return nil
	}
	title, _ := typed("title", e.Title, maxTopic)
	if title == brief.Topic {
		e.Title = strings.TrimSpace(topic)
	}
	brief.Topic, err = typed("topic", topic, maxTopic)
	return err
}

func askForRewrite(brief *guide.Brief, records *store.Records, r view.Revision) error {
	if r.Section == "" {
		return nil
	}
	note, err := typed("note", r.Note, maxNote)
	if err != nil {
		return err
	}
	if brief.Writer != guide.ModelWriter {
		return fault.New(NoModel, "this guide is compiled from quotations by the built-in writer, which cannot follow a note: only a model rewrites")
	}
	for _, section := range record.Outline.Get(records).Sections() {
		if section.ID == r.Section || strings.EqualFold(section.Title, strings.TrimSpace(r.Section)) {
			if brief.Rewrites == nil {
				brief.Rewrites = map[string]string{}
			}
			brief.Rewrites[section.ID] = note
			return nil
		}
	}
	return fault.New(fault.NotFound, "the guide has no section %q", r.Section)
}

func with(set []string, member string) []string {
	if slices.Contains(set, member) {
		return set
	}
	return append(set, member)
}
