package library

import (
	"slices"

	"leitfaden/backend/fault"
	"leitfaden/backend/fetch"
	"leitfaden/backend/guide"
	"leitfaden/backend/library/view"
	"leitfaden/backend/stage/record"
	"leitfaden/backend/store"
)

// What the user has excluded, by the id in Brief.Excluded.
var (
	excludedAt = store.NewLastingTable[string]("excluded") // its location
	takenBack  = store.NewLastingTable[guide.Input]("taken-back")
)

// chooseSources knows the sources of a version that has halted, too: one of them may be why.
func chooseSources(brief *guide.Brief, shown, newest *store.Records, r view.Revision) error {
	c := choice{brief, newest, excludedAt.Map(newest)}
	for _, source := range slices.Concat(record.Sources.All(shown), record.Sources.All(newest)) {
		c.locations[source.ID] = source.Location
	}
	for _, input := range r.Add {
		_ = c.include(input.Location) // unless it is new
	}
	for _, name := range r.Include {
		if err := c.include(name); err != nil {
			return err
		}
	}
	for _, name := range r.Exclude {
		if err := c.exclude(name); err != nil {
			return err
		}
	}
	return nil
}

// choice changes which sources a brief uses.
type choice struct {
	brief     *guide.Brief
	records   *store.Records
	locations map[string]string // of all that was read or excluded, by id
}

func (c choice) include(name string) error {
	ids := c.named(name)
	if len(ids) == 0 {
		return errNoSource(name)
	}
	c.brief.Excluded = slices.DeleteFunc(c.brief.Excluded, func(id string) bool { return slices.Contains(ids, id) })
	for _, id := range ids {
		if input, found := takenBack.Find(c.records, id); found && len(c.inputsAt(input.Location)) == 0 {
			c.brief.Inputs = append(c.brief.Inputs, input)
		}
		takenBack.Delete(c.records, id)
	}
	return nil
}

func (c choice) exclude(name string) error {
	ids := c.named(name)
	for _, input := range c.inputsAt(name) {
		if len(ids) == 0 { // a folder, or something that was never read
			ids = []string{guide.ID(input.Location)}
			c.locations[ids[0]] = input.Location
		}
		takenBack.Put(c.records, ids[0], input)
		c.brief.Inputs = slices.DeleteFunc(c.brief.Inputs, func(other guide.Input) bool { return other == input })
	}
	if len(ids) == 0 {
		return errNoSource(name)
	}
	for _, id := range ids {
		c.brief.Excluded = with(c.brief.Excluded, id)
		excludedAt.Put(c.records, id, c.locations[id])
	}
	return nil
}

// named returns the ids that a name stands for: an address may have been read in two spellings.
func (c choice) named(name string) (ids []string) {
	for id, location := range c.locations {
		if id == name || names(name, location) {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}

func (c choice) inputsAt(name string) []guide.Input {
	return slices.DeleteFunc(slices.Clone(c.brief.Inputs), func(input guide.Input) bool { return !names(name, input.Location) })
}

func names(name, location string) bool {
	if fetch.IsURL(name) {
		return fetch.Key(name) == fetch.Key(location)
	}
	path, _ := absolute(name)
	return name != "" && path == location
}

func errNoSource(name string) error {
	return fault.New(fault.NotFound, "%q is not among the guide's sources", name)
}
