package library

import (
	"cmp"
	"slices"
	"strings"

	"leitfaden/backend/fault"
	"leitfaden/backend/fetch"
	"leitfaden/backend/guide"
	"leitfaden/backend/library/view"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
)

// excludedAt keeps the location of each source that was excluded, by its id.
var excludedAt = store.NewLastingTable[string]("excluded")

// Revise begins a version with a changed brief. Only the affected work runs
// again. A source may be named by its id or location, a section by its id or title.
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

// chooseSources knows the sources of a version that has halted, too: one of them may be why.
func chooseSources(brief *guide.Brief, shown, newest *store.Records, r view.Revision) error {
	locations := excludedAt.Map(shown)
	for _, source := range slices.Concat(record.Sources.All(shown), record.Sources.All(newest)) {
		locations[source.ID] = source.Location
	}
	include := func(id string) {
		brief.Excluded = slices.DeleteFunc(brief.Excluded, func(other string) bool { return other == id })
	}
	for _, input := range r.Add {
		id, _ := sourceNamed(input.Location, locations)
		include(id)
	}
	for _, name := range r.Include {
		id, err := sourceNamed(name, locations)
		if err != nil {
			return err
		}
		include(id)
	}
	for _, name := range r.Exclude {
		id, err := sourceNamed(name, locations)
		input := slices.IndexFunc(brief.Inputs, func(in guide.Input) bool { return names(name, in.Location) })
		switch {
		case err == nil:
			brief.Excluded = with(brief.Excluded, id)
			excludedAt.Put(shown, id, locations[id])
		case input >= 0: // a folder, or something that was never read
			brief.Inputs = slices.Delete(brief.Inputs, input, input+1)
		default:
			return err
		}
	}
	return nil
}

func names(name, location string) bool {
	if fetch.IsURL(name) {
		return fetch.Key(name) == fetch.Key(location)
	}
	path, _ := absolute(name)
	return path == location
}

func sourceNamed(name string, locations map[string]string) (string, error) {
	for id, location := range locations {
		if id == name || names(name, location) {
			return id, nil
		}
	}
	return "", fault.New(fault.NotFound, "%s is not among the guide's sources", name)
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
